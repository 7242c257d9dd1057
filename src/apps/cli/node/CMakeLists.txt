file(GLOB commands CONFIGURE_DEPENDS ../main/*.cpp)
list(FILTER commands EXCLUDE REGEX "/(main|compile_[a-z]+|cost_[a-z]+)\\.cpp$")
add_executable(shadery main.cpp ${commands})
target_link_libraries(shadery PRIVATE shadery_cli shadery_cost shadery_lsp)

set(imports ${PROJECT_SOURCE_DIR}/packaging/npm/imports.js)
set_target_properties(shadery PROPERTIES
    OUTPUT_NAME program RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin LINK_DEPENDS ${imports})
target_link_options(shadery PRIVATE
    # Above this Emscripten runs Binaryen's optimiser, and conda-forge's is too old for it.
    -O1 -g0 -Wno-pthreads-mem-growth -Wl,--strip-debug
    --js-library=${imports} -sENVIRONMENT=node -sFILESYSTEM=0 -sASSERTIONS=0
    # No thread of the program is Node's main one, so any may wait.
    -sPROXY_TO_PTHREAD -sSTACK_SIZE=8MB -sDEFAULT_PTHREAD_STACK_SIZE=8MB
    -sMALLOC=mimalloc -sINITIAL_MEMORY=256MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB)
