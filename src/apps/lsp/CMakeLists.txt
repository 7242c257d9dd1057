find_package(nlohmann_json REQUIRED)
shadery_library(lsp shadery_ide nlohmann_json::nlohmann_json)
shadery_build_quickly(shadery_lsp)
