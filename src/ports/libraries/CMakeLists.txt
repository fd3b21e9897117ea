# The game's libraries, for the browser or for Windows, from Debian 12's source packages.
#
# Each is built from a list of files, and not by its own build. Those spend minutes asking the
# compiler questions that have one answer here, and bring parts that a visitor would have to download.
cmake_minimum_required(VERSION 3.21)
project(RocketmancerLibraries LANGUAGES C)

set(SOURCES "" CACHE PATH "Where `fetch` unpacked the source packages")
set(generated ${PROJECT_BINARY_DIR}/include)
include_directories(${generated})

# Their warnings aren't ours to fix. With a section for each function, the linker drops the unused.
set(CMAKE_C_FLAGS "-O2 -DNDEBUG -w -ffp-contract=off -ffunction-sections -fdata-sections")

# describe(NAME VERSION CFLAGS LIBS): writes the pkg-config file by which the game's build finds a
# library, just as it finds the system's own on Linux.
function(describe name version cflags libs)
    file(CONFIGURE OUTPUT pkgconfig/${name}.pc @ONLY CONTENT [[
Name: @name@
Description: Built for Rocketmancer
Version: @version@
Cflags: -I${pcfiledir}/../../include @cflags@
Libs: -L${pcfiledir}/.. @libs@
]])
endfunction()

# library(NAME PACKAGE ...) builds and installs a static library from that source package. NAME is
# pkg-config's name for it, and paths start from the package's folder.
#   FILES    patterns for its C files          HEADERS  patterns for the headers to install
#   FOLDERS  where it looks for headers        TREES    folders of headers to install whole
#   DEFINE   macros for the library itself     PUBLIC   macros for its users too
#   LINKS    what must be linked after it      EXCEPT   a regular expression for files to leave out
function(library name package)
    cmake_parse_arguments(arg "" EXCEPT "FILES;FOLDERS;HEADERS;TREES;DEFINE;PUBLIC;LINKS" ${ARGN})
    foreach(paths arg_FILES arg_FOLDERS arg_HEADERS arg_TREES)
        list(TRANSFORM ${paths} PREPEND ${SOURCES}/${package}/)
    endforeach()
    file(GLOB files ${arg_FILES})
    if(arg_EXCEPT)
        list(FILTER files EXCLUDE REGEX "(${arg_EXCEPT})[^/]*$")
    endif()
    add_library(${name} STATIC ${files})
    string(REGEX REPLACE "^lib" "" file_name ${name})
    set_target_properties(${name} PROPERTIES OUTPUT_NAME ${file_name})
    target_include_directories(${name} PRIVATE ${arg_FOLDERS})
    target_compile_definitions(${name} PRIVATE ${arg_DEFINE} ${arg_PUBLIC})

    install(TARGETS ${name} DESTINATION lib)
    if(arg_HEADERS)
        file(GLOB headers ${arg_HEADERS})
        install(FILES ${headers} DESTINATION include)
    endif()
    install(DIRECTORY ${arg_TREES} DESTINATION include FILES_MATCHING PATTERN *.h)

    file(STRINGS ${SOURCES}/${package}/debian/changelog newest LIMIT_COUNT 1)
    string(REGEX MATCH "\\(([0-9]:)?([0-9.]*[0-9])" version "${newest}")
    set(version ${CMAKE_MATCH_2})
    list(TRANSFORM arg_PUBLIC PREPEND -D)
    list(JOIN arg_PUBLIC " " cflags)
    string(JOIN " -l" libs -l${file_name} ${arg_LINKS})
    describe(${name} ${version} "${cflags}" "${libs}")
endfunction()

# cmake_package(PACKAGE NAME): lets find_package(PACKAGE) give that library as PACKAGE::PACKAGE.
function(cmake_package package name)
    file(CONFIGURE OUTPUT cmake/${package}/${package}Config.cmake @ONLY CONTENT [[
find_package(PkgConfig REQUIRED)
if(NOT TARGET @package@::@package@)
    pkg_check_modules(port_@name@ REQUIRED IMPORTED_TARGET GLOBAL @name@)
    add_library(@package@::@package@ ALIAS PkgConfig::port_@name@)
endif()
]])
endfunction()

