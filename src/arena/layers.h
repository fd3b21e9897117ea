/* Layers of tiles, of objects and of one image, and the terrain that they add up to. Groups are
 * flattened: each layer gets the offset, tint, opacity and visibility of all the groups that it is
 * in. */
#ifndef LAYERS_H
#define LAYERS_H

#include "loader.h"

enum {
    MAX_SIDE_TILES = 2048
};

/* Adds all the map's layers to the scenery, still in Tiled's coordinates. */
bool layers_read(const xmlNode *map);

/* Works out how far the map reaches, and which of its tiles are walls, lava and pits. An infinite
 * map is moved so that its top left corner is the world's origin. */
bool layers_make_terrain(struct loader *loader);

#endif
