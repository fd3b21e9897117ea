# These use the shared library, as another program would. From src they take only random numbers.
add_test_folder(rocketmancer::rocketmancer)
target_include_directories(core_helpers PUBLIC ${PROJECT_SOURCE_DIR}/src/base)
