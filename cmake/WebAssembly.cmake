# The front end for Node, with Emscripten. packaging/npm/build configures this.
set(SHADERY_HEADERS "" CACHE PATH "The include folder of the native build's environment")

add_compile_options(-pthread -fwasm-exceptions -Wno-pthreads-mem-growth -Wno-unknown-warning-option
    -Wno-missing-designated-field-initializers)
add_link_options(-pthread -fwasm-exceptions)

# Only the libraries that are all headers are linked into a folder, since the others there are built for Linux.
set(headers ${CMAKE_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
foreach(name CLI fmt nlohmann spirv xxhash.h)
    file(CREATE_LINK ${SHADERY_HEADERS}/${name} ${headers}/${name} SYMBOLIC)
endforeach()
foreach(package CLI11 fmt nlohmann_json SPIRV-Headers)
    add_library(${package}::${package} INTERFACE IMPORTED)
    target_include_directories(${package}::${package} INTERFACE ${headers})
    file(TOUCH ${CMAKE_FIND_PACKAGE_REDIRECTS_DIR}/${package}Config.cmake)
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
