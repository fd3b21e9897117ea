add_test_folder(rkt_app end_to_end_helpers)
target_compile_definitions(stream_helpers PUBLIC KEPT="${CMAKE_CURRENT_SOURCE_DIR}/kept")
