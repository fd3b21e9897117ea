/* Shots: firing them, and what happens when one reaches a target. flight.h moves them. */
#ifndef SHOTS_H
#define SHOTS_H

#include "things.h"

void shots_install(struct game *game);

/* Runs the fire callbacks of the weapon that `origin` names, and launches what they leave. */
void shots_fire(struct game *game, const struct thing *wizard, struct origin origin);

/* Puts one shot of that weapon in the air. NULL if the world is full. */
struct thing *shots_launch(struct game *game, struct origin origin, rkt_vec position, float angle);

#endif
