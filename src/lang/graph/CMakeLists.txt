find_package(nlohmann_json REQUIRED)

shadery_library(graph shadery_shaderlab nlohmann_json::nlohmann_json)
shadery_build_quickly(shadery_graph)
