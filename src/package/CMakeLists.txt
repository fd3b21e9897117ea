# Where the game is installed, and the packages that hold that tree. See docs/installing.md.
set(assets ${PROJECT_SOURCE_DIR}/assets)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME game) # so that it can be installed without the library

if(WIN32)
    # Everything is in one folder, with the program at its top.
    set(installed_assets assets)
    set(manual .)
    include(windows/windows.cmake)
else()
    set(manual ${CMAKE_INSTALL_DATAROOTDIR}/doc/rocketmancer)
    install(TARGETS rocketmancer)
    install(FILES ${assets}/desktop/rocketmancer.desktop
        DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
    install(FILES ${assets}/desktop/rocketmancer.png
        DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/256x256/apps)
    configure_file(${assets}/desktop/rocketmancer.6 rocketmancer.6 @ONLY)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/rocketmancer.6
        DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
    install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${manual} RENAME copyright)
endif()

install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/rocketmancer TYPE INCLUDE)
foreach(folder arenas lua mods music sounds sprites templates)
    install(DIRECTORY ${assets}/${folder} DESTINATION ${installed_assets}
        PATTERN mod.so EXCLUDE PATTERN mod.dll EXCLUDE)
endforeach()

# A server gives this to browsers, and looks for it beside the assets.
set(ROCKETMANCER_SITE "" CACHE PATH "The browser build to install, which `./run web --build` makes")
if(ROCKETMANCER_SITE)
    cmake_path(REPLACE_FILENAME installed_assets web OUTPUT_VARIABLE installed_site)
    install(DIRECTORY ${ROCKETMANCER_SITE}/ DESTINATION ${installed_site})
endif()

# The example mods in C go in ready built, since a player may not write to the installed tree.
file(GLOB examples CONFIGURE_DEPENDS ${assets}/mods/*/mod.c)
foreach(source IN LISTS examples)
    string(REGEX REPLACE ".*/(.*)/mod.c" "\\1" name ${source})
    add_library(mod-${name} MODULE ${source})
    target_link_libraries(mod-${name} PRIVATE rkt_public_headers)
    if(WIN32)
        target_link_libraries(mod-${name} PRIVATE rocketmancer -static)
        add_dependencies(zip mod-${name})
    elseif(APPLE)
        target_link_options(mod-${name} PRIVATE LINKER:-undefined,dynamic_lookup)
    endif()
    set_target_properties(mod-${name} PROPERTIES
        PREFIX "" OUTPUT_NAME mod LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${name})
    install(TARGETS mod-${name} DESTINATION ${installed_assets}/mods/${name})
endforeach()

# The manual, and the weapons that it sends modders to read. The tutorial needs the whole source.
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${manual}
    PATTERN tutorial EXCLUDE PATTERN climb.webp EXCLUDE)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/src/content DESTINATION ${manual}/src)

# Unifont isn't ours, so it is copied only together with its authors' notice and its licence.
find_file(UNIFONT_NOTICE copyright PATH_SUFFIXES share/doc/fonts-unifont
    PATHS /usr NO_CMAKE_FIND_ROOT_PATH)
find_file(UNIFONT_LICENCE GPL-2 PATH_SUFFIXES share/common-licenses PATHS /usr NO_CMAKE_FIND_ROOT_PATH)
if(UNIFONT_DIR AND UNIFONT_NOTICE AND UNIFONT_LICENCE)
    install(FILES ${UNIFONT_DIR}/unifont.otf ${UNIFONT_DIR}/unifont_upper.otf ${UNIFONT_NOTICE}
        ${UNIFONT_LICENCE} DESTINATION ${installed_assets}/fonts)
endif()

if(WIN32)
    return() # its one package is the target `zip`
endif()

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME rocketmancer)
set(CPACK_PACKAGE_VENDOR "The Rocketmancer developers")
set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "top-down arena shooter in which wizards fight with rockets")
set(CPACK_PACKAGE_DESCRIPTION "\
Fight bots or each other, at one screen or over a network, where friends
need only a browser. Add weapons in C or Lua. The package also holds the
headers for mods, and librocketmancer: the game's collision and death
callbacks by themselves.")
string(TOLOWER ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_SYSTEM_NAME)
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON) # dpkg-shlibdeps reads the dependencies off the program
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
# The certificates are for joining by wss://, and the rest for C mods.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, gcc | c-compiler, libc6-dev | libc-dev, make")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS tiled)
include(CPack)
