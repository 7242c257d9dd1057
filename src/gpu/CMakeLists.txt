find_package(VulkanHeaders CONFIG REQUIRED)
find_package(VulkanLoader CONFIG REQUIRED)
find_path(SHADERY_VMA_FOLDER vk_mem_alloc.h PATH_SUFFIXES vma REQUIRED)
find_library(SHADERY_SOFTWARE_DRIVER vulkan_lvp REQUIRED)
find_path(SHADERY_LAYER_FOLDER VkLayer_khronos_validation.json PATH_SUFFIXES share/vulkan/explicit_layer.d REQUIRED)

shadery_library(gpu shadery_frame)
target_include_directories(shadery_gpu SYSTEM PRIVATE ${SHADERY_VMA_FOLDER})
target_link_libraries(shadery_gpu PRIVATE Vulkan::Headers Vulkan::Loader ${CMAKE_DL_LIBS})
target_compile_definitions(shadery_gpu PRIVATE
    SHADERY_SOFTWARE_DRIVER="${SHADERY_SOFTWARE_DRIVER}" SHADERY_LAYER_FOLDER="${SHADERY_LAYER_FOLDER}")
set_source_files_properties(allocator.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "-O1;-w")
