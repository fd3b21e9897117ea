#include "terrain.h"

enum {
    ROOM_SEARCH_STEPS = 8 /* in each direction */
};

static const float ROOM_SEARCH_STEP_PIXELS = 2;
static const float WELL_INSIDE_PIXELS = 8;

unsigned terrain_in_box(const struct terrain *terrain, rkt_box box) {
    const struct tile_xy first = terrain_tile(terrain, box.min);
    const struct tile_xy last = terrain_tile(terrain, box.max);
    unsigned found = 0;
    for (struct tile_xy tile = first; tile.y <= last.y; tile.y++) {
        for (tile.x = first.x; tile.x <= last.x; tile.x++) {
            const unsigned ground = terrain_at(terrain, tile);
            if (ground && rkt_box_overlaps(box, terrain_tile_box(terrain, tile))) {
                found |= ground;
            }
        }
    }
    return found;
}

rkt_vec terrain_well_inside(const struct terrain *terrain, rkt_vec point) {
    const rkt_vec middle = rkt_box_centre(terrain_tile_box(terrain, terrain_tile(terrain, point)));
    const rkt_vec leeway = {max_float(0, terrain->tile_size.x / 2 - WELL_INSIDE_PIXELS),
                            max_float(0, terrain->tile_size.y / 2 - WELL_INSIDE_PIXELS)};
    return rkt_xy(clamp_float(point.x, middle.x - leeway.x, middle.x + leeway.x),
                  clamp_float(point.y, middle.y - leeway.y, middle.y + leeway.y));
}

static bool fits(const struct terrain *terrain, rkt_vec point, float width) {
    return !(terrain_in_box(terrain, rkt_box_around(point, rkt_xy(width / 2, width / 2))) &
             GROUND_WALL);
}

rkt_vec terrain_find_room(const struct terrain *terrain, rkt_vec point, float width) {
    if (fits(terrain, point, width)) {
        return point;
    }
    const rkt_vec inside = terrain_well_inside(terrain, point);
    if (fits(terrain, inside, width)) {
        return inside;
    }
    /* The tile is a wall, or is smaller than the square. */
    rkt_vec nearest = point;
    int least = INT32_MAX;
    for (int y = -ROOM_SEARCH_STEPS; y <= ROOM_SEARCH_STEPS; y++) {
        for (int x = -ROOM_SEARCH_STEPS; x <= ROOM_SEARCH_STEPS; x++) {
            const rkt_vec trial =
                rkt_add(point, rkt_scale(rkt_xy((float)x, (float)y), ROOM_SEARCH_STEP_PIXELS));
            if (x * x + y * y < least && fits(terrain, trial, width + 2 * WALL_GAP)) {
                least = x * x + y * y;
                nearest = trial;
            }
        }
    }
    return nearest;
}

/* Where two wall tiles join, each has a side that the other covers. Striking one of those would
 * snag a sliding wizard, or bounce a shot the wrong way. */
static bool is_covered_side(const struct terrain *terrain, struct tile_xy tile, rkt_touch touch) {
    const struct tile_xy beside = {tile.x + (int)touch.normal.x, tile.y + (int)touch.normal.y};
    return touch.depth == 0 && terrain_at(terrain, beside) & GROUND_WALL;
}

/* Lowers `first` to the earliest hit on any wall tile that lies in `area`. */
static void sweep_area(const struct terrain *terrain, rkt_box area, rkt_box box, rkt_vec motion,
                       rkt_touch *first) {
    const struct tile_xy from = terrain_tile(terrain, area.min);
    const struct tile_xy to = terrain_tile(terrain, area.max);
    for (struct tile_xy tile = from; tile.y <= to.y; tile.y++) {
        for (tile.x = from.x; tile.x <= to.x; tile.x++) {
            rkt_touch touch;
            if (terrain_at(terrain, tile) & GROUND_WALL &&
                rkt_box_sweep(box, motion, terrain_tile_box(terrain, tile), &touch) &&
                touch.time < first->time && !is_covered_side(terrain, tile, touch)) {
                *first = touch;
            }
        }
    }
}

bool terrain_sweep(const struct terrain *terrain, rkt_box box, rkt_vec motion, rkt_touch *touch) {
    /* A long move is searched a stretch at a time, so that we look only at tiles near its line. */
    const float tiles =
        max_float(fabsf(motion.x) / terrain->tile_size.x, fabsf(motion.y) / terrain->tile_size.y);
    const int stretches = 1 + (int)(tiles / 2);
    const rkt_vec step = rkt_scale(motion, 1 / (float)stretches);
    const rkt_box first_area = {
        {box.min.x + min_float(step.x, 0) - WALL_GAP, box.min.y + min_float(step.y, 0) - WALL_GAP},
        {box.max.x + max_float(step.x, 0) + WALL_GAP, box.max.y + max_float(step.y, 0) + WALL_GAP}};

    touch->time = INFINITY;
    for (int i = 0; i < stretches && touch->time * (float)stretches > (float)i; i++) {
        const rkt_vec offset = rkt_scale(step, (float)i);
        const rkt_box area = {rkt_add(first_area.min, offset), rkt_add(first_area.max, offset)};
        sweep_area(terrain, area, box, motion, touch);
    }
    return touch->time <= 1;
}

bool terrain_is_clear(const struct terrain *terrain, rkt_vec from, rkt_vec to, float width) {
    const rkt_box box = rkt_box_around(from, rkt_xy(width / 2, width / 2));
    rkt_touch touch;
    return !terrain_sweep(terrain, box, rkt_sub(to, from), &touch);
}
