#include "version_1.h"

#include <string.h>

#include "bundle.h"
#include "tmx.h"

enum {
    MAX_FILES = 16384,
    NAME_BYTES = 1024
};

/* The loader's only way to a file. `user` is a reader of the list of them. */
static bool read_bundled(void *user, const char *name, struct bytes *contents,
                         struct problem *problem) {
    struct reader files = *(const struct reader *)user;
    for (uint32_t left = get_number(&files, MAX_FILES); left > 0; left--) {
        const struct reader listed = get_block(&files, NAME_BYTES - 1);
        const struct reader block = get_block(&files, MAX_BUNDLE_BYTES);
        if (reader_left(&listed) == strlen(name) && memcmp(listed.at, name, strlen(name)) == 0) {
            return bundle_copy_block(block, contents) || problem_set(problem, "out of memory");
        }
    }
    return problem_set(problem, "%s: it wasn't sent with the map", name);
}

bool version_1_read_arena(struct reader *plain, struct arena *arena, struct problem *problem) {
    struct reader files = *plain;
    char map[NAME_BYTES] = "";
    const uint32_t count = get_number(plain, MAX_FILES);
    for (uint32_t i = 0; i < count && !plain->failed; i++) {
        const struct reader name = get_block(plain, NAME_BYTES - 1);
        get_block(plain, MAX_BUNDLE_BYTES);
        if (i == 0 && !name.failed) {
            memcpy(map, name.at, reader_left(&name));
        }
    }
    if (!reader_require(plain, count > 0)) {
        return problem_set(problem, "the list of the arena's files is damaged");
    }
    return tmx_load(
        &(struct arena_source){.folder = "", .map = map, .read = read_bundled, .user = &files},
        arena, problem);
}
