/* How monsters find their prey and move in a crowd. <rocketmancer/monsters.h> has the orders that a
 * mod can give. */
#ifndef MONSTERS_H
#define MONSTERS_H

#include "actors.h"

void monsters_install(struct game *game);

void monsters_move(struct game *game);

/* Forgets every path, as when the arena has changed. */
void monsters_forget_paths(struct game *game);

#endif
