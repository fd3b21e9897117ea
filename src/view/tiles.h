/* Paints the tile layers of the arena, and lights its torches and its lava. */
#ifndef TILES_H
#define TILES_H

#include "lights.h"
#include "stage.h"

/* Trimmed to its ink, since most of an ornament or a shadow is clear. */
struct tile_picture {
    struct image image;
    struct point offset;
};

struct tile_art {
    struct image page;
    struct tile_picture *tiles;
};

struct tiles {
    ARRAY(struct tile_art) sets; /* one for each tileset of the arena */
};

/* `tiles` must start out zeroed, and be freed even if this fails. */
bool tiles_load(struct tiles *tiles, const struct arena *arena, struct problem *problem);
void tiles_free(struct tiles *tiles);

void tiles_paint(const struct tiles *tiles, const struct stage *stage, struct lights *lights);

/* Fills in a stencil with ones where the canvas shows plain floor, and zeros elsewhere. */
void tiles_mark_floor(const struct stage *stage, uint8_t *stencil);

#endif
