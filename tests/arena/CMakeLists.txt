add_test_folder(rkt_arena rkt_view)
target_link_libraries(arena_check PRIVATE end_to_end_helpers)
target_compile_definitions(arena_helpers PUBLIC PICTURES="${CMAKE_CURRENT_SOURCE_DIR}/pictures")
