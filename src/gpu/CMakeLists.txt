find_package(VulkanHeaders CONFIG REQUIRED)
find_package(VulkanLoader CONFIG REQUIRED)
find_path(SHADERY_VMA_FOLDER vk_mem_alloc.h PATH_SUFFIXES vma REQUIRED)

shadery_library(gpu shadery_frame)
target_include_directories(shadery_gpu SYSTEM PRIVATE ${SHADERY_VMA_FOLDER})
target_link_libraries(shadery_gpu PRIVATE shadery_workspace Vulkan::Headers Vulkan::Loader)
set_source_files_properties(allocator.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "-O1;-w")

# In an object of its own, which only the viewer's program takes from the archive.
find_package(imgui REQUIRED)
target_link_libraries(shadery_gpu PRIVATE $<COMPILE_ONLY:imgui::imgui>)
set_source_files_properties(presenter.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
shadery_build_quickly(shadery_gpu)
