cmake_minimum_required(VERSION 3.29)
project(shadery VERSION 0.1.0 LANGUAGES CXX)

include(cmake/Targets.cmake)
enable_testing()

# Each folder uses only those before it. Those up to `lint` need no Vulkan.
add_subdirectory(src/base)
add_subdirectory(src/yaml)
add_subdirectory(src/shaderlab)
add_subdirectory(src/ir)
add_subdirectory(src/hlsl)
add_subdirectory(src/spirv)
add_subdirectory(src/graph)
add_subdirectory(src/project)
add_subdirectory(src/compiler)
add_subdirectory(src/lint)

add_subdirectory(src/scene)
add_subdirectory(src/import)
add_subdirectory(src/frame)
add_subdirectory(src/gpu)
add_subdirectory(src/inspect)
add_subdirectory(src/viewer)

add_subdirectory(src/cli)

add_subdirectory(tests)
add_subdirectory(fuzz)
add_subdirectory(bench)

include(cmake/Install.cmake)
