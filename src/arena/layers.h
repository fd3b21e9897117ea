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

/* Finds where each object is, and adds those that are tiles to the scenery. What they mean to the
 * game is for objects.h, once the whole map is known. */

const char *object_name(const struct object *object);

/* Its class, or failing that its name. */
const char *object_role(const struct object *object);

/* NULL if it has none. */
const xmlNode *object_property(const struct object *object, const char *name);

/* Works out the terrain from the layers: how far the map reaches, and which of its tiles are walls,
 * lava and pits. An infinite map is moved so that its top left corner is the world's origin. */

bool footprint_make(struct loader *loader);

#endif
