add_test_folder(rkt_lua rkt_arena rkt_bots rkt_content)
target_compile_definitions(lua_helpers PUBLIC ROOT="${PROJECT_SOURCE_DIR}")

add_test(NAME lua_reference COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/reference.py)
