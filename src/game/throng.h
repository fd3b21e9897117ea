/* How monsters move: along walls as wizards do, never off a brink unless they are thrown, and out
 * of each other's way. */
#ifndef THRONG_H
#define THRONG_H

struct game;

void throng_install(struct game *game);
void throng_move(struct game *game);

#endif
