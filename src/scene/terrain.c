#include "terrain.h"

#include <stdlib.h>

enum {
    ROOM_SEARCH_STEPS = 8 /* in each direction */
};

static const float ROOM_SEARCH_STEP_PIXELS = 2;
static const float WELL_INSIDE_PIXELS = 8;

void terrain_free(struct terrain *terrain) {
    free(terrain->tiles);
    free(terrain->first_piece);
    free(terrain->pieces.items);
}

/* ---- Pieces of wall ---- */

static const struct wall_piece *piece_numbered(const struct terrain *terrain, uint32_t number) {
    return number ? &terrain->pieces.items[number - 1] : NULL;
}

const struct wall_piece *terrain_first_piece(const struct terrain *terrain, struct tile_xy tile) {
    if (!terrain_has_pieces(terrain) || terrain_at(terrain, tile) & GROUND_WALL) {
        return NULL;
    }
    return piece_numbered(terrain, terrain->first_piece[tile.y * terrain->width + tile.x]);
}

const struct wall_piece *terrain_next_piece(const struct terrain *terrain,
                                            const struct wall_piece *piece) {
    return piece_numbered(terrain, piece->next);
}

static bool encloses(rkt_box outer, rkt_box inner) {
    return outer.min.x <= inner.min.x && outer.min.y <= inner.min.y && outer.max.x >= inner.max.x &&
           outer.max.y >= inner.max.y;
}

static bool add_piece(struct terrain *terrain, int index, rkt_box box) {
    if (!terrain_has_pieces(terrain)) {
        terrain->first_piece =
            calloc((size_t)terrain->width * (size_t)terrain->height, sizeof *terrain->first_piece);
    }
    if (!terrain->first_piece) {
        return false;
    }
    const uint32_t next = terrain->first_piece[index];
    const struct wall_piece piece = {box, next,
                                     next ? piece_numbered(terrain, next)->count + 1 : 1};
    if (piece.count > TERRAIN_MAX_PIECES_IN_TILE || terrain->pieces.count == TERRAIN_MAX_PIECES ||
        !ARRAY_PUSH(&terrain->pieces, piece)) {
        return false;
    }
    terrain->first_piece[index] = (uint32_t)terrain->pieces.count;
    return true;
}

bool terrain_add_wall(struct terrain *terrain, struct tile_xy tile, rkt_box box) {
    const int index = tile.y * terrain->width + tile.x;
    const rkt_box whole = terrain_tile_box(terrain, tile);
    if (terrain->tiles[index] & GROUND_WALL || !rkt_box_overlaps(box, whole)) {
        return true;
    }
    box = (rkt_box){rkt_box_nearest(whole, box.min), rkt_box_nearest(whole, box.max)};
    /* Shapes arrive a row at a time, so a box often just makes the latest piece taller. */
    const struct wall_piece *latest = terrain_first_piece(terrain, tile);
    const bool continues = latest && latest->box.min.x == box.min.x &&
                           latest->box.max.x == box.max.x && latest->box.max.y == box.min.y;
    if (continues) {
        box.min.y = latest->box.min.y;
        terrain->pieces.items[terrain->first_piece[index] - 1].box = box;
    }
    if (encloses(box, whole)) {
        terrain->tiles[index] |= GROUND_WALL;
        return true;
    }
    return (latest && encloses(latest->box, box)) || add_piece(terrain, index, box);
}

/* As with tiles, the top and left edges are inside and the other two are not. */
bool terrain_is_in_piece(const struct terrain *terrain, rkt_vec point) {
    const struct wall_piece *piece = terrain_first_piece(terrain, terrain_tile(terrain, point));
    for (; piece; piece = terrain_next_piece(terrain, piece)) {
        if (point.x >= piece->box.min.x && point.x < piece->box.max.x &&
            point.y >= piece->box.min.y && point.y < piece->box.max.y) {
            return true;
        }
    }
    return false;
}

static bool overlaps_piece(const struct terrain *terrain, rkt_box box) {
    const struct tile_xy first = terrain_tile(terrain, box.min);
    const struct tile_xy last = terrain_tile(terrain, box.max);
    for (struct tile_xy tile = first; tile.y <= last.y; tile.y++) {
        for (tile.x = first.x; tile.x <= last.x; tile.x++) {
            const struct wall_piece *piece = terrain_first_piece(terrain, tile);
            for (; piece; piece = terrain_next_piece(terrain, piece)) {
                if (rkt_box_overlaps(box, piece->box)) {
                    return true;
                }
            }
        }
    }
    return false;
}

/* ---- Standing ---- */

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
    return terrain_has_pieces(terrain) && overlaps_piece(terrain, box) ? found | GROUND_WALL
                                                                       : found;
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

/* A piece may be so thin that the nearest room is on its other side. */
static bool is_on_same_side(const struct terrain *terrain, rkt_vec point, rkt_vec room) {
    return !terrain_has_pieces(terrain) || terrain_under(terrain, point) & GROUND_WALL ||
           terrain_is_clear(terrain,
                            rkt_add(point, rkt_scale(rkt_unit(rkt_sub(room, point)), WALL_GAP)),
                            room, WALL_GAP);
}

rkt_vec terrain_find_room(const struct terrain *terrain, rkt_vec point, float width) {
    if (fits(terrain, point, width)) {
        return point;
    }
    const rkt_vec inside = terrain_well_inside(terrain, point);
    if (fits(terrain, inside, width) && is_on_same_side(terrain, point, inside)) {
        return inside;
    }
    /* The tile is a wall, has pieces, or is smaller than the square. */
    rkt_vec nearest = point;
    int least = INT32_MAX;
    for (int y = -ROOM_SEARCH_STEPS; y <= ROOM_SEARCH_STEPS; y++) {
        for (int x = -ROOM_SEARCH_STEPS; x <= ROOM_SEARCH_STEPS; x++) {
            const rkt_vec trial =
                rkt_add(point, rkt_scale(rkt_xy((float)x, (float)y), ROOM_SEARCH_STEP_PIXELS));
            if (x * x + y * y < least && fits(terrain, trial, width + 2 * WALL_GAP) &&
                is_on_same_side(terrain, point, trial)) {
                least = x * x + y * y;
                nearest = trial;
            }
        }
    }
    return nearest;
}

