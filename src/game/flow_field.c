#include "flow_field.h"

#include <stdlib.h>

enum {
    MOST_STEPS = 64,
    MOST_TILES = 8192,
    UNDER_PROP = 255 /* in place of the steps, during a search */
};

static const float SAMPLE_PIXELS = 6;
static const float PROP_OVERHANG = 3; /* a prop may stick this far into a tile and not block it */

/* The sides come first, so the search can take just those. */
static const struct tile_xy AROUND[] = {{1, 0}, {-1, 0}, {0, 1},  {0, -1},
                                        {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};

bool flow_field_create(struct flow_field *field, const struct terrain *terrain) {
    field->terrain = terrain;
    field->steps = calloc((size_t)terrain->width * (size_t)terrain->height, 1);
    field->reached = calloc(MOST_TILES, sizeof *field->reached);
    return field->steps && field->reached;
}

void flow_field_free(struct flow_field *field) {
    free(field->steps);
    free(field->reached);
}

/* NULL in a wall, which is also all that lies beyond the edge. */
static uint8_t *cell(const struct flow_field *field, struct tile_xy tile) {
    return terrain_at(field->terrain, tile) & GROUND_WALL
               ? NULL
               : &field->steps[tile.y * field->terrain->width + tile.x];
}

static int steps_at(const struct flow_field *field, struct tile_xy tile) {
    const uint8_t *steps = cell(field, tile);
    return steps ? *steps : 0;
}

static void replace_under_props(struct flow_field *field, const box_array *solids, uint8_t before,
                                uint8_t after) {
    const rkt_vec inset = {PROP_OVERHANG, PROP_OVERHANG};
    for (size_t i = 0; i < solids->count; i++) {
        const rkt_box box = solids->items[i];
        const struct tile_xy first = terrain_tile(field->terrain, rkt_add(box.min, inset));
        const struct tile_xy last = terrain_tile(field->terrain, rkt_sub(box.max, inset));
        for (struct tile_xy tile = first; tile.y <= last.y; tile.y++) {
            for (tile.x = first.x; tile.x <= last.x; tile.x++) {
                uint8_t *steps = cell(field, tile);
                if (steps && *steps == before) {
                    *steps = after;
                }
            }
        }
    }
}

static void reach(struct flow_field *field, struct tile_xy tile, int steps) {
    uint8_t *known = cell(field, tile);
    if (known && *known == 0 && field->reached_count < MOST_TILES) {
        *known = (uint8_t)steps;
        field->reached[field->reached_count++] = tile;
    }
}

void flow_field_build(struct flow_field *field, const rkt_vec *goals, int goal_count,
                      const box_array *solids) {
    while (field->reached_count > 0) {
        const struct tile_xy tile = field->reached[--field->reached_count];
        field->steps[tile.y * field->terrain->width + tile.x] = 0;
    }
    for (int i = 0; i < goal_count; i++) {
        reach(field, terrain_tile(field->terrain, goals[i]), 1);
    }
    replace_under_props(field, solids, 0, UNDER_PROP);
    for (int i = 0; i < field->reached_count; i++) {
        const struct tile_xy from = field->reached[i];
        const int steps = steps_at(field, from);
        for (int side = 0; side < 4 && steps < MOST_STEPS; side++) {
            const struct tile_xy to = {from.x + AROUND[side].x, from.y + AROUND[side].y};
            if (terrain_at(field->terrain, to) == 0) {
                reach(field, to, steps + 1);
            }
        }
    }
    replace_under_props(field, solids, UNDER_PROP, 0);
}

static bool cuts_corner(const struct flow_field *field, struct tile_xy from, struct tile_xy to) {
    return from.x != to.x && from.y != to.y &&
           !(steps_at(field, (struct tile_xy){from.x, to.y}) &&
             steps_at(field, (struct tile_xy){to.x, from.y}));
}

bool flow_field_next(const struct flow_field *field, rkt_vec from, rkt_vec *next) {
    const struct tile_xy here = terrain_tile(field->terrain, from);
    struct tile_xy best = here;
    int fewest = steps_at(field, here);
    for (size_t i = 0; i < COUNT_OF(AROUND); i++) {
        const struct tile_xy to = {here.x + AROUND[i].x, here.y + AROUND[i].y};
        const int steps = steps_at(field, to);
        if (steps && (!fewest || steps < fewest) && !cuts_corner(field, here, to)) {
            fewest = steps;
            best = to;
        }
    }
    *next = rkt_box_centre(terrain_tile_box(field->terrain, best));
    return fewest > 0;
}

bool flow_field_is_open(const struct flow_field *field, rkt_vec from, rkt_vec to) {
    const int samples = 1 + (int)(rkt_distance(from, to) / SAMPLE_PIXELS);
    for (int i = 1; i < samples; i++) {
        const rkt_vec point = rkt_lerp(from, to, (float)i / (float)samples);
        if (!steps_at(field, terrain_tile(field->terrain, point))) {
            return false;
        }
    }
    return true;
}
