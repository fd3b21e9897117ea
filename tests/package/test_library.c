/* docs/example, built against the library in each of the ways that docs/library.md gives. */
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "installing.h"
#include "modding.h"
#include "scratch.h"

#define EXAMPLE ROOT "/docs/example"
#define FIRST_HEADERS ROOT "/tests/promises/1.0.0/include"
#define NO_PACKAGES \
    ("-DCMAKE_PROJECT_Rocketmancer_INCLUDE=" ROOT "/tests/package/no_packages.cmake")
#define WARNINGS "-Wall -Wextra -Wpedantic -Wconversion -Werror"

static void assert_tells_of_the_moth(const char *program) {
    const struct outcome outcome = run(WORDS(program));
    assert_succeeded(outcome);
    assert_string_equal(outcome.output, "tick 28: singed; wings left: 1\n"
                                        "tick 91: singed; wings left: 0\n"
                                        "tick 91: the moth died of fire\n");
}

static void build_and_run_example(void) {
    assert_succeeded(run(WORDS(CMAKE, "--build", "example")));
    assert_tells_of_the_moth("example/moths");
    assert_tells_of_the_moth("example/moths-cpp");
}

static void assert_only_public_names(const char *library) {
    struct outcome names = run(WORDS("nm", "--dynamic", "--defined-only", "-j", library));
    assert_says(names.output, "rkt_step\n");
    for (char *name = strtok(names.output, "\n"); name; name = strtok(NULL, "\n")) {
        if (strncmp(name, "rkt_", 4) != 0) {
            fail_msg("the library exports %s", name);
        }
    }
}

/* A program that was built with 1.0.0 asks for the library by this name, and may call any function
 * of those headers. */
static void assert_serves_the_first_release(void) {
    assert_succeeded(run(WORDS("sh", "-c",
                               "cc -I\"$0\" \"$1\" -Lmoved/" LIBDIR " -l:librocketmancer.so.1 -lm "
                               "-Wl,-rpath,moved/" LIBDIR " "
                               "$(cd \"$0\"/rocketmancer && sed -nE '/^(static|typedef) /d; "
                               "s/^[a-z].*[ *](rkt_[a-z_]+)\\(.*/-Wl,--require-defined=\\1/p' "
                               "world.h contacts.h deaths.h geometry.h)",
                               (FIRST_HEADERS), (EXAMPLE "/moths.c"))));
    assert_tells_of_the_moth("./a.out");
}

TEST(an_installed_library_is_found_by_cmake_and_by_pkg_config) {
    assert_succeeded(run(WORDS(CMAKE, "-S", ROOT, "-B", "library", "-DROCKETMANCER_GAME=OFF",
                               "-DBUILD_TESTING=OFF", "-DCMAKE_BUILD_TYPE=Debug", NO_PACKAGES)));
    assert_succeeded(run(WORDS(CMAKE, "--build", "library")));
    install_and_move("library", "moved");
    assert_only_public_names("moved/" LIBDIR "/librocketmancer.so");
    assert_serves_the_first_release();

    setenv("CMAKE_PREFIX_PATH", "moved", 1);
    assert_succeeded(run(WORDS(CMAKE, "-S", (EXAMPLE), "-B", "example")));
    build_and_run_example();

    setenv("PKG_CONFIG_PATH", "moved/" LIBDIR "/pkgconfig", 1);
    assert_succeeded(run(WORDS("sh", "-c", "cc \"$0\" $(pkg-config --cflags --libs rocketmancer)",
                               (EXAMPLE "/moths.c"))));
    assert_tells_of_the_moth("./a.out");
}

TEST(as_a_subproject_it_builds_only_the_library_and_looks_for_no_package) {
    assert_succeeded(run(WORDS(CMAKE, "-S", (EXAMPLE), "-B", "example", "-DROCKETMANCER_GIT=unused",
                               ("-DFETCHCONTENT_SOURCE_DIR_ROCKETMANCER=" ROOT), NO_PACKAGES,
                               ("-DCMAKE_C_FLAGS=" WARNINGS), ("-DCMAKE_CXX_FLAGS=" WARNINGS))));
    build_and_run_example();
    assert_int_not_equal(access("example/_deps/rocketmancer-build/rocketmancer", F_OK), 0);

    /* Nor does it choose what is its parent's to choose. */
    char *cache = read_file("example/CMakeCache.txt", NULL);
    assert_says(cache, "CMAKE_BUILD_TYPE:STRING=\n");
    assert_never_says(cache, "BUILD_TESTING");
    free(cache);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(an_installed_library_is_found_by_cmake_and_by_pkg_config),
        IN_SCRATCH(as_a_subproject_it_builds_only_the_library_and_looks_for_no_package),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
