find_package(glm REQUIRED)
shadery_library(scene shadery_compiler glm::glm-header-only)
