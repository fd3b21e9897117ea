/* Props stand in the way of whatever goes on foot. */
#ifndef SOLIDS_H
#define SOLIDS_H

#include "movement.h"

struct game;

/* The part of a prop's box that blocks the way. */
rkt_box props_solid_part(rkt_box box);

/* The solid parts of the living props that are in an area, or just beside it, in no order. They
 * are good until the next call. */
box_array solids_in(const struct game *game, rkt_box area);

#endif
