add_test_folder(couch_helpers)
target_compile_definitions(stream_helpers PUBLIC KEPT="${CMAKE_CURRENT_SOURCE_DIR}/kept")
target_compile_definitions(stream_helpers PUBLIC TEST_ART="${CMAKE_CURRENT_SOURCE_DIR}/art")
