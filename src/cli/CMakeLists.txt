find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

add_subdirectory(common)
add_subdirectory(main)
add_subdirectory(draw)
add_subdirectory(view)
