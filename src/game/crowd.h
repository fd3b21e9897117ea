/* How monsters move: along walls as wizards do, never off a brink unless they are thrown, and out
 * of each other's way. */
#ifndef CROWD_H
#define CROWD_H

struct game;

void crowd_install(struct game *game);
void crowd_move(struct game *game);

#endif
