/* Turns a map's objects into the arena's: each with a class, a shape, properties and a target.
 * What a class means is not the loader's business. An object that can't work is left out with a
 * warning, so that a map that is half finished can still be tried. */
#ifndef OBJECTS_H
#define OBJECTS_H

#include "loader.h"

/* The first pass: finds where each object of an <objectgroup> is, and adds those that are tiles to
 * the scenery. */
bool objects_read_layer(const xmlNode *group, struct layer *layer);

/* The second, once the terrain is complete and every object that a "to" could name is known. */
bool objects_add_to_arena(struct loader *loader);

/* The child that says what shape it is, or NULL for a rectangle or a tile. */
const xmlNode *objects_shape(const struct object *object);

/* Reads the next of a polygon's points, which are like "0,0 16,0 16,8", and moves `*text` past it.
 */
bool objects_read_point(const char **text, rkt_vec *point);

#endif
