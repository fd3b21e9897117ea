# The benchmark of a frame, for a page: see browser.js. It is built only when it is asked for by
# name, and is no part of the site.
set(bench_files main.c measure.c bench_frame.c crowd.c scenes.c workload.c engine_rocketmancer.c
    engine_all_pairs.c)
list(TRANSFORM bench_files PREPEND ${CMAKE_CURRENT_LIST_DIR}/)
add_executable(rocketmancer-bench EXCLUDE_FROM_ALL ${bench_files})
target_link_libraries(rocketmancer-bench PRIVATE rkt_session rkt_ui)
target_compile_definitions(rocketmancer-bench PRIVATE _POSIX_C_SOURCE=200809L)
target_link_options(rocketmancer-bench PRIVATE ${page_link_options})
set_target_properties(rocketmancer-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
