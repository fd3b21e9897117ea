/* Crates and barrels: they stand in the way until they are broken, and a barrel then explodes.
 * A dummy, on the range, only stands there to be shot. */
#ifndef PROPS_H
#define PROPS_H

#include <rocketmancer/geometry.h>

struct game;

#define BARREL_BLAST_RADIUS 48.0F

void props_install(struct game *game);

/* The part of a prop's box that blocks the way. */
rkt_box props_solid_part(rkt_box box);

/* Fills game->solids, for movement. */
void props_list_solids(struct game *game);

#endif
