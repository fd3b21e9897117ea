# A file that is for only some systems is named for them, as web.c and desktop_window.c are.
if(EMSCRIPTEN)
    # The browser gets POSIX's files from Emscripten, but no signals, libraries or networks.
    set(other_systems "desktop|windows|posix_(crash|interfaces|libraries)")
elseif(WIN32)
    set(other_systems "web|posix")
else()
    set(other_systems "web|windows")
endif()

# Each folder is one target, and can include the headers of only those that it links. So a
# dependency that points the wrong way fails to compile.
function(add_module name)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.c)
    list(FILTER sources EXCLUDE REGEX "/(main|(${other_systems})(_[a-z_]+)?)\\.c$")
    add_library(rkt_${name} STATIC ${sources})
    target_include_directories(rkt_${name} PUBLIC ${name})
    target_link_libraries(rkt_${name} PUBLIC ${ARGN})
endfunction()

find_package(SDL2 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL2_mixer REQUIRED IMPORTED_TARGET SDL2_mixer)
pkg_check_modules(cJSON REQUIRED IMPORTED_TARGET GLOBAL libcjson)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(zip REQUIRED IMPORTED_TARGET GLOBAL libzip)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET GLOBAL libsodium)
pkg_check_modules(vorbis REQUIRED IMPORTED_TARGET GLOBAL vorbisfile ogg)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(FreeType REQUIRED IMPORTED_TARGET freetype2)
find_package(LibXml2 REQUIRED)
pkg_check_modules(zlib REQUIRED IMPORTED_TARGET zlib)

# Each system has its own name for Lua, and plain `lua` may be any version.
pkg_search_module(Lua IMPORTED_TARGET GLOBAL lua5.4 lua-5.4 lua54 lua)
if(NOT Lua_FOUND OR NOT Lua_VERSION MATCHES "^5\\.4(\\.|$)")
    set(found none)
    if(Lua_FOUND)
        set(found "Lua ${Lua_VERSION}")
    endif()
    unset(Lua_FOUND CACHE) # so that the next try looks again
    message(FATAL_ERROR "Rocketmancer needs Lua 5.4, but pkg-config found ${found}. "
        "docs/installing.md names the package for each system.")
endif()

# On most systems stb is only headers, with no library and no pkg-config file.
find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb REQUIRED)

# GNU Unifont is only read as the game runs, so the game can be built without it.
find_path(UNIFONT_DIR unifont.otf PATH_SUFFIXES share/fonts/opentype/unifont share/fonts/unifont
    PATHS /usr NO_CMAKE_FIND_ROOT_PATH)
if(NOT UNIFONT_DIR)
    message(WARNING "GNU Unifont wasn't found, so Chinese, emoji and the like will be boxes. "
        "Install it, or give -DUNIFONT_DIR=FOLDER.")
endif()

add_library(rkt_public_headers INTERFACE)
target_include_directories(rkt_public_headers INTERFACE ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(rkt_public_headers INTERFACE $<$<BOOL:${UNIX}>:m>)

add_module(base)
add_module(core rkt_base rkt_public_headers)
target_include_directories(rkt_core PUBLIC core/broad_phase)
target_compile_options(rkt_core PRIVATE ${core_options})
add_module(scene rkt_core)
add_module(game rkt_scene)
# The engine sees the mod API without the macros that mod_glue.h puts round it for mods.
target_compile_definitions(rkt_game PUBLIC RKT_ENGINE)
add_module(content rkt_public_headers $<LINK_ONLY:rkt_game>)
add_module(lua rkt_game PkgConfig::Lua)
add_module(bots rkt_game)
add_module(arena rkt_platform LibXml2::LibXml2 PkgConfig::zlib PkgConfig::zstd PkgConfig::sodium
    PkgConfig::cJSON PkgConfig::vorbis)
target_include_directories(rkt_arena SYSTEM PRIVATE ${STB_INCLUDE_DIR})
add_module(view rkt_arena SDL2::SDL2 PkgConfig::SDL2_mixer)
target_link_libraries(rkt_view PRIVATE PkgConfig::FreeType)
set_source_files_properties(view/unifont.c PROPERTIES
    COMPILE_DEFINITIONS UNIFONT_FOLDER="$<$<BOOL:${UNIFONT_DIR}>:${UNIFONT_DIR}>")
if(ROCKETMANCER_SANITIZE)
    # These three are slow in loops over pixels, where AddressSanitizer finds the same faults.
    target_compile_options(rkt_view PRIVATE -fno-sanitize=null,pointer-overflow,object-size)
endif()
add_module(ui rkt_view rkt_profile)
add_module(inspector rkt_view rkt_bots)
add_module(platform rkt_scene SDL2::SDL2 PkgConfig::utf8proc ${CMAKE_DL_LIBS})
set_source_files_properties(platform/posix.c platform/posix_crash.c platform/posix_libraries.c
    PROPERTIES COMPILE_DEFINITIONS "_XOPEN_SOURCE=700;$<$<PLATFORM_ID:Darwin>:_DARWIN_C_SOURCE>")
add_module(profile rkt_platform PkgConfig::cJSON)
add_module(mods rkt_lua rkt_arena PkgConfig::cJSON PkgConfig::zip)
add_module(stream rkt_arena PkgConfig::zstd)
add_module(net rkt_stream rkt_bots PkgConfig::sodium)
include(net/net.cmake)
add_module(session rkt_net rkt_mods rkt_profile rkt_content)
add_module(menus rkt_session rkt_ui)
add_module(client rkt_menus rkt_inspector)
add_module(app rkt_client)
if(ROCKETMANCER_SANITIZE)
    # These have no hot loops, and with the sanitizers in them take longer to optimise than to run.
    foreach(module app client inspector menus mods net profile session ui)
        target_compile_options(rkt_${module} PRIVATE -O0)
    endforeach()
endif()

add_executable(rocketmancer app/main.c)
target_link_libraries(rocketmancer PRIVATE rkt_app)
target_compile_definitions(rocketmancer PRIVATE ROCKETMANCER_VERSION="${PROJECT_VERSION}")
set_target_properties(rocketmancer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
if(EMSCRIPTEN)
    include(platform/web.cmake)
    include(ports/site.cmake)
else()
    export_to_mods(rocketmancer)
endif()
if(WIN32)
    include(platform/windows.cmake)
endif()

# In a build the assets are beside the game. Installed, it finds them and the headers by the way
# from its own folder, so the tree can be moved.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/assets ${PROJECT_BINARY_DIR}/assets SYMBOLIC)
cmake_path(ABSOLUTE_PATH installed_assets BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX})
file(RELATIVE_PATH to_assets ${CMAKE_INSTALL_FULL_BINDIR} ${installed_assets})
file(RELATIVE_PATH to_headers ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
target_compile_definitions(rkt_platform PRIVATE
    INSTALLED_ASSETS="${to_assets}" INSTALLED_HEADERS="${to_headers}")

add_custom_target(programs DEPENDS rocketmancer)
