#include "drawing.h"

#include <stdlib.h>
#include <string.h>

#include "testing.h"

static rkt_vec middle_of(const struct arena *arena, const char *map, const char *symbol) {
    const int stride = arena->terrain.width + 1;
    const int at = (int)(symbol - map);
    return rkt_box_centre(
        terrain_tile_box(&arena->terrain, (struct tile_xy){at % stride, at / stride}));
}

/* A pad leads to the next of its sort or the next X, in reading order, and round to the start if
 * need be. */
static rkt_vec target_of(const struct arena *arena, const char *map, const char *symbol) {
    if (*symbol != 'T' && *symbol != 'J') {
        return rkt_xy(0, 0);
    }
    const char *ends = *symbol == 'T' ? "T" : "JX";
    const char *next = strpbrk(symbol + 1, ends);
    return middle_of(arena, map, next ? next : strpbrk(map, ends));
}

static void add_object(struct arena *arena, const char *map, const char *symbol) {
    static const char *const CLASSES[128] = {
        ['B'] = "barrel", ['C'] = "crate", ['+'] = "pickup",     ['D'] = "dummy",
        ['W'] = "weapon", ['R'] = "rune",  ['T'] = "teleporter", ['J'] = "jump-pad"};
    static const struct arena_property PROPERTIES[128] = {['<'] = {"team", "blue"},
                                                          ['>'] = {"team", "red"},
                                                          ['T'] = {"to", "1"},
                                                          ['J'] = {"to", "1"}};
    const rkt_vec middle = middle_of(arena, map, symbol);
    const struct arena_object object = {.type = CLASSES[(int)*symbol] ? CLASSES[(int)*symbol]
                                                                      : SPAWN_CLASS,
                                        .place = "the drawing",
                                        .position = middle,
                                        .bounds = {middle, middle},
                                        .target = target_of(arena, map, symbol),
                                        .properties = &PROPERTIES[(int)*symbol],
                                        .property_count = PROPERTIES[(int)*symbol].name != NULL};
    assert_true(arena_add_object(arena, object));
}

static void draw_tile(struct arena *arena, struct marks *marks, const char *map, int x, int y) {
    static const uint8_t GROUNDS[128] = {
        ['#'] = GROUND_WALL, ['~'] = GROUND_LAVA, ['O'] = GROUND_PIT};
    const char *at = &map[y * (arena->terrain.width + 1) + x];
    const char symbol = *at;
    const rkt_vec middle = middle_of(arena, map, at);
    arena->terrain.tiles[y * arena->terrain.width + x] = GROUNDS[(int)symbol];
    if (!strchr(".#~OX", symbol)) {
        add_object(arena, map, at);
    }
    if (symbol == 'A') {
        marks->at[marks->people] = middle;
        marks->has_bot = true;
    } else if (symbol >= '0' && symbol <= '9') {
        marks->at[symbol - '0'] = middle;
    }
}

void draw_arena(struct arena *arena, struct marks *marks, const char *map, rkt_vec tile_size) {
    const int width = (int)strcspn(map, "\n");
    const int height = ((int)strlen(map) + 1) / (width + 1);
    assert_int_equal(strlen(map) + 1, height * (width + 1));
    arena->terrain = (struct terrain){.width = width,
                                      .height = height,
                                      .tile_size = tile_size,
                                      .tiles = calloc(strlen(map) + 1, 1)};
    while (strchr(map, '0' + marks->people)) {
        marks->people++;
    }
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            draw_tile(arena, marks, map, x, y);
        }
    }
}
