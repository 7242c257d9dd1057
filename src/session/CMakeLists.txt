find_package(Threads REQUIRED)

shadery_library(session shadery_cost shadery_loaders shadery_inspect Threads::Threads)
shadery_build_quickly(shadery_session)