/* ---- Moving ---- */

/* It has no loop, whose length the processor would have to guess. */
bool terrain_is_plainly_open(const struct terrain *terrain, rkt_box area) {
    const float right = area.max.x / terrain->tile_size.x;
    const float bottom = area.max.y / terrain->tile_size.y;
    if (!(area.min.x >= 0 && area.min.y >= 0 && right < (float)terrain->width &&
          bottom < (float)terrain->height) ||
        terrain_has_pieces(terrain)) {
        return false;
    }
    const struct tile_xy from = {(int)(area.min.x / terrain->tile_size.x),
                                 (int)(area.min.y / terrain->tile_size.y)};
    const struct tile_xy to = {(int)right, (int)bottom};
    const int middle = (from.x + to.x) / 2;
    const uint8_t *first = &terrain->tiles[(ptrdiff_t)from.y * terrain->width];
    const uint8_t *between = &terrain->tiles[(ptrdiff_t)((from.y + to.y) / 2) * terrain->width];
    const uint8_t *last = &terrain->tiles[(ptrdiff_t)to.y * terrain->width];
    const int ground = first[from.x] | first[middle] | first[to.x] | between[from.x] |
                       between[middle] | between[to.x] | last[from.x] | last[middle] | last[to.x];
    return to.x - from.x < 3 && to.y - from.y < 3 && !(ground & GROUND_WALL);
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

/* The same goes for a piece, if one other piece or a tile covers the whole of that side. */
static bool is_covered_piece(const struct terrain *terrain, rkt_box piece, rkt_touch touch) {
    const rkt_box moved = {rkt_add(piece.min, touch.normal), rkt_add(piece.max, touch.normal)};
    const rkt_box beside = {{touch.normal.x > 0 ? piece.max.x : moved.min.x,
                             touch.normal.y > 0 ? piece.max.y : moved.min.y},
                            {touch.normal.x < 0 ? piece.min.x : moved.max.x,
                             touch.normal.y < 0 ? piece.min.y : moved.max.y}};
    const struct tile_xy tile = terrain_tile(terrain, rkt_box_centre(beside));
    bool is_covered = terrain_at(terrain, tile) & GROUND_WALL;
    const struct wall_piece *other = terrain_first_piece(terrain, tile);
    for (; other && !is_covered; other = terrain_next_piece(terrain, other)) {
        is_covered = encloses(other->box, beside);
    }
    return touch.depth == 0 && is_covered;
}

static void sweep_pieces(const struct terrain *terrain, rkt_box area, rkt_box box, rkt_vec motion,
                         rkt_touch *first) {
    const struct tile_xy from = terrain_tile(terrain, area.min);
    const struct tile_xy to = terrain_tile(terrain, area.max);
    for (struct tile_xy tile = from; tile.y <= to.y; tile.y++) {
        for (tile.x = from.x; tile.x <= to.x; tile.x++) {
            const struct wall_piece *piece = terrain_first_piece(terrain, tile);
            for (; piece; piece = terrain_next_piece(terrain, piece)) {
                rkt_touch touch;
                if (rkt_box_overlaps(area, piece->box) &&
                    rkt_box_sweep(box, motion, piece->box, &touch) && touch.time < first->time &&
                    !is_covered_piece(terrain, piece->box, touch)) {
                    *first = touch;
                }
            }
        }
    }
}

bool terrain_sweep(const struct terrain *terrain, rkt_box box, rkt_vec motion, rkt_touch *touch) {
    touch->time = INFINITY;
    if (terrain_is_plainly_open(terrain, box_along(box, motion, WALL_GAP))) {
        return false;
    }
    /* A long move is searched a stretch at a time, so that we look only at tiles near its line. */
    const float tiles =
        max_float(fabsf(motion.x) / terrain->tile_size.x, fabsf(motion.y) / terrain->tile_size.y);
    const int stretches = 1 + (int)(tiles / 2);
    const rkt_vec step = rkt_scale(motion, 1 / (float)stretches);
    const rkt_box first_area = box_along(box, step, WALL_GAP);
    for (int i = 0; i < stretches && touch->time * (float)stretches > (float)i; i++) {
        const rkt_vec offset = rkt_scale(step, (float)i);
        const rkt_box area = {rkt_add(first_area.min, offset), rkt_add(first_area.max, offset)};
        if (terrain_is_plainly_open(terrain, area)) {
            continue;
        }
        sweep_area(terrain, area, box, motion, touch);
        if (terrain_has_pieces(terrain)) {
            sweep_pieces(terrain, area, box, motion, touch);
        }
    }
    return touch->time <= 1;
}

bool terrain_is_clear(const struct terrain *terrain, rkt_vec from, rkt_vec to, float width) {
    const rkt_box box = rkt_box_around(from, rkt_xy(width / 2, width / 2));
    rkt_touch touch;
    return !terrain_sweep(terrain, box, rkt_sub(to, from), &touch);
}

bool terrain_shields(const struct terrain *terrain, rkt_vec from, rkt_box target) {
    return terrain_has_pieces(terrain) &&
           !terrain_is_clear(terrain, from, rkt_box_nearest(target, from), WALL_GAP) &&
           !terrain_is_clear(terrain, from, rkt_box_centre(target), WALL_GAP);
}
