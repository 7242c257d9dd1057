option(SHADERY_WARNINGS_AS_ERRORS "Turn the compiler's warnings on, as errors" OFF)
option(SHADERY_UNITY_BUILD "Compile several files to a unit, which is quicker but can hide a missing include" ON)
option(SHADERY_FUZZ "Build the fuzzers, with clang" OFF)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ${SHADERY_WARNINGS_AS_ERRORS})
# Files are compiled several to a unit, so names in anonymous namespaces must be unique within a target.
set(CMAKE_UNITY_BUILD ${SHADERY_UNITY_BUILD})
# Asserts stay on: a bug of ours should stop the program, not draw a wrong picture.
set(CMAKE_CXX_FLAGS_RELEASE -O2)
# `./dev lint` asks clang for them, and `./dev windows` g++. Looking for them would lengthen a user's first build.
if(SHADERY_WARNINGS_AS_ERRORS)
    add_compile_options(-Wall -Wextra -Wshadow=local -Wno-missing-field-initializers)
endif()
if(SHADERY_FUZZ)
    set(CMAKE_CXX_FLAGS_RELEASE -O1)
    # Comparisons are not traced: that is slow, and the dictionaries hold the words.
    add_compile_options(-gline-tables-only -w -D_GLIBCXX_ASSERTIONS -fsanitize=address,undefined,fuzzer-no-link
        -fno-sanitize-recover=all -fno-sanitize-coverage=trace-cmp)
    add_link_options(-fsanitize=address,undefined)
endif()
if(EMSCRIPTEN)
    include(${CMAKE_CURRENT_LIST_DIR}/WebAssembly.cmake)
endif()
# The cache tells one build from another by this.
add_link_options(-Wl,--build-id)

add_custom_target(programs)

# The library shadery_NAME, from every source below the current folder. Further arguments are its public links.
# A folder `node` takes the place of a folder `native` in WebAssembly.
function(shadery_library name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    if(EMSCRIPTEN)
        list(FILTER sources EXCLUDE REGEX "/native/[^/]+$")
    else()
        list(FILTER sources EXCLUDE REGEX "/node/[^/]+$")
    endif()
    add_library(shadery_${name} STATIC ${sources})
    target_include_directories(shadery_${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_link_libraries(shadery_${name} PUBLIC ${ARGN})
endfunction()

# For a target in which little time is spent: a first build is shorter for it.
function(shadery_build_quickly target)
    target_compile_options(${target} PRIVATE -O1)
endfunction()

# The test program NAME_tests, from every source in tests/NAME. Further arguments are its links.
function(shadery_tests name)
    file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
    add_executable(${name}_tests ${sources})
    set_target_properties(${name}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/tests)
    target_compile_options(${name}_tests PRIVATE -O0)
    target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${name}_tests PRIVATE GTest::gtest_main shadery_platform ${ARGN})
    add_test(NAME ${name} COMMAND ${name}_tests --gtest_brief=1 WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT SHADERY_CACHE=${CMAKE_BINARY_DIR}/cache)
endfunction()
