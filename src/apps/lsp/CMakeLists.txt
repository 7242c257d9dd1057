find_package(nlohmann_json REQUIRED)
shadery_library(lsp shadery_ide nlohmann_json::nlohmann_json)
