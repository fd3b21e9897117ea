/* Paints the ground of the arena, and lights its torches and its lava. Where a map draws nothing,
 * plain colours stand in for its walls, lava and floor. */
#ifndef TILES_H
#define TILES_H

#include "lights.h"
#include "stage.h"
#include "tile_art.h"

void tiles_paint(const struct tiles *tiles, const struct stage *stage, struct lights *lights);

/* Fills in a stencil with ones where the canvas shows plain floor, and zeros elsewhere. */
void tiles_mark_floor(const struct stage *stage, uint8_t *stencil);

#endif
