/* Paints the tile layers of the arena, and lights its torches and its lava. */
#ifndef TILES_H
#define TILES_H

#include "lights.h"
#include "stage.h"

struct tile_art {
    struct image page;
    struct frame *tiles; /* offsets are from the top left of the tile */
};

struct tiles {
    ARRAY(struct tile_art) sets; /* one for each tileset of the arena */
};

/* `tiles` must start out zeroed, and be freed even if this fails. */
bool tiles_load(struct tiles *tiles, const struct arena *arena, struct problem *problem);
void tiles_free(struct tiles *tiles);

void tiles_paint(const struct tiles *tiles, const struct stage *stage, struct lights *lights);

/* Paints a frame that lies flat, such as a scorch, on plain floor only: not on walls or pits. */
void tiles_paint_on_floor(const struct stage *stage, const struct sheet *sheet, int frame,
                          rkt_vec position, const struct brush *brush);

#endif
