add_test_folder(end_to_end_helpers)
target_compile_definitions(docs_helpers PUBLIC
    ROOT="${PROJECT_SOURCE_DIR}" COMPILE_COMMANDS="${CMAKE_BINARY_DIR}/compile_commands.json")

add_test(NAME docs_diagram COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/diagram.cmake)

# Chapter 10's C mods all go into one test, so each one's rkt_mod_init is named after its folder.
file(GLOB mods CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/tutorial/mods/*/mod.c)
add_library(docs_mods STATIC ${mods})
target_link_libraries(docs_mods PRIVATE rkt_public_headers)
foreach(source IN LISTS mods)
    string(REGEX REPLACE ".*/(.*)/mod.c" "\\1_init" init ${source})
    string(MAKE_C_IDENTIFIER ${init} init)
    set_source_files_properties(${source} PROPERTIES COMPILE_DEFINITIONS rkt_mod_init=${init})
endforeach()
target_link_libraries(docs_your_own_weapon PRIVATE docs_mods rules_helpers rkt_mods)

# Chapter 11's steps are typed out of the chapter itself.
set(tutorial ${PROJECT_SOURCE_DIR}/docs/tutorial)
set(steps ${CMAKE_CURRENT_BINARY_DIR}/monster-steps)
add_custom_command(OUTPUT ${steps}/step-1/mod.lua
    COMMAND python3 -B ${tutorial}/tests/monster_steps.py ${steps}
    DEPENDS ${tutorial}/11-your-own-monster.md ${tutorial}/tests/monster_steps.py)
target_sources(docs_your_own_monster PRIVATE ${steps}/step-1/mod.lua)
target_compile_definitions(docs_your_own_monster PRIVATE MONSTER_STEPS="${steps}")
target_link_libraries(docs_your_own_monster PRIVATE rules_helpers rkt_mods)

# Chapters 12 and 13 each have a folder with the code that they show, the solutions, and a blank for
# the reader's answers. Once `./run exercises` has copied that to mine.c, docs_NAME_mine is the same
# test with those answers in place of the solutions.
function(add_exercises name shown)
    set(folder ${tutorial}/${name})
    add_library(docs_${name}_code STATIC ${folder}/${shown})
    target_include_directories(docs_${name}_code PUBLIC ${folder})
    target_link_libraries(docs_${name}_code PUBLIC ${ARGN})
    target_sources(docs_${name} PRIVATE ${folder}/solutions.c)
    target_link_libraries(docs_${name} PRIVATE docs_${name}_code rules_helpers)

    add_library(docs_${name}_blank OBJECT ${folder}/blank.c)
    target_link_libraries(docs_${name}_blank PRIVATE docs_${name}_code)
    if(EXISTS ${folder}/mine.c)
        add_executable(docs_${name}_mine EXCLUDE_FROM_ALL test_${name}.c ${folder}/mine.c)
        target_link_libraries(docs_${name}_mine PRIVATE docs_${name}_code rules_helpers)
    endif()
endfunction()

add_exercises(tour aiming.c rkt_scene)
add_exercises(post attempts.c rkt_stream rkt_net)

# Its test builds it as a reader would. This holds it to the warnings of the rest.
add_library(docs_pattern_code OBJECT ${PROJECT_SOURCE_DIR}/docs/pattern.c)
