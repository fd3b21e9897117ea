cmake_minimum_required(VERSION 3.21)
project(Rocketmancer VERSION 1.1.0 LANGUAGES C)

option(ROCKETMANCER_GAME "Build the game, and not only the library" ${PROJECT_IS_TOP_LEVEL})
option(ROCKETMANCER_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(ROCKETMANCER_FUZZ "Build the libFuzzer targets, which needs clang" OFF)
option(ROCKETMANCER_WERROR "Treat warnings as errors" OFF)

# These belong to the whole build, so inside another project they are left to that one.
if(PROJECT_IS_TOP_LEVEL)
    option(BUILD_TESTING "Build the tests, if cmocka is installed" ON)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Release or Debug" FORCE)
    endif()
    set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()

include(GNUInstallDirs)
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)

if(CMAKE_C_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(
        -Wall -Wextra -Wpedantic -Wconversion -Wshadow -Wstrict-prototypes -Wmissing-prototypes
        -Wdouble-promotion -Wformat=2 -Wundef -Wvla -Wcast-qual -Wwrite-strings
        $<$<BOOL:${ROCKETMANCER_WERROR}>:-Werror>
        # Fused multiply-adds round differently, so a match would depend on the processor.
        -ffp-contract=off
        # We never read errno or floating-point flags after arithmetic; this lets loops vectorise.
        -fno-math-errno -fno-trapping-math)
endif()
# The core is mostly short loops and small functions, which gcc unrolls and inlines more if asked.
set(core_options
    "$<$<AND:$<C_COMPILER_ID:GNU>,$<CONFIG:Release>>:-funroll-loops;--param=max-inline-insns-auto=200>")

if(ROCKETMANCER_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -fno-omit-frame-pointer)
    add_link_options(${sanitizers})
elseif(CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT DEFINED CMAKE_INTERPROCEDURAL_OPTIMIZATION)
    # Many small files read well, and link-time optimisation makes them run like one big one.
    include(CheckIPOSupported)
    check_ipo_supported(RESULT CMAKE_INTERPROCEDURAL_OPTIMIZATION)
endif()

if(ROCKETMANCER_FUZZ)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# A page has no shared libraries, and is never installed.
if(NOT EMSCRIPTEN)
    add_subdirectory(src/library)
endif()

if(ROCKETMANCER_GAME)
    # Under ~/.local, share/rocketmancer is also where the player's own mods and arenas are.
    set(installed_assets ${CMAKE_INSTALL_DATADIR}/rocketmancer/assets)
    add_subdirectory(src)
    if(NOT EMSCRIPTEN)
        add_subdirectory(src/package)
    endif()
endif()

if(PROJECT_IS_TOP_LEVEL AND BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
