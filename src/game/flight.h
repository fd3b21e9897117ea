/* How shots, and whatever else a mod sets moving, fly straight on until they meet a wall. */
#ifndef FLIGHT_H
#define FLIGHT_H

struct game;

void flight_install(struct game *game);

/* Moves everything that has a velocity, except wizards and the game's own monsters. */
void flight_move(struct game *game);

#endif
