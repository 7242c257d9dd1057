# The programs find their data from their own place, so a build folder and an install have the same layout.
set(data_folder share/shadery)

# In a build folder, links keep a checkout's edits live.
file(MAKE_DIRECTORY ${CMAKE_BINARY_DIR}/${data_folder})
foreach(folder report shaderlib stages examples)
    file(CREATE_LINK ${CMAKE_SOURCE_DIR}/${folder} ${CMAKE_BINARY_DIR}/${data_folder}/${folder} SYMBOLIC)
    install(DIRECTORY ${folder} DESTINATION ${data_folder} USE_SOURCE_PERMISSIONS COMPONENT shadery)
endforeach()
install(FILES ${SHADERY_DEFAULT_FONT} DESTINATION ${data_folder}/fonts COMPONENT shadery)
install(FILES LICENSE DESTINATION ${data_folder} COMPONENT shadery)

install(TARGETS shadery RUNTIME_DEPENDENCY_SET libraries RUNTIME DESTINATION bin COMPONENT shadery)
install(TARGETS shadery-draw shadery-view shadery-diff
    RUNTIME_DEPENDENCY_SET libraries RUNTIME DESTINATION libexec COMPONENT shadery)
install(TARGETS shadery-images RUNTIME_DEPENDENCY_SET libraries LIBRARY DESTINATION libexec COMPONENT shadery)

# For an install outside a conda environment: the software device, which is loaded and not linked, and every library
# that it and the programs need, except the system's own.
find_library(SHADERY_SOFTWARE_DRIVER vulkan_lvp REQUIRED)
add_library(software_driver MODULE IMPORTED)
set_target_properties(software_driver PROPERTIES IMPORTED_LOCATION ${SHADERY_SOFTWARE_DRIVER})
install(IMPORTED_RUNTIME_ARTIFACTS software_driver RUNTIME_DEPENDENCY_SET libraries
    LIBRARY DESTINATION lib/shadery COMPONENT libraries EXCLUDE_FROM_ALL)
if(POLICY CMP0207)
    install(CODE "cmake_policy(SET CMP0207 NEW)" ALL_COMPONENTS)
endif()
install(RUNTIME_DEPENDENCY_SET libraries PRE_EXCLUDE_REGEXES "^ld-linux" POST_EXCLUDE_REGEXES "^(/usr)?/lib(64)?/"
    LIBRARY DESTINATION lib/shadery COMPONENT libraries EXCLUDE_FROM_ALL)
