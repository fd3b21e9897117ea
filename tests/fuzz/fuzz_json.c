/* Feeds the loader a file of Tiled's JSON three times: as a map, as a tileset and as a template.
 * Every .png measures 64 x 64, and any other file is one small tileset. */
#include <string.h>

#include "fuzz.h"
#include "tmx.h"

#define MAP(body) "<map width='4' height='4' tilewidth='16' tileheight='16'>" body "</map>"

static const char *const FILES[][2] = {
    {"tileset.tmx", MAP("<tileset firstgid='1' source='input'/>"
                        "<objectgroup><object gid='1'/></objectgroup>")},
    {"template.tmx", MAP("<objectgroup><object template='input'/></objectgroup>")},
    {".png", "P5 64 64 255\n"}, /* the loader reads no further */
    {"", "{\"tilewidth\": 16, \"tileheight\": 16, \"image\": \"a.png\"}"}};

struct input {
    const void *data;
    size_t size;
};

static bool read_input(void *user, const char *name, struct bytes *contents,
                       struct problem *problem) {
    size_t i = 0;
    while (!strstr(name, FILES[i][0])) {
        i++;
    }
    const struct input file = strcmp(name, "input") == 0
                                  ? *(const struct input *)user
                                  : (struct input){FILES[i][1], strlen(FILES[i][1])};
    *contents = (struct bytes){malloc(file.size + 1), file.size};
    if (!contents->data) {
        return problem_set(problem, "out of memory");
    }
    memcpy(contents->data, file.data, file.size);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const MAPS[] = {"input", "tileset.tmx", "template.tmx"};
    struct input input = {data, size};
    for (size_t i = 0; i < COUNT_OF(MAPS); i++) {
        const struct arena_source source = {.map = MAPS[i], .read = read_input, .user = &input};
        struct arena arena;
        struct problem problem;
        if (tmx_load_picture(&source, &arena, &problem)) {
            arena_free(&arena);
        }
    }
    return 0;
}
