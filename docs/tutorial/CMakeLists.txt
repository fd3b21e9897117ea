# The tutorial's programs. This is a project of its own, and also a part of the game's tests.
cmake_minimum_required(VERSION 3.21)
project(RocketmancerTutorial LANGUAGES C)

if(PROJECT_IS_TOP_LEVEL)
    option(BUILD_TESTING "Build the tests of the lessons" OFF)
    enable_testing()
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "RelWithDebInfo or Debug" FORCE)
    endif()
    set(CMAKE_C_STANDARD 11)
    if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
        add_compile_options(-Wall -Wextra -Werror=implicit-function-declaration -ffp-contract=off)
    endif()
else()
    add_compile_options(${unoptimised})
endif()

find_package(SDL2 REQUIRED)
find_package(SDL2_image REQUIRED)
find_package(SDL2_mixer REQUIRED)

get_filename_component(assets ../../assets ABSOLUTE)
file(GLOB kit_sources CONFIGURE_DEPENDS kit/*.c)
add_library(kit STATIC ${kit_sources})
target_include_directories(kit PUBLIC kit)
target_compile_definitions(kit PRIVATE ASSETS="${assets}" SDL_MAIN_HANDLED)
target_link_libraries(kit PRIVATE SDL2::SDL2 SDL2_image::SDL2_image SDL2_mixer::SDL2_mixer)
if(UNIX)
    target_link_libraries(kit PUBLIC m)
elseif(MINGW)
    target_sources(kit INTERFACE kit/utf8.rc) # so that a path on the command line can have accents
endif()

include(assemble.cmake)

# Makes the program lesson-NAME, and its test from tests/NAME.c.
function(add_lesson name)
    assemble(${name} sources)
    set(main ${sources})
    list(FILTER main INCLUDE REGEX "/main\\.c$")
    list(REMOVE_ITEM sources ${main})
    add_library(lesson-${name}-code OBJECT EXCLUDE_FROM_ALL ${sources})
    target_include_directories(lesson-${name}-code PUBLIC ${CMAKE_CURRENT_BINARY_DIR}/sources/${name})
    target_link_libraries(lesson-${name}-code PUBLIC kit)
    add_executable(lesson-${name} ${main})
    target_link_libraries(lesson-${name} PRIVATE lesson-${name}-code)
    if(name MATCHES "-")
        set_target_properties(lesson-${name} PROPERTIES EXCLUDE_FROM_ALL ON)
    endif()
    if(name MATCHES "-" OR NOT PROJECT_IS_TOP_LEVEL)
        # There are dozens of these programs, and each compiles far sooner as one file.
        set_target_properties(lesson-${name}-code PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    endif()
    if(BUILD_TESTING AND ${CMAKE_CURRENT_SOURCE_DIR}/tests/${name}.c IN_LIST tests)
        add_executable(test-${name} tests/${name}.c)
        target_link_libraries(test-${name} PRIVATE lesson-${name}-code claims)
        add_test(NAME tutorial_${name} COMMAND test-${name})
    endif()
endfunction()

file(GLOB tests CONFIGURE_DEPENDS tests/*.c)
add_library(claims STATIC EXCLUDE_FROM_ALL tests/claims.c tests/claims_main.c)
target_link_libraries(claims PUBLIC kit)

list_lessons(names)
foreach(name IN LISTS names)
    add_lesson(${name})
endforeach()

add_executable(lesson-8-measure measure.c)
target_link_libraries(lesson-8-measure PRIVATE lesson-8-code)

# The reader's own program stays out of the game's build, where a slip would break the tests.
file(GLOB my_sources CONFIGURE_DEPENDS mine/*.c)
if(PROJECT_IS_TOP_LEVEL AND my_sources)
    foreach(program lesson-mine lesson-mine-fast)
        add_library(${program}-code OBJECT EXCLUDE_FROM_ALL ${my_sources})
        target_link_libraries(${program}-code PUBLIC kit)
        add_executable(${program} EXCLUDE_FROM_ALL)
        target_link_libraries(${program} PRIVATE ${program}-code)
    endforeach()
    if(UNIX)
        set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
        target_sources(lesson-mine-code PRIVATE sanitizers.c)
        target_compile_options(lesson-mine-code PRIVATE
            ${sanitizers} -O1 -g -fno-omit-frame-pointer -fno-inline -UNDEBUG)
        target_link_options(lesson-mine PRIVATE ${sanitizers})
    endif()
    # check.py links the same objects with a chapter's claims.
    file(GENERATE OUTPUT lesson-mine.txt
        CONTENT "${CMAKE_C_COMPILER}\n$<JOIN:$<TARGET_OBJECTS:lesson-mine-code>,\n>\n")
endif()

if(BUILD_TESTING)
    add_executable(test-kit tests/kit.c)
    target_compile_definitions(test-kit PRIVATE SDL_MAIN_HANDLED)
    target_link_libraries(test-kit PRIVATE claims SDL2::SDL2)
    add_test(NAME tutorial_kit COMMAND test-kit)

    find_package(Python3 COMPONENTS Interpreter)
    if(Python3_FOUND)
        set(python Python3::Interpreter -B)
        add_test(NAME tutorial_programs COMMAND
            ${python} ${CMAKE_CURRENT_SOURCE_DIR}/tests/programs.py ${CMAKE_CURRENT_BINARY_DIR})
        add_test(NAME tutorial_type_along COMMAND
            ${python} ${CMAKE_CURRENT_SOURCE_DIR}/tests/type_along.py)
    endif()
endif()
