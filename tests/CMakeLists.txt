# With the sanitizers in them, tests and lessons take longer to optimise than to run.
set(unoptimised $<$<BOOL:${ROCKETMANCER_SANITIZE}>:-O0>)

if(ROCKETMANCER_GAME AND TARGET PkgConfig::ENet)
    add_subdirectory(bench)
    add_subdirectory(fuzz)
    add_subdirectory(../docs/tutorial ${PROJECT_BINARY_DIR}/docs/tutorial)
endif()

add_subdirectory(cross)
if(CMAKE_CROSSCOMPILING)
    set(test_library cross_cmocka)
else()
    find_package(PkgConfig QUIET)
    if(PKG_CONFIG_FOUND)
        pkg_check_modules(cmocka QUIET IMPORTED_TARGET cmocka)
    endif()
    set(test_library PkgConfig::cmocka)
endif()

# Playing needs none of the test tools, so without cmocka there are simply no tests.
if(NOT TARGET ${test_library})
    message(STATUS "cmocka isn't installed, so the tests won't be built")
    return()
endif()

# These take a quarter of all the tests' time. `./run test` leaves them to `./run test -L slow`.
set(slow_tests end_to_end_mod_commands end_to_end_machine net_real_processes net_from_the_menus
    couch_menus scale_allocation)

# Each test_*.c in the calling folder is one program and one ctest test. The folder's other C files
# are its helpers. The arguments are what they all link.
function(add_test_folder)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    file(GLOB tests CONFIGURE_DEPENDS test_*.c)
    file(GLOB helpers CONFIGURE_DEPENDS *.c)
    list(REMOVE_ITEM helpers ${tests})
    add_library(${folder}_helpers STATIC ${helpers})
    target_include_directories(${folder}_helpers PUBLIC . ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${folder}_helpers PUBLIC ${test_library} ${ARGN})
    target_compile_definitions(${folder}_helpers PUBLIC
        _GNU_SOURCE ASSETS="${PROJECT_SOURCE_DIR}/assets")
    foreach(source IN LISTS tests)
        cmake_path(GET source STEM name)
        string(REGEX REPLACE "^test_" "${folder}_" name ${name})
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE ${folder}_helpers)
        target_compile_options(${name} PRIVATE ${unoptimised})
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 240)
        if(name IN_LIST slow_tests)
            set_tests_properties(${name} PROPERTIES LABELS slow)
        endif()
    endforeach()
endfunction()

add_subdirectory(core)
if(ROCKETMANCER_GAME AND TARGET PkgConfig::ENet)
    # The slowest come first, so that no core is left waiting on one at the end.
    foreach(folder end_to_end net couch soak stream package profile scale docs rules arena view
            lua)
        add_subdirectory(${folder})
    endforeach()
endif()
