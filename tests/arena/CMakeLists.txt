add_test_folder(rkt_arena rkt_view)
target_compile_definitions(arena_helpers PUBLIC PICTURES="${CMAKE_CURRENT_SOURCE_DIR}/pictures")
