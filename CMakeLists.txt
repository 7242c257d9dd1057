cmake_minimum_required(VERSION 3.29)
project(shadery VERSION 0.1.0 LANGUAGES CXX)

include(cmake/Targets.cmake)
enable_testing()

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS src/layers.txt)
file(STRINGS src/layers.txt layers REGEX "^[a-z]")
if(EMSCRIPTEN)
    # What draws or reads git is left out.
    list(FIND layers revision first_native)
    list(SUBLIST layers ${first_native} -1 native)
    list(REMOVE_ITEM native apps/cli)
    list(REMOVE_ITEM layers ${native})
endif()
foreach(layer ${layers})
    add_subdirectory(src/${layer})
endforeach()
if(EMSCRIPTEN)
    return()
endif()

add_subdirectory(tests)
# Not into build/fuzz, which is the sanitized build.
add_subdirectory(fuzz fuzzers)
add_subdirectory(bench)
add_subdirectory(tools/surface)

include(cmake/Install.cmake)
