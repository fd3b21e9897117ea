/* The walls that are shapes: objects that are marked as walls, and the shapes from Tiled's tile
 * collision editor, wherever their tiles are placed. */
#ifndef WALLS_H
#define WALLS_H

#include "loader.h"

/* Adds them to the terrain, once that has its size. Past a limit it warns and leaves out the rest,
 * since the map can still be looked at. */
bool walls_add_shapes(struct loader *loader);

#endif
