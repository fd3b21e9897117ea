/* How a map's author says what is a wall, lava, a pit or a spawn point: by a name, a class, a
 * property, or a class's default. Every game has its own words, so we know the usual ones. */
#ifndef MARKS_H
#define MARKS_H

#include "loader.h"

/* What `first` says, and for whatever it doesn't mention, what `second` says. */
struct marks marks_over(struct marks first, struct marks second);

struct marks marks_of_property(const char *name, const char *value);

/* Of a layer, a tile or an object, which may be NULL. A property counts for more than its class's
 * default, and that for more than a name. */
struct marks marks_of(const xmlNode *node);

/* The same, and a layer in a group of walls is walls too. */
struct marks marks_of_layer(const xmlNode *layer);

/* Whether a shape that was drawn in the tile collision editor is meant to block. */
bool marks_shape_blocks(const xmlNode *shape);

bool marks_names_spawn(const char *name);

/* Warns if the element looks as if it is about walls, but makes none. True if it did. */
bool marks_warn_if_missed(const xmlNode *node);

#endif
