# These use the shared library, as another program would. From src they take only random numbers.
add_test_folder(rocketmancer::rocketmancer)
target_include_directories(core_helpers PUBLIC ${PROJECT_SOURCE_DIR}/src/base)

add_executable(moths ${PROJECT_SOURCE_DIR}/docs/example/moths.c)
target_link_libraries(moths PRIVATE rocketmancer::rocketmancer)
add_test(NAME core_example COMMAND moths)
set_tests_properties(core_example PROPERTIES PASS_REGULAR_EXPRESSION "tick 91: the moth died of fire")
