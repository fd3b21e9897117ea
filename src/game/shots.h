/* Shots: firing them, and what happens when one reaches a target. shots.h moves them. */
#ifndef SHOTS_H
#define SHOTS_H

#include "actors.h"

void shots_install(struct game *game);

/* Runs the fire callbacks of the weapon that `origin` names, and launches what they leave. */
void shots_fire(struct game *game, const struct actor *wizard, struct origin origin);

/* Puts one shot of that weapon in the air. NULL if the world is full. */
struct actor *shots_launch(struct game *game, struct origin origin, rkt_vec position, float angle);

/* How shots, and whatever else a mod sets moving, fly straight on until they meet a wall. */

struct game;

void flight_install(struct game *game);

/* Moves everything that has a velocity, except wizards and the game's own monsters. */
void flight_move(struct game *game);

#endif
