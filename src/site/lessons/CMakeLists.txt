# The tutorial's programs, for their chapters' pages. They are linked into one WebAssembly file, so
# that SDL and the kit are built once and downloaded once.
set(tutorial ${PROJECT_SOURCE_DIR}/docs/tutorial)
set(assets ${PROJECT_SOURCE_DIR}/assets)
include(${tutorial}/assemble.cmake)

# Lessons are held to the tutorial's own warnings, which are a beginner's, by its own build.
set_directory_properties(PROPERTIES COMPILE_OPTIONS "-Wall;-Wno-unused-function;-ffp-contract=off")

file(GLOB kit CONFIGURE_DEPENDS ${tutorial}/kit/*.c)
list(FILTER kit EXCLUDE REGEX "/wait\\.c$") # a page waits in its own way: see web.c
set_property(SOURCE ${kit} PROPERTY COMPILE_DEFINITIONS SDL_CreateWindow=page_create_window)
add_executable(lessons web.c ${kit})
target_include_directories(lessons PRIVATE ${tutorial}/kit)
target_compile_definitions(lessons PRIVATE ASSETS="/assets" SDL_MAIN_HANDLED)
pkg_check_modules(SDL2_image REQUIRED IMPORTED_TARGET SDL2_image)
target_link_libraries(lessons PRIVATE SDL2::SDL2 PkgConfig::SDL2_image PkgConfig::SDL2_mixer)

# Sets RESULT to each different match of the pattern in the files.
function(find_all result pattern)
    set(found "")
    foreach(file IN LISTS ARGN)
        file(READ ${file} text)
        string(REGEX MATCHALL "${pattern}" matches "${text}")
        list(APPEND found ${matches})
    endforeach()
    list(REMOVE_DUPLICATES found)
    set(${result} "${found}" PARENT_SCOPE)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${ARGN})
endfunction()

# Every numbered lesson, and whichever others a chapter marks.
file(GLOB names CONFIGURE_DEPENDS RELATIVE ${tutorial}/lessons ${tutorial}/lessons/*)
file(GLOB chapters CONFIGURE_DEPENDS ${tutorial}/*.md)
find_all(marks "<!-- play: [-a-z0-9]+" ${chapters})
list(TRANSFORM marks REPLACE ".* " "")
list(APPEND names ${marks})
list(REMOVE_DUPLICATES names)

set(all_code ${kit})
foreach(name IN LISTS names)
    assemble(${name} sources)
    string(MAKE_C_IDENTIFIER play_${name} entry)

    find_all(externs "\nextern [^;[]+" ${sources})
    string(REGEX MATCHALL "[A-Za-z0-9_]+[,;]" variables "${externs};")
    string(REGEX REPLACE "([A-Za-z0-9_]+)[,;]+" "#define \\1 ${entry}_\\1\n" renames "${variables}")

    list(FILTER sources INCLUDE REGEX "\\.c$")
    list(APPEND all_code ${sources})
    list(TRANSFORM sources REPLACE ".+" "#include \"\\0\"" OUTPUT_VARIABLE includes)
    list(JOIN includes "\n" includes)
    configure_file(lesson.c.in ${entry}.c @ONLY)
    target_sources(lessons PRIVATE ${entry}.c)
    set_property(SOURCE ${entry}.c PROPERTY INCLUDE_DIRECTORIES
        ${CMAKE_CURRENT_BINARY_DIR}/sources/${name})

    # The page shows only the controls that a lesson reads, and speaks of firing if it has rockets.
    find_all(keys "KEY_[A-Z]+|ROCKET" ${sources})
    list(JOIN keys " " keys)
    list(APPEND catalogue "\"${name}\": \"${keys}\"")
endforeach()
list(JOIN catalogue ", " catalogue)
file(CONFIGURE OUTPUT keys.json CONTENT "{${catalogue}}\n")

# A sprite or a sound comes along if any string in the code is its name.
find_all(words "\"[-a-z0-9]+\"" ${all_code})
list(TRANSFORM words REPLACE "\"" "")
foreach(word IN LISTS words)
    foreach(file sprites/${word}.png arenas/${word}.png sounds/${word}.wav)
        if(EXISTS ${assets}/${file})
            target_link_options(lessons PRIVATE "SHELL:--embed-file '${assets}/${file}@/assets/${file}'")
            set_property(TARGET lessons APPEND PROPERTY LINK_DEPENDS ${assets}/${file})
        endif()
    endforeach()
endforeach()

target_link_options(lessons PRIVATE
    -Os --no-entry -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH
    # A lesson's loop never returns to the browser, so Asyncify suspends it once a frame.
    -sASYNCIFY -sASYNCIFY_IGNORE_INDIRECT
    # These two are explained in platform/web.cmake.
    -sDYNAMIC_EXECUTION=0
    -sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=@${PROJECT_BINARY_DIR}/audio-helpers.json)

install(FILES index.html player.css player.js ${CMAKE_CURRENT_BINARY_DIR}/keys.json
    ${CMAKE_CURRENT_BINARY_DIR}/lessons.js ${CMAKE_CURRENT_BINARY_DIR}/lessons.wasm
    DESTINATION lessons COMPONENT site)
