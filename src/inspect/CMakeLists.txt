find_package(nlohmann_json REQUIRED)

shadery_library(inspect shadery_gpu)
target_link_libraries(shadery_inspect PRIVATE nlohmann_json::nlohmann_json)
