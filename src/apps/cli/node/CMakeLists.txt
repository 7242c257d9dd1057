file(GLOB commands CONFIGURE_DEPENDS ../main/*.cpp)
list(FILTER commands EXCLUDE REGEX "/(main|compile_[a-z]+|cost_[a-z]+)\\.cpp$")
add_executable(shadery main.cpp ${commands})
target_link_libraries(shadery PRIVATE shadery_cli shadery_cost)
