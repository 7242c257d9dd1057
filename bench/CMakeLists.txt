find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(shadery-bench EXCLUDE_FROM_ALL ${sources})
# Beside the drawing program, so that it finds the same data and software device.
set_target_properties(shadery-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/libexec)
target_include_directories(shadery-bench PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(shadery-bench PRIVATE shadery_viewer CLI11::CLI11 nlohmann_json::nlohmann_json)
add_dependencies(shadery-bench programs)
