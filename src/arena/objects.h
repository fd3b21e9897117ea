/* Finds where each object is, and adds those that are tiles to the scenery. What they mean to the
 * game is for placements.h, once the whole map is known. */
#ifndef OBJECTS_H
#define OBJECTS_H

#include "loader.h"

bool objects_read(const xmlNode *group, struct layer *layer);

const char *object_name(const struct object *object);

/* Its class, or failing that its name. */
const char *object_role(const struct object *object);

/* NULL if it has none. */
const xmlNode *object_property(const struct object *object, const char *name);

#endif
