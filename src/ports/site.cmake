# The site. It is what `cmake --install` makes of the component `site`, so whatever else belongs in
# it needs only a rule with that component.

# make_part(NAME COMMAND...): the command writes the site's folder NAME, given as its last argument.
function(make_part name)
    list(JOIN ARGN "]] [[" command)
    install(CODE "execute_process(COMMAND [[${command}]] \"\${CMAKE_INSTALL_PREFIX}/${name}\"
        COMMAND_ERROR_IS_FATAL ANY)" COMPONENT site)
endfunction()

set(site ${PROJECT_SOURCE_DIR}/src/site)
install(FILES ${site}/index.html DESTINATION . COMPONENT site)
install(DIRECTORY ${site}/front ${site}/play ${site}/common DESTINATION . COMPONENT site
    PATTERN *.ts EXCLUDE)
add_subdirectory(${site}/lessons)
make_part(game node ${site}/pack-game.js ${PROJECT_BINARY_DIR} ${UNIFONT_DIR})
make_part(workshop node ${site}/workshop/build.js)
make_part(docs ${site}/docs/build)
make_part(licences node ${CMAKE_CURRENT_LIST_DIR}/licences.js ${PORT_LIBRARIES})
include(${site}/figures/figures.cmake)
