# The site. It is what `cmake --install` makes of the component `site`, so whatever else belongs in
# it needs only an install() rule with that component.

# The game is an ES module, which site/shared/game.js imports.
target_link_options(rocketmancer PRIVATE
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH
    # SDL's sound calls these two from JavaScript, where the linker doesn't look.
    "-sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=['$autoResumeAudioContext','$dynCall']")
install(FILES $<TARGET_FILE:rocketmancer> $<TARGET_FILE_DIR:rocketmancer>/rocketmancer.wasm
    DESTINATION game COMPONENT site)

# A folder of src/site with a build.js is made by that, as `node build.js FOLDER`. The rest is copied.
file(GLOB parts CONFIGURE_DEPENDS site/*)
file(GLOB builders CONFIGURE_DEPENDS site/*/build.js)
foreach(part IN LISTS parts)
    cmake_path(GET part FILENAME name)
    if(${part}/build.js IN_LIST builders)
        install(CODE "execute_process(COMMAND node [[${part}/build.js]]
            \"\${CMAKE_INSTALL_PREFIX}/${name}\" COMMAND_ERROR_IS_FATAL ANY)" COMPONENT site)
    elseif(IS_DIRECTORY ${part})
        install(DIRECTORY ${part} DESTINATION . COMPONENT site PATTERN *.ts EXCLUDE)
    else()
        install(FILES ${part} DESTINATION . COMPONENT site)
    endif()
endforeach()
