/* The ground, as a grid of tiles: which are walls, which lava and which pits.
 *
 * A wall that is off the grid fills only part of a tile, so a tile may also have a list of boxes
 * that block, which are its pieces. Every question about a point, a box or a move takes them in, so
 * whoever asks gets the same answer. An arena that keeps to the grid has no lists at all. */
#ifndef TERRAIN_H
#define TERRAIN_H

#include <rocketmancer/geometry.h>
#include <stdint.h>

#include "array.h"
#include "scalar.h"

enum ground {
    GROUND_WALL = 1 << 0,
    GROUND_LAVA = 1 << 1,
    GROUND_PIT = 1 << 2
};

/* Something that stops at a wall rests this far from it, so that rounding can't put it inside. */
#define WALL_GAP (1.0F / 64)

struct tile_xy {
    int x, y;
};

enum {
    TERRAIN_MAX_PIECES = 1 << 21,
    TERRAIN_MAX_PIECES_IN_TILE = 4096
};

struct wall_piece {
    rkt_box box;    /* in whole pixels, and within one tile */
    uint32_t next;  /* of the same tile, counting from 1; or zero */
    uint32_t count; /* this one and all that follow it */
};

struct terrain {
    int width, height; /* in tiles */
    rkt_vec tile_size;
    uint8_t *tiles;        /* row by row; each is a set of `enum ground`, and zero is plain floor */
    uint32_t *first_piece; /* for each tile, counting from 1; NULL until there is a piece */
    ARRAY(struct wall_piece) pieces;
};

void terrain_free(struct terrain *terrain);

/* Makes a wall of the part of the box that lies in this tile, which must be in the terrain. False
 * if memory runs out, or at one of the limits. */
bool terrain_add_wall(struct terrain *terrain, struct tile_xy tile, rkt_box box);

static inline bool terrain_has_pieces(const struct terrain *terrain) {
    return terrain->first_piece != NULL;
}

/* These two walk a tile's list, and give NULL at its end. */
const struct wall_piece *terrain_first_piece(const struct terrain *terrain, struct tile_xy tile);
const struct wall_piece *terrain_next_piece(const struct terrain *terrain,
                                            const struct wall_piece *piece);

bool terrain_is_in_piece(const struct terrain *terrain, rkt_vec point);

/* What the whole tile is, apart from its pieces. Beyond the edge it is all wall. */
static inline unsigned terrain_at(const struct terrain *terrain, struct tile_xy tile) {
    const bool inside =
        tile.x >= 0 && tile.y >= 0 && tile.x < terrain->width && tile.y < terrain->height;
    return inside ? terrain->tiles[tile.y * terrain->width + tile.x] : GROUND_WALL;
}

static inline struct tile_xy terrain_tile(const struct terrain *terrain, rkt_vec point) {
    return (struct tile_xy){floor_int(point.x / terrain->tile_size.x),
                            floor_int(point.y / terrain->tile_size.y)};
}

static inline unsigned terrain_under(const struct terrain *terrain, rkt_vec point) {
    const bool is_in_piece = terrain_has_pieces(terrain) && terrain_is_in_piece(terrain, point);
    return terrain_at(terrain, terrain_tile(terrain, point)) | (is_in_piece ? GROUND_WALL : 0U);
}

static inline rkt_box terrain_tile_box(const struct terrain *terrain, struct tile_xy tile) {
    const rkt_vec corner = {(float)tile.x * terrain->tile_size.x,
                            (float)tile.y * terrain->tile_size.y};
    return (rkt_box){corner, rkt_add(corner, terrain->tile_size)};
}

/* The nearest point that is well inside the same tile: its middle, unless the tile is large. */
rkt_vec terrain_well_inside(const struct terrain *terrain, rkt_vec point);

/* The point, if a square of this width fits there between the walls. Otherwise one close by where
 * it does, or the point again if there is none. */
rkt_vec terrain_find_room(const struct terrain *terrain, rkt_vec point, float width);

/* All the kinds of ground that a box overlaps. */
unsigned terrain_in_box(const struct terrain *terrain, rkt_box box);

/* All that a box covers as it slides by `motion`, and a margin round that. */
static inline rkt_box box_along(rkt_box box, rkt_vec motion, float margin) {
    return (rkt_box){
        {box.min.x + min_float(motion.x, 0) - margin, box.min.y + min_float(motion.y, 0) - margin},
        {box.max.x + max_float(motion.x, 0) + margin, box.max.y + max_float(motion.y, 0) + margin}};
}

/* A quick test, for the many moves that are short and in the open. If it is true, there is no wall
 * in the area. It is never true of one more than three tiles across, or if there are pieces. */
bool terrain_is_plainly_open(const struct terrain *terrain, rkt_box area);

/* Slides a box by `motion`. If a wall is in the way, fills in `touch` for the first one. */
bool terrain_sweep(const struct terrain *terrain, rkt_box box, rkt_vec motion, rkt_touch *touch);

/* Whether something `width` pixels wide could fly straight from one point to the other. */
bool terrain_is_clear(const struct terrain *terrain, rkt_vec from, rkt_vec to, float width);

/* Whether a wall that is off the grid hides `target` from a point. One may be so thin that a large
 * box which is stopped on one side overlaps whoever stands on the other. */
bool terrain_shields(const struct terrain *terrain, rkt_vec from, rkt_box target);

#endif
