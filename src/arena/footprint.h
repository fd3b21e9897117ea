/* Works out the terrain from the layers: how far the map reaches, and which of its tiles are walls,
 * lava and pits. An infinite map is moved so that its top left corner is the world's origin. */
#ifndef FOOTPRINT_H
#define FOOTPRINT_H

#include "loader.h"

bool footprint_make(struct loader *loader);

#endif
