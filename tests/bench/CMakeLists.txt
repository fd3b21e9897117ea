# The scenes are a library of their own, because tests check them too.
add_library(bench_scenes STATIC scenes.c workload.c engine_rocketmancer.c engine_all_pairs.c crowd.c)
target_include_directories(bench_scenes PUBLIC .)
target_link_libraries(bench_scenes PUBLIC rkt_app)

add_executable(rocketmancer-balance balance.c)
target_link_libraries(rocketmancer-balance PRIVATE rkt_app)
set_target_properties(rocketmancer-balance PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(programs rocketmancer-balance)

add_executable(rocketmancer-bot-trials bot_trials.c ../rules/habits.c ../rules/newcomer.c)
target_include_directories(rocketmancer-bot-trials PRIVATE ../rules)
target_link_libraries(rocketmancer-bot-trials PRIVATE rkt_app)
set_target_properties(rocketmancer-bot-trials PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(programs rocketmancer-bot-trials)

add_executable(rocketmancer-tower-trials tower_trials.c trial.c)
target_link_libraries(rocketmancer-tower-trials PRIVATE rkt_app)
target_compile_definitions(rocketmancer-tower-trials PRIVATE _DEFAULT_SOURCE)
set_target_properties(rocketmancer-tower-trials PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(programs rocketmancer-tower-trials)

add_executable(rocketmancer-bench main.c measure.c bench_callbacks.c bench_contacts.c bench_frame.c
    bench_load.c bench_network.c bench_seek.c child_server.c ../net/relay.c)
target_include_directories(rocketmancer-bench PRIVATE ../net)
target_link_libraries(rocketmancer-bench PRIVATE bench_scenes rkt_lua)
target_compile_definitions(rocketmancer-bench PRIVATE _POSIX_C_SOURCE=200809L)
set_target_properties(rocketmancer-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(programs rocketmancer-bench)

# Debian's own build of Chipmunk has its assertions on. It will do for the linter and for comparing
# events, but for comparing times `./run bench` fetches the source. That is then built as the game
# is, and with the fast maths that Chipmunk's own release build asks for.
set(CHIPMUNK_SOURCE "" CACHE PATH "Chipmunk's source, to build in place of the system's library")
if(EXISTS "${CHIPMUNK_SOURCE}/src/chipmunk.c")
    file(GLOB chipmunk_files "${CHIPMUNK_SOURCE}/src/*.c")
    list(FILTER chipmunk_files EXCLUDE REGEX "cpHastySpace") # its solver's threads
    add_library(optimised_chipmunk STATIC ${chipmunk_files})
    target_include_directories(optimised_chipmunk SYSTEM PUBLIC "${CHIPMUNK_SOURCE}/include")
    target_compile_options(optimised_chipmunk PRIVATE -O3 -DNDEBUG -ffast-math -ffp-contract=fast -w)
    set_target_properties(optimised_chipmunk PROPERTIES C_EXTENSIONS ON)
    set(CHIPMUNK_LIBRARY optimised_chipmunk)
else()
    find_library(CHIPMUNK_LIBRARY chipmunk)
endif()
if(CHIPMUNK_LIBRARY)
    target_sources(rocketmancer-bench PRIVATE engine_chipmunk.c)
    target_link_libraries(rocketmancer-bench PRIVATE ${CHIPMUNK_LIBRARY})
    target_compile_definitions(rocketmancer-bench PRIVATE HAVE_CHIPMUNK)
endif()
