find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

# Little time is spent here, and a first build is quicker for it.
add_compile_options(-O1)

add_subdirectory(common)
if(EMSCRIPTEN)
    add_subdirectory(node)
    return()
endif()
add_subdirectory(main)
add_subdirectory(draw)
add_subdirectory(view)
add_subdirectory(diff)
