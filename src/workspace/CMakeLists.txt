find_package(Threads REQUIRED)
shadery_library(workspace shadery_lint Threads::Threads)
shadery_build_quickly(shadery_workspace)
