# The folders that hold this system's part.
if(WIN32)
    set(systems windows)
elseif(EMSCRIPTEN)
    set(systems posix node)
else()
    set(systems posix linux)
endif()
if(DEFINED SHADERY_SYSTEM_FOLDERS)
    set(systems ${SHADERY_SYSTEM_FOLDERS})
endif()

shadery_library(platform shadery_project ${CMAKE_DL_LIBS})
get_target_property(sources shadery_platform SOURCES)
list(JOIN systems "|" folders)
list(FILTER sources INCLUDE REGEX "/platform/((${folders})/)?[^/]+$")
set_target_properties(shadery_platform PROPERTIES SOURCES "${sources}")

if(WIN32)
    enable_language(RC)
    # Each program links the manifest itself, since nothing would take it from an archive.
    add_library(shadery_manifest OBJECT windows/program.rc)
    target_link_libraries(shadery_platform INTERFACE $<TARGET_OBJECTS:shadery_manifest>)
    add_dependencies(shadery_platform shadery_manifest)
    # The limits on nesting assume Linux's 8 MB of stack. Every thread gets the size that the program's header names.
    target_link_options(shadery_platform INTERFACE LINKER:--stack,8388608)
endif()
