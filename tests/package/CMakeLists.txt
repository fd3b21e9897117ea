add_test_folder(end_to_end_helpers)
target_compile_definitions(package_helpers PUBLIC ROOT="${PROJECT_SOURCE_DIR}"
    BUILD="${PROJECT_BINARY_DIR}" CMAKE="${CMAKE_COMMAND}" LIBDIR="${CMAKE_INSTALL_LIBDIR}")
add_dependencies(package_helpers rocketmancer-library mod-swap mod-turret)
