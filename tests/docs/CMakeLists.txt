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

file(GLOB tour CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/tutorial/tour/*.c)
add_library(docs_tour_code STATIC ${tour})
target_include_directories(docs_tour_code PUBLIC ${PROJECT_SOURCE_DIR}/docs/tutorial/tour)
target_link_libraries(docs_tour_code PUBLIC rkt_scene)
target_link_libraries(docs_tour PRIVATE docs_tour_code rules_helpers)

file(GLOB post CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/tutorial/post/*.c)
add_library(docs_post_code STATIC ${post})
target_include_directories(docs_post_code PUBLIC ${PROJECT_SOURCE_DIR}/docs/tutorial/post)
target_link_libraries(docs_post_code PUBLIC rkt_stream)
target_link_libraries(docs_post PRIVATE docs_post_code rules_helpers rkt_net)

# Its test builds it as a reader would. This holds it to the warnings of the rest.
add_library(docs_pattern_code OBJECT ${PROJECT_SOURCE_DIR}/docs/pattern.c)
