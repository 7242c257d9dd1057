shadery_library(cli shadery_workspace shadery_platform nlohmann_json::nlohmann_json)
target_link_libraries(shadery_cli PRIVATE CLI11::CLI11)
target_compile_definitions(shadery_cli PRIVATE SHADERY_VERSION="${PROJECT_VERSION}")
