#include "drawing.h"

#include <stdlib.h>
#include <string.h>

#include "testing.h"

static void draw_tile(struct arena *arena, struct marks *marks, char symbol, int x, int y) {
    static const uint8_t GROUNDS[128] = {
        ['#'] = GROUND_WALL, ['~'] = GROUND_LAVA, ['O'] = GROUND_PIT};
    static const enum placement_type FIXTURES[128] = {
        ['B'] = PLACE_BARREL,     ['C'] = PLACE_CRATE,   ['+'] = PLACE_PICKUP,
        ['D'] = PLACE_DUMMY,      ['W'] = PLACE_WEAPON,  ['R'] = PLACE_RUNE,
        ['T'] = PLACE_TELEPORTER, ['J'] = PLACE_JUMP_PAD};
    arena->terrain.tiles[y * arena->terrain.width + x] = GROUNDS[(int)symbol];
    const rkt_vec middle =
        rkt_box_centre(terrain_tile_box(&arena->terrain, (struct tile_xy){x, y}));
    if (!strchr(".#~OX", symbol)) {
        const struct placement placement = {
            .type = strchr("BC+DWRTJ", symbol) ? FIXTURES[(int)symbol] : PLACE_SPAWN,
            .position = middle,
            .side = (symbol == '<') + 2 * (symbol == '>')};
        assert_true(ARRAY_PUSH(&arena->placements, placement));
    }
    if (symbol == 'A') {
        marks->at[marks->people] = middle;
        marks->has_bot = true;
    } else if (symbol >= '0' && symbol <= '9') {
        marks->at[symbol - '0'] = middle;
    }
}

/* To the next of its sort or the next X, in reading order, and round to the start if need be. */
static void aim_pads(struct arena *arena, const char *map) {
    const int stride = arena->terrain.width + 1;
    for (size_t i = 0; i < arena->placements.count; i++) {
        struct placement *pad = &arena->placements.items[i];
        if (pad->type == PLACE_TELEPORTER || pad->type == PLACE_JUMP_PAD) {
            const char *ends = pad->type == PLACE_TELEPORTER ? "T" : "JX";
            const struct tile_xy at = terrain_tile(&arena->terrain, pad->position);
            const char *next = strpbrk(&map[at.y * stride + at.x + 1], ends);
            const int end = (int)((next ? next : strpbrk(map, ends)) - map);
            pad->target = rkt_box_centre(
                terrain_tile_box(&arena->terrain, (struct tile_xy){end % stride, end / stride}));
        }
    }
}

void draw_arena(struct arena *arena, struct marks *marks, const char *map, rkt_vec tile_size) {
    const int width = (int)strcspn(map, "\n");
    const int height = ((int)strlen(map) + 1) / (width + 1);
    assert_int_equal(strlen(map) + 1, height * (width + 1));
    arena->terrain = (struct terrain){width, height, tile_size, calloc(strlen(map) + 1, 1)};
    while (strchr(map, '0' + marks->people)) {
        marks->people++;
    }
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            draw_tile(arena, marks, map[y * (width + 1) + x], x, y);
        }
    }
    aim_pads(arena, map);
}
