add_subdirectory(bench)
add_subdirectory(fuzz)

# Playing needs none of the test tools, so without cmocka there are simply no tests.
find_package(PkgConfig REQUIRED)
pkg_check_modules(cmocka QUIET IMPORTED_TARGET cmocka)
if(NOT cmocka_FOUND)
    message(STATUS "cmocka isn't installed, so the tests won't be built")
    return()
endif()

# Each test_*.c in the calling folder is one program and one ctest test. The folder's other C files
# are its helpers. The arguments are what they all link.
function(add_test_folder)
    cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME folder)
    file(GLOB tests CONFIGURE_DEPENDS test_*.c)
    file(GLOB helpers CONFIGURE_DEPENDS *.c)
    list(REMOVE_ITEM helpers ${tests})
    add_library(${folder}_helpers STATIC ${helpers})
    target_include_directories(${folder}_helpers PUBLIC . ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${folder}_helpers PUBLIC PkgConfig::cmocka ${ARGN})
    target_compile_definitions(${folder}_helpers PUBLIC
        _GNU_SOURCE ASSETS="${PROJECT_SOURCE_DIR}/assets")
    foreach(source IN LISTS tests)
        cmake_path(GET source STEM name)
        string(REGEX REPLACE "^test_" "${folder}_" name ${name})
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE ${folder}_helpers)
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 240)
    endforeach()
endfunction()

foreach(folder core rules arena lua profile view scale end_to_end couch stream net docs)
    add_subdirectory(${folder})
endforeach()
