# A program that uses librocketmancer, and is not the game. Copy this folder anywhere.
cmake_minimum_required(VERSION 3.21)
project(Moths LANGUAGES C CXX)

set(ROCKETMANCER_GIT "" CACHE STRING "A git URL to build the library from, if it isn't installed")
if(ROCKETMANCER_GIT)
    include(FetchContent)
    FetchContent_Declare(rocketmancer GIT_REPOSITORY "${ROCKETMANCER_GIT}" GIT_TAG main)
    FetchContent_MakeAvailable(rocketmancer)
else()
    find_package(rocketmancer 1.0 REQUIRED)
endif()

add_executable(moths moths.c)
target_link_libraries(moths PRIVATE rocketmancer::rocketmancer)

add_executable(moths-cpp moths.cpp)
target_link_libraries(moths-cpp PRIVATE rocketmancer::rocketmancer)
