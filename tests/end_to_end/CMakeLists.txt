# The view is linked only to read the art that the screen is compared with.
add_test_folder(rkt_view PkgConfig::cJSON PkgConfig::zip)
target_compile_definitions(end_to_end_helpers PUBLIC
    PROGRAM="$<TARGET_FILE:rocketmancer>" VERSION="${PROJECT_VERSION}")
add_dependencies(end_to_end_helpers rocketmancer)
