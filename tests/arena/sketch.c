#include "sketch.h"

#include <stdlib.h>
#include <string.h>

#include "files.h"
#include "picture.h"

static const char *const TEXTS[][2] = {
    {"art/set.tsx",
     "<tileset tilewidth='16' tileheight='16'><image source='set.png'/>\n"
     "<tile id='1'><properties><property name='Solid' value='true'/></properties></tile>\n"
     "<tile id='2'><properties><property name='light' value='#ff8040'/></properties>"
     "<animation><frame tileid='3' duration='100'/><frame tileid='0' duration='50'/></animation>"
     "</tile>\n<tile id='3' type='barrel'/></tileset>"},
    {"art/dots.tsx", "<tileset tilewidth='2' tileheight='2'><image source='dots.png'/></tileset>"},
    {"kit/rune.tx",
     "<template><tileset firstgid='1' source='../art/dots.tsx'/>"
     "<object gid='2' type='pickup'>" PROPERTY("item", "rune") "</object></template>"},
    {"set.json", "{\"type\": \"tileset\"}"}};

static const char VAST[] =
    "\x89PNG\r\n\x1A\n\0\0\0\rIHDR\0\0\x1F\x40\0\0\x1F\x40\x08\x06\0\0\0....\0\0\0\0IDAT";

static struct bytes copy_of(const void *data, size_t size) {
    return (struct bytes){memcpy(malloc(size + 1), data, size), size};
}

static struct bytes dotted_png(int width, int height) {
    unsigned char rgba[32 * 32][PICTURE_PIXEL_BYTES];
    for (int i = 0; i < width * height; i++) {
        const uint32_t dot = DOT((uint32_t)i % 8);
        const unsigned char parts[] = {dot >> 16 & 0xFF, dot >> 8 & 0xFF, dot & 0xFF, 0xFF};
        memcpy(rgba[i], parts, sizeof parts);
    }
    struct bytes png;
    struct problem problem;
    assert_true(
        picture_encode_png((struct picture){(unsigned char *)rgba, width, height}, &png, &problem));
    return png;
}

static bool read_sketch(void *user, const char *name, struct bytes *contents,
                        struct problem *problem) {
    const char *text = strcmp(name, "cell.tmx") == 0 ? *(const char **)user : NULL;
    for (size_t i = 0; i < COUNT_OF(TEXTS); i++) {
        text = strcmp(name, TEXTS[i][0]) == 0 ? TEXTS[i][1] : text;
    }
    if (text) {
        *contents = copy_of(text, strlen(text));
    } else if (strcmp(name, "art/set.png") == 0) {
        *contents = dotted_png(32, 32);
    } else if (strcmp(name, "art/dots.png") == 0) {
        *contents = dotted_png(4, 2);
    } else if (strcmp(name, "vast.png") == 0) {
        *contents = copy_of(VAST, sizeof VAST);
    } else if (name[0] == '/') {
        return files_read(name, contents, problem);
    } else {
        return problem_set(problem, "%s: no such file", name);
    }
    return true;
}

static struct arena latest;

static bool load(const char *map, bool to_play, struct problem *problem) {
    static const char *const CLASSES[] = {"barrel",     "crate",    "pickup",
                                          "teleporter", "jump-pad", NULL};
    const struct arena_source source = {
        .folder = "maps", .map = "cell.tmx", .read = read_sketch, .user = &map, .classes = CLASSES};
    arena_free(&latest);
    return (to_play ? tmx_load : tmx_load_picture)(&source, &latest, problem);
}

static const struct arena *load_well(const char *map, bool to_play) {
    struct problem problem;
    if (!load(map, to_play, &problem)) {
        fail_msg("%s", problem.text);
    }
    return &latest;
}

const struct arena *sketch_play(const char *map) {
    return load_well(map, true);
}

const struct arena *sketch_look(const char *map) {
    return load_well(map, false);
}

void assert_refused(const char *map, const char *place, const char *cause) {
    struct problem problem;
    assert_false(load(map, true, &problem));
    assert_null(latest.terrain.tiles);
    if (!strstr(problem.text, place) || !strstr(problem.text, cause)) {
        fail_msg("expected \"%s\" and \"%s\" in: %s", place, cause, problem.text);
    }
}

void assert_noted(const struct arena *arena, const char *place, const char *text) {
    for (size_t i = 0; i < arena->notes.count; i++) {
        const struct arena_note *note = &arena->notes.items[i];
        if (strstr(note->place, place) && strstr(note->text, text)) {
            return;
        }
    }
    fail_msg("no note at \"%s\" says \"%s\"", place, text);
}
