find_package(nlohmann_json REQUIRED)
find_package(PNG REQUIRED)
find_package(ZLIB REQUIRED)

shadery_library(inspect shadery_pipeline shadery_gpu nlohmann_json::nlohmann_json)
target_link_libraries(shadery_inspect PRIVATE PNG::PNG ZLIB::ZLIB)
shadery_build_quickly(shadery_inspect)
