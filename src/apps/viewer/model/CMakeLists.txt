find_package(Threads REQUIRED)

shadery_library(viewer shadery_session shadery_lint Threads::Threads)
shadery_build_quickly(shadery_viewer)