# SDL. Its headers have a ready-made configuration for each of the two systems.
set(sdl_parts . atomic audio audio/disk audio/dummy cpuinfo dynapi events file haptic hidapi joystick
    libm locale misc power render render/opengles2 render/software sensor sensor/dummy stdlib thread
    timer video video/dummy video/yuv2rgb)
if(EMSCRIPTEN)
    list(APPEND sdl_parts */emscripten thread/generic timer/unix loadso/dlopen)
else()
    list(APPEND sdl_parts */windows audio/directsound audio/wasapi audio/winmm joystick/hidapi
        joystick/virtual render/direct3d* render/opengl)
    set(sdl_extras src/thread/generic/SDL_syscond.c)
    # The configuration counts on a header of Microsoft's that mingw-w64 has only in part.
    file(READ ${SOURCES}/libsdl2/include/SDL_config_windows.h config)
    string(REPLACE "#define HAVE_WINDOWS_GAMING_INPUT_H 1" "" config "${config}")
    file(WRITE ${generated}/SDL_config_windows.h "${config}")
endif()
list(TRANSFORM sdl_parts REPLACE ".+" "src/\\0/*.c")
library(sdl2 libsdl2 FILES ${sdl_parts} ${sdl_extras} HEADERS include/*.h
    FOLDERS include src/video/khronos src/hidapi/hidapi)
cmake_package(SDL2 sdl2)
if(WIN32)
    # Read first, the changed copy's include guard keeps the original out.
    target_compile_options(sdl2 PRIVATE -include ${generated}/SDL_config_windows.h)
endif()

library(SDL2_image libsdl2-image FILES IMG*.c HEADERS SDL_image.h FOLDERS ../libsdl2/include
    DEFINE USE_STBIMAGE LOAD_PNG LOAD_JPG LOAD_BMP LOAD_GIF SDL_IMAGE_SAVE_PNG=1 SDL_IMAGE_SAVE_JPG=0
    LINKS sdl2)
cmake_package(SDL2_image SDL2_image)

library(SDL2_mixer libsdl2-mixer FILES src/*.c src/codecs/*.c HEADERS include/*.h
    FOLDERS include src src/codecs ../libsdl2/include ../libogg/include ../libvorbis/include
    DEFINE MUSIC_WAV MUSIC_OGG LINKS vorbisfile ogg sdl2)
cmake_package(SDL2_mixer SDL2_mixer)

# Ogg Vorbis, without the encoder.
set(INCLUDE_STDINT_H 1)
set(INCLUDE_INTTYPES_H 0)
set(INCLUDE_SYS_TYPES_H 0)
foreach(bits 16 32 64)
    set(SIZE${bits} int${bits}_t)
    set(USIZE${bits} uint${bits}_t)
endforeach()
configure_file(${SOURCES}/libogg/include/ogg/config_types.h.in include/ogg/config_types.h @ONLY)
library(ogg libogg FILES src/*.c FOLDERS include TREES include/ogg)

set(vorbis_files bitrate block codebook envelope floor0 floor1 info lookup lpc lsp mapping0 mdct psy
    registry res0 sharedbook smallft synthesis vorbisfile window)
list(TRANSFORM vorbis_files REPLACE ".+" "lib/\\0.c")
library(vorbisfile libvorbis FILES ${vorbis_files} FOLDERS include ../libogg/include
    TREES include/vorbis LINKS ogg)

# Lua, without its two programs. Debian's luaconf.h includes a header that only Debian's build makes.
file(WRITE ${generated}/lua5.4-deb-multiarch.h "#define DEB_HOST_MULTIARCH \"none\"\n")
library(lua5.4 lua5.4 FILES src/l[a-t]*.c src/lu[nt]*.c src/l[vz]*.c
    HEADERS src/lua*.h src/lauxlib.h)

# libxml2, with only its parser and its tree.
foreach(feature TRIO THREADS THREAD_ALLOC OUTPUT PUSH READER PATTERN WRITER SAX1 FTP HTTP VALID HTML
        LEGACY C14N CATALOG DOCB XPATH XPTR XINCLUDE ICONV ICU DEBUG MEM_DEBUG RUN_DEBUG REGEXPS
        SCHEMAS SCHEMATRON MODULES ZLIB LZMA)
    set(WITH_${feature} 0)
endforeach()
set(WITH_TREE 1)
set(WITH_ISO8859X 1)
set(VERSION 2.9.14)
set(LIBXML_VERSION_NUMBER 20914)
configure_file(${SOURCES}/libxml2/include/libxml/xmlversion.h.in include/libxml/xmlversion.h @ONLY)
set(xml_has CTYPE_H ERRNO_H FCNTL_H FLOAT_H INTTYPES_H LIMITS_H MATH_H STDARG_H STDINT_H STDLIB_H
    STRING_H SYS_STAT_H SYS_TYPES_H TIME_H UNISTD_H RAND SRAND STAT TIME VA_COPY)
list(TRANSFORM xml_has PREPEND HAVE_)
library(libxml-2.0 libxml2 FOLDERS include TREES include/libxml
    FILES buf.c chvalid.c dict.c encoding.c entities.c error.c globals.c hash.c list.c parser.c
        parserInternals.c SAX2.c threads.c tree.c uri.c valid.c xmlIO.c xmlmemory.c xmlstring.c
    DEFINE ${xml_has} VA_COPY=va_copy PUBLIC LIBXML_STATIC)
file(WRITE ${PROJECT_BINARY_DIR}/xml/config.h "// The macros are on the command line.\n")
target_include_directories(libxml-2.0 PRIVATE ${PROJECT_BINARY_DIR}/xml)
cmake_package(LibXml2 libxml-2.0)

library(zlib zlib FILES adler32.c compress.c crc32.c deflate.c inf*.c trees.c uncompr.c zutil.c
    HEADERS zlib.h zconf.h)

library(libzstd libzstd FILES lib/common/*.c lib/compress/*.c lib/decompress/*.c HEADERS lib/*.h
    DEFINE ZSTD_DISABLE_ASM)

library(libcjson cjson FILES cJSON.c HEADERS cJSON.h PUBLIC CJSON_HIDE_SYMBOLS)

library(libutf8proc utf8proc FILES utf8proc.c HEADERS utf8proc.h PUBLIC UTF8PROC_STATIC)

# libsodium. With no macro to say what the processor has, each algorithm is its plain C version.
set(VERSION 1.0.18)
set(SODIUM_LIBRARY_VERSION_MAJOR 10)
set(SODIUM_LIBRARY_VERSION_MINOR 3)
set(sodium src/libsodium)
configure_file(${SOURCES}/libsodium/${sodium}/include/sodium/version.h.in include/sodium/version.h @ONLY)
library(libsodium libsodium
    FILES ${sodium}/*/*.c ${sodium}/*/*/*.c ${sodium}/*/*/*/*.c
    FOLDERS ${sodium}/include/sodium TREES ${sodium}/include/
    DEFINE CONFIGURED NATIVE_LITTLE_ENDIAN PUBLIC SODIUM_STATIC)
target_include_directories(libsodium PRIVATE ${generated}/sodium)

# FreeType, with only what GNU Unifont's OpenType files need.
file(WRITE ${PROJECT_BINARY_DIR}/freetype/modules.h [[
FT_USE_MODULE(FT_Driver_ClassRec, cff_driver_class)
FT_USE_MODULE(FT_Module_Class, psaux_module_class)
FT_USE_MODULE(FT_Module_Class, psnames_module_class)
FT_USE_MODULE(FT_Module_Class, pshinter_module_class)
FT_USE_MODULE(FT_Module_Class, sfnt_module_class)
FT_USE_MODULE(FT_Renderer_Class, ft_raster1_renderer_class)
FT_USE_MODULE(FT_Renderer_Class, ft_smooth_renderer_class)
]])
library(freetype2 freetype FOLDERS include ../zlib TREES include/ LINKS zlib
    FILES src/base/ftbase.c src/base/ftbitmap.c src/base/ftdebug.c src/base/ftinit.c src/base/ftmm.c
        src/base/ftsystem.c src/cff/cff.c src/gzip/ftgzip.c src/psaux/psaux.c src/pshinter/pshinter.c
        src/psnames/psnames.c src/raster/raster.c src/sfnt/sfnt.c src/smooth/smooth.c
    DEFINE FT2_BUILD_LIBRARY FT_CONFIG_OPTION_SYSTEM_ZLIB
        FT_CONFIG_MODULES_H="${PROJECT_BINARY_DIR}/freetype/modules.h")

# stb is only headers.
install(FILES ${SOURCES}/libstb/stb_image.h ${SOURCES}/libstb/stb_image_write.h DESTINATION include)

# libzip, with deflate as its only method and no AES.
set(libzip_VERSION 1.7.3)
set(libzip_VERSION_MAJOR 1)
set(libzip_VERSION_MINOR 7)
set(libzip_VERSION_PATCH 3)
set(ZIP_STATIC ON)
set(ZIP_NULLABLE_DEFINES "#ifndef __clang__\n#define _Nullable\n#define _Nonnull\n#endif")
set(LIBZIP_TYPES_INCLUDE "#include <inttypes.h>")
foreach(bits 8 16 32 64)
    set(ZIP_INT${bits}_T int${bits}_t)
    set(ZIP_UINT${bits}_T uint${bits}_t)
endforeach()
configure_file(${SOURCES}/libzip/cmake-zipconf.h.in include/zipconf.h)
foreach(has FILENO FSEEKO FTELLO SNPRINTF STDBOOL_H STRCASECMP STRDUP STRINGS_H STRTOLL STRTOULL
        UNISTD_H)
    set(HAVE_${has} ON)
endforeach()
set(SIZEOF_OFF_T 8)
set(SIZEOF_SIZE_T ${CMAKE_SIZEOF_VOID_P})
configure_file(${SOURCES}/libzip/cmake-config.h.in zip/config.h)

# Its messages are the comments in zip.h, such as: #define ZIP_ER_READ 5 /* S Read error */
file(STRINGS ${SOURCES}/libzip/lib/zip.h errors REGEX "^#define ZIP_ER_")
list(TRANSFORM errors REPLACE ".*/\\* . (.*) \\*/" "\"\\1\"" OUTPUT_VARIABLE messages)
list(TRANSFORM errors REPLACE ".*/\\* (.) .*" "\\1" OUTPUT_VARIABLE kinds)
list(JOIN messages ", " messages)
list(JOIN kinds ", " kinds)
file(CONFIGURE OUTPUT zip/zip_err_str.c @ONLY CONTENT [[
#include "zipint.h"
enum { N = ZIP_ET_NONE, S = ZIP_ET_SYS, Z = ZIP_ET_ZLIB };
const char *const _zip_err_str[] = {@messages@};
const int _zip_err_type[] = {@kinds@};
const int _zip_nerr_str = sizeof _zip_err_str / sizeof _zip_err_str[0];
]])
if(WIN32)
    set(other_system "uwp|unix|mkstempm|stdio_named")
else()
    set(other_system "uwp|win32")
endif()
library(libzip libzip FILES lib/*.c EXCEPT "crypto_|aes|bzip2|_xz|${other_system}"
    FOLDERS lib ../zlib HEADERS lib/zip.h DEFINE _FILE_OFFSET_BITS=64 LINKS zlib)
target_sources(libzip PRIVATE ${PROJECT_BINARY_DIR}/zip/zip_err_str.c)
target_include_directories(libzip PRIVATE ${PROJECT_BINARY_DIR}/zip)

# A browser has WebSockets of its own.
if(WIN32)
    include(websockets.cmake)
endif()

# These come last, so that a header which we changed replaces the package's own.
install(DIRECTORY ${generated} DESTINATION .)
install(DIRECTORY ${PROJECT_BINARY_DIR}/pkgconfig ${PROJECT_BINARY_DIR}/cmake DESTINATION lib)
