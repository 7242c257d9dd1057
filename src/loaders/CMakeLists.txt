find_package(assimp REQUIRED)
find_package(msdfgen REQUIRED)
find_package(nlohmann_json REQUIRED)

shadery_library(loaders shadery_scene shadery_codecs shadery_yaml)
target_link_libraries(shadery_loaders PRIVATE shadery_workspace assimp::assimp msdfgen::msdfgen nlohmann_json::nlohmann_json)

find_file(SHADERY_DEFAULT_FONT DejaVuSans.ttf PATH_SUFFIXES fonts share/fonts/truetype/dejavu REQUIRED)
file(MAKE_DIRECTORY ${CMAKE_BINARY_DIR}/share/shadery/fonts)
file(CREATE_LINK ${SHADERY_DEFAULT_FONT} ${CMAKE_BINARY_DIR}/share/shadery/fonts/DejaVuSans.ttf SYMBOLIC)
