find_package(Fontconfig REQUIRED)
find_package(glfw3 REQUIRED)
find_package(imgui REQUIRED)

shadery_library(window shadery_viewer)
target_link_libraries(shadery_window PRIVATE Fontconfig::Fontconfig glfw imgui::imgui)
target_compile_definitions(shadery_window PRIVATE GLFW_INCLUDE_NONE IMGUI_DEFINE_MATH_OPERATORS)
shadery_build_quickly(shadery_window)
