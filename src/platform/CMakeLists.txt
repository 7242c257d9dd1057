# The folders that hold this system's part.
if(WIN32)
    set(systems windows)
elseif(EMSCRIPTEN)
    set(systems posix node)
else()
    set(systems posix linux)
endif()

shadery_library(platform shadery_project ${CMAKE_DL_LIBS})
get_target_property(sources shadery_platform SOURCES)
list(JOIN systems "|" folders)
list(FILTER sources INCLUDE REGEX "/platform/((${folders})/)?[^/]+$")
set_target_properties(shadery_platform PROPERTIES SOURCES "${sources}")
