# What makes the game a Windows program. src/package/windows puts it in a zip.

# The resources are included by their full paths, which the build can't see for itself.
configure_file(package/windows/rocketmancer.rc.in rocketmancer.rc @ONLY)
set(resources ${CMAKE_CURRENT_BINARY_DIR}/rocketmancer.rc)
set_property(SOURCE ${resources} PROPERTY OBJECT_DEPENDS
    ${PROJECT_SOURCE_DIR}/assets/desktop/rocketmancer.ico
    ${PROJECT_SOURCE_DIR}/src/package/windows/rocketmancer.manifest)
target_sources(rocketmancer PRIVATE ${resources})

# A windowed program, so that a double click opens no console, but with C's own `main`.
set_target_properties(rocketmancer PROPERTIES WIN32_EXECUTABLE ON)
target_compile_definitions(rocketmancer PRIVATE SDL_MAIN_HANDLED)

# As much stack as on Linux, so that a mod or a map can nest as deeply.
target_link_options(rocketmancer PRIVATE LINKER:--stack,8388608)

# For tests/windows/test_platform.py.
add_executable(platform-test EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tests/windows/platform.c
    ${resources})
target_link_libraries(platform-test PRIVATE rkt_platform)
set_target_properties(platform-test PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
