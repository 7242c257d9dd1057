find_package(libgit2 REQUIRED)
find_package(OpenSSL REQUIRED COMPONENTS Crypto)

shadery_library(revision shadery_platform)
target_link_libraries(shadery_revision PRIVATE libgit2::libgit2package OpenSSL::Crypto)
shadery_build_quickly(shadery_revision)
