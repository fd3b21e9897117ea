add_test_folder(rkt_profile)
target_compile_definitions(profile_helpers PUBLIC KEPT="${CMAKE_CURRENT_SOURCE_DIR}/kept")
