/* Paints the layers of an arena as Tiled shows them: tiles, tiles that are placed as objects, and
 * images. Only the cells near the canvas are looked at, so the size of the map costs nothing. */
#ifndef TILE_LAYERS_H
#define TILE_LAYERS_H

#include "lights.h"
#include "stage.h"
#include "tile_art.h"

/* `lights` may be NULL. A map can pile vast tiles on every cell, so once the canvas has been
 * covered many times over this gives up, and is false. */
bool tile_layers_paint(const struct tiles *tiles, const struct stage *stage, struct lights *lights);

#endif
