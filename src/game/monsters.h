/* Going on foot: how monsters find their prey and move in a crowd, and the few steps that they
 * share with wizards. <rocketmancer/monsters.h> has the orders that a mod can give. */
#ifndef MONSTERS_H
#define MONSTERS_H

#include "actors.h"

void monsters_install(struct game *game);

/* Lists the props that stand in the way, in game->solids, and then moves the monsters. */
void monsters_move(struct game *game);

/* Forgets every path, as when the arena has changed. */
void monsters_forget_paths(struct game *game);

/* The part of a prop's box that blocks the way. */
rkt_box props_solid_part(rkt_box box);

/* Where a walker stands. If a mod has teleported it into a wall, it comes out. */
rkt_vec walker_footing(struct game *game, struct actor *actor);

/* The rules steer a walker through these three, which give way to a mod that has set its velocity
 * or its facing since they last ran. Such a velocity takes the place of this tick's walk, and then
 * fades as a throw does; the first says whether there was one. */
bool walker_obey_velocity(struct game *game, struct actor *actor);
void walker_step(struct game *game, struct actor *actor, rkt_vec from, rkt_vec to);
void walker_face(struct game *game, rkt_id id, float facing);

#endif
