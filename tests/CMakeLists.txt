find_package(GTest REQUIRED)

shadery_tests(base shadery_base)
shadery_tests(scene shadery_scene)
