add_test_folder(rkt_lua)
target_compile_definitions(lua_names PRIVATE ROOT="${PROJECT_SOURCE_DIR}")
