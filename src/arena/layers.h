/* Layers of tiles, of objects and of one image. Groups are flattened: each layer gets the offset,
 * tint, opacity and visibility of all the groups that it is in. */
#ifndef LAYERS_H
#define LAYERS_H

#include "loader.h"

enum {
    MAX_SIDE_TILES = 2048
};

/* Adds all the map's layers to the scenery, still in Tiled's coordinates. */
bool layers_read(const xmlNode *map);

/* The tint of something that is drawn with this opacity. */
uint32_t tint_of_opacity(float opacity);

/* The smallest area that holds both. An empty area adds nothing. */
struct area area_joined(struct area a, struct area b);

#endif
