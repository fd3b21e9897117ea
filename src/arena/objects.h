/* Turns a map's objects into the arena's: each with a class, a shape, properties and a target.
 * What a class means is not the loader's business. An object that can't work is left out with a
 * warning, so that a map that is half finished can still be tried. */
#ifndef OBJECTS_H
#define OBJECTS_H

#include "loader.h"

/* The terrain must be complete. */
bool objects_add_to_arena(struct loader *loader);

#endif
