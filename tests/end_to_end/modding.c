#include "modding.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

#include "scratch.h"

static const char HEADERS[] = ASSETS "/../include";

static void make_folder(const char *folder) {
    assert_succeeded(run(WORDS("mkdir", "-p", folder)));
}

void write_lua_mod(const char *folder, const char *source) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s/mod.lua", folder);
    make_folder(folder);
    write_file(path, source);
}

void write_c_mod(const char *folder, const char *source) {
    char path[PATH_MAX];
    char library[PATH_MAX];
    snprintf(path, sizeof path, "%s/mod.c", folder);
    snprintf(library, sizeof library, "%s/mod.so", folder);
    make_folder(folder);
    write_file(path, source);
    assert_succeeded(run(WORDS("cc", "-I", HEADERS, "-include", "rocketmancer/mod.h", "-shared",
                               "-fPIC", "-o", library, path)));
}

void copy_asset(const char *asset, const char *to) {
    char from[PATH_MAX];
    snprintf(from, sizeof from, "%s/%s", ASSETS, asset);
    assert_succeeded(run(WORDS("install", "-D", "-m", "644", from, to)));
}

void assert_says(const char *text, const char *part) {
    if (!strstr(text, part)) {
        fail_msg("wanted \"%s\" in: %s", part, text);
    }
}

void assert_never_says(const char *text, const char *part) {
    if (strstr(text, part)) {
        fail_msg("didn't want \"%s\" in: %s", part, text);
    }
}
