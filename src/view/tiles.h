/* Paints the ground of the arena, and lights its torches and its lava. Where a map draws nothing,
 * plain colours stand in for its walls, lava and floor. */
#ifndef TILES_H
#define TILES_H

#include "arena.h"
#include "image.h"
#include "lights.h"
#include "problem.h"
#include "stage.h"

/* Trimmed to its ink, since most of an ornament or a shadow is clear. */
struct tile_picture {
    struct image image;
    struct point offset;
};

/* The images of an arena, decoded and cut into tiles. */
struct tiles {
    ARRAY(struct image) pages;     /* one for each image of the scenery */
    struct tile_picture *pictures; /* one for each tile */
    rkt_vec *overhangs;            /* for each layer, how far its tiles stick out of their cells */
    bool needs_stand_ins;          /* the map leaves a wall or lava, or everything, undrawn */
};

/* `tiles` must start out zeroed, and be freed even if this fails. */
bool tiles_load(struct tiles *tiles, const struct arena *arena, struct problem *problem);
void tiles_free(struct tiles *tiles);

/* Paints the layers of an arena as Tiled shows them: tiles, tiles that are placed as objects, and
 * images. Only the cells near the canvas are looked at, so the size of the map costs nothing.
 *
 * `lights` may be NULL. A map can pile vast tiles on every cell, so once the canvas has been
 * covered many times over this gives up, and is false. */
bool tile_layers_paint(const struct tiles *tiles, const struct stage *stage, struct lights *lights);

/* The same, over the stand-ins. */
void tiles_paint(const struct tiles *tiles, const struct stage *stage, struct lights *lights);

/* Tints all that blocks, whether or not the map draws anything there. */
void tiles_paint_walls(const struct stage *stage);

/* Fills in a stencil with ones where the canvas shows plain floor, and zeros elsewhere. */
void tiles_mark_floor(const struct stage *stage, uint8_t *stencil);

#endif
