#include "modding.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <zip.h>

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

void write_zip(const char *path, const char *const *entries) {
    zip_t *zip = zip_open(path, ZIP_CREATE | ZIP_TRUNCATE, NULL);
    assert_non_null(zip);
    for (; *entries; entries += 2) {
        zip_source_t *source = zip_source_buffer(zip, entries[1], strlen(entries[1]), 0);
        const zip_int64_t entry = zip_file_add(zip, entries[0], source, 0);
        assert_true(entry >= 0);
        /* So that a test can find the text, to damage it. */
        zip_set_file_compression(zip, (zip_uint64_t)entry, ZIP_CM_STORE, 0);
    }
    assert_int_equal(zip_close(zip), 0);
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
