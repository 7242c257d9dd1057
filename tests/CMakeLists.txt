find_package(GTest REQUIRED)

shadery_tests(base shadery_base)
shadery_tests(scene shadery_scene)

find_package(nlohmann_json REQUIRED)
find_package(OpenImageIO REQUIRED)
shadery_tests(import shadery_import OpenImageIO::OpenImageIO nlohmann_json::nlohmann_json)
shadery_tests(draw shadery_import OpenImageIO::OpenImageIO nlohmann_json::nlohmann_json)
add_dependencies(draw_tests programs)
shadery_tests(frame shadery_frame GTest::gmock)
shadery_tests(render shadery_gpu)
shadery_tests(examples shadery_import shadery_gpu nlohmann_json::nlohmann_json)
