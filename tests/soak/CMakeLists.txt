# The soak and the monkey; see docs/soak.md. It is the sanitizers that find most faults, and that
# measure the heap, so without them there is nothing to run.
if(NOT ROCKETMANCER_SANITIZE)
    return()
endif()

function(wrapping functions result)
    list(TRANSFORM functions PREPEND "LINKER:--wrap=")
    set(${result} ${functions} PARENT_SCOPE)
endfunction()

wrapping("rkt_kill;rkt_remove;rkt_teleport;rkt_damage;rkt_strike;game_step" taps)
set(mods ${CMAKE_CURRENT_BINARY_DIR}/mods)

add_executable(rocketmancer-soak soak.c arguments.c audit.c audit_contacts.c audit_hits.c
    audit_taps.c tally.c heap.c oracle.c stint.c watchers.c)
target_link_libraries(rocketmancer-soak PRIVATE rkt_app)
target_compile_definitions(rocketmancer-soak PRIVATE
    _GNU_SOURCE ASSETS="${PROJECT_SOURCE_DIR}/assets" MODS="${mods}")
target_link_options(rocketmancer-soak PRIVATE ${taps} "LINKER:--export-dynamic-symbol=__wrap_*")
export_to_mods(rocketmancer-soak)

# Copies of the example mods, so that those in C are built outside the source tree.
file(GLOB examples CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/assets/mods/*)
foreach(example IN LISTS examples)
    cmake_path(GET example FILENAME name)
    file(GLOB parts RELATIVE ${example} ${example}/mod.c ${example}/mod.lua ${example}/*/*)
    foreach(part IN LISTS parts)
        configure_file(${example}/${part} ${mods}/${name}/${part} COPYONLY)
    endforeach()
    if(EXISTS ${example}/mod.c)
        add_library(soak_${name} MODULE ${example}/mod.c)
        target_link_libraries(soak_${name} PRIVATE rkt_public_headers)
        target_link_options(soak_${name} PRIVATE ${taps})
        set_target_properties(soak_${name} PROPERTIES
            PREFIX "" OUTPUT_NAME mod LIBRARY_OUTPUT_DIRECTORY ${mods}/${name})
        add_dependencies(rocketmancer-soak soak_${name})
    endif()
endforeach()

wrapping("enet_address_set_host;enet_host_create;enet_host_connect;transports_listen;transport_for"
    fence)
wrapping("SDL_GetPerformanceCounter;SDL_GetTicks" frame_clock)

add_executable(rocketmancer-monkey monkey.c antics.c arguments.c fence.c frame_clock.c)
target_link_libraries(rocketmancer-monkey PRIVATE couch_helpers)
target_link_options(rocketmancer-monkey PRIVATE ${fence} ${frame_clock})
export_to_mods(rocketmancer-monkey)

set_target_properties(rocketmancer-soak rocketmancer-monkey PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_test(NAME soak_briefly COMMAND rocketmancer-soak --hours 0.01)
add_test(NAME soak_monkey_briefly COMMAND rocketmancer-monkey --frames 100)
set_tests_properties(soak_briefly soak_monkey_briefly PROPERTIES TIMEOUT 240)
