/* Tilesets, whether inside a map or in a TSX file of their own. */
#ifndef TSX_H
#define TSX_H

#include "tiled_file.h"

/* Adds the <tileset> of a map to the arena, whose tile size must be known by now. */
bool tsx_load(const struct tiled_file *map, const xmlNode *node, struct arena *arena);

#endif
