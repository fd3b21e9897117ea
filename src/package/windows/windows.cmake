# The parts of the install that only Windows has, and the target `zip`. See docs/windows.md.
add_executable(rocketmancer-terminal windows/terminal.c)
set_target_properties(rocketmancer-terminal PROPERTIES
    OUTPUT_NAME rocketmancer SUFFIX .com RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The archive is the import library that a C mod links.
install(TARGETS rocketmancer rocketmancer-terminal RUNTIME DESTINATION . ARCHIVE DESTINATION lib)
install(FILES windows/README.txt DESTINATION .)

# The libraries are inside the program, so their licences go with it.
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION licences RENAME rocketmancer.txt)
if(PORT_LIBRARIES)
    install(DIRECTORY ${PORT_LIBRARIES}/share/licences/ DESTINATION licences)
endif()

set(unzipped ${CMAKE_CURRENT_BINARY_DIR}/unzipped)
add_custom_target(zip
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${unzipped}
    COMMAND ${CMAKE_COMMAND} --install ${PROJECT_BINARY_DIR} --component game --strip
        --prefix ${unzipped}
    COMMAND ${CMAKE_COMMAND} -E chdir ${unzipped} ${CMAKE_COMMAND} -E tar cf
        ${PROJECT_BINARY_DIR}/rocketmancer-${PROJECT_VERSION}-windows.zip --format=zip
        rocketmancer.exe rocketmancer.com README.txt assets docs include lib licences src
        $<$<BOOL:${ROCKETMANCER_SITE}>:web>
    COMMAND_EXPAND_LISTS
    VERBATIM)
add_dependencies(zip rocketmancer rocketmancer-terminal)
set(CMAKE_INSTALL_MESSAGE NEVER)
