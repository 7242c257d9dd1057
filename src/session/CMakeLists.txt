find_package(Threads REQUIRED)

shadery_library(session shadery_cost shadery_loaders shadery_inspect Threads::Threads)
# Little time is spent here, and a first build is quicker for it.
target_compile_options(shadery_session PRIVATE -O1)
