# Every build compiles these, so that they can't rot. Only ROCKETMANCER_FUZZ links them to libFuzzer.
add_library(fuzz_helpers STATIC audience.c cell.c home.c pieces.c)
target_link_libraries(fuzz_helpers PUBLIC rkt_app)
target_compile_definitions(fuzz_helpers PUBLIC _GNU_SOURCE ASSETS="${PROJECT_SOURCE_DIR}/assets"
    CELL="${CMAKE_CURRENT_BINARY_DIR}/cell.tmx")

# Any small picture will do for the tiles.
configure_file(cell.tmx cell.tmx COPYONLY)
configure_file(${PROJECT_SOURCE_DIR}/assets/sprites/barrel.png cell.png COPYONLY)

add_executable(fuzz-seeds seeds.c)
target_link_libraries(fuzz-seeds PRIVATE fuzz_helpers)
add_custom_target(fuzzers DEPENDS fuzz-seeds)

file(GLOB sources CONFIGURE_DEPENDS fuzz_*.c)
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    if(ROCKETMANCER_FUZZ)
        add_executable(${name} ${source})
        target_link_options(${name} PRIVATE -fsanitize=fuzzer)
    else()
        add_library(${name} OBJECT ${source})
    endif()
    target_link_libraries(${name} PRIVATE fuzz_helpers)
    add_dependencies(fuzzers ${name})
endforeach()

# Following every pixel would tell the fuzzer nothing, and slow it many times over.
if(ROCKETMANCER_FUZZ)
    set(painters image.c lights.c sheet.c tiles.c)
    list(TRANSFORM painters PREPEND ${PROJECT_SOURCE_DIR}/src/view/)
    set_source_files_properties(${painters} TARGET_DIRECTORY rkt_view
        PROPERTIES COMPILE_OPTIONS -fno-sanitize=fuzzer-no-link)
endif()
