/* Turns a map's objects into spawn points, props, pickups, teleporters and jump pads. One that
 * can't work is left out with a warning, so that a map that is half finished can still be tried. */
#ifndef PLACEMENTS_H
#define PLACEMENTS_H

#include "loader.h"

/* The terrain must be complete. */
bool placements_read(struct loader *loader);

#endif
