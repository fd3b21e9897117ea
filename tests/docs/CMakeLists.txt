add_test_folder(end_to_end_helpers)
target_compile_definitions(docs_helpers PUBLIC
    ROOT="${PROJECT_SOURCE_DIR}" COMPILE_COMMANDS="${CMAKE_BINARY_DIR}/compile_commands.json")
