# Builds every .c file in src and kit into one program, and puts the assets beside it.
cmake_minimum_required(VERSION 3.21)
project(Game LANGUAGES C)

set(CMAKE_C_STANDARD 11)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE RelWithDebInfo CACHE STRING "RelWithDebInfo, Release or Debug" FORCE)
endif()
if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-Wall -Wextra -Werror=implicit-function-declaration -ffp-contract=off)
endif()

option(SANITIZE "Stop at the first bad pointer or index, and say where it was" OFF)
if(SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all)
    add_link_options(-fsanitize=address,undefined)
endif()

find_package(SDL2 REQUIRED)
find_package(SDL2_image REQUIRED)
find_package(SDL2_mixer REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS src/*.c kit/*.c)
add_executable(game ${sources})
target_include_directories(game PRIVATE kit)
target_compile_definitions(game PRIVATE SDL_MAIN_HANDLED)
target_link_libraries(game PRIVATE SDL2::SDL2 SDL2_image::SDL2_image SDL2_mixer::SDL2_mixer)
if(UNIX)
    target_link_libraries(game PRIVATE m)
elseif(MINGW)
    target_sources(game PRIVATE kit/utf8.rc)
endif()

add_custom_target(copy-assets ALL COMMAND
    ${CMAKE_COMMAND} -E copy_directory ${PROJECT_SOURCE_DIR}/assets $<TARGET_FILE_DIR:game>/assets)
