find_package(SPIRV-Tools REQUIRED)
find_package(SPIRV-Tools-opt REQUIRED)
shadery_library(spirv shadery_ir)
target_link_libraries(shadery_spirv PRIVATE SPIRV-Tools-opt)
