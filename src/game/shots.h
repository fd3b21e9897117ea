/* Shots: firing them, flying them, and what happens when one reaches something. */
#ifndef SHOTS_H
#define SHOTS_H

#include "arsenal.h"

void shots_install(struct game *game);

/* Fires along the facing of the wizard. */
void shots_fire(struct game *game, const rkt_weapon *weapon, const struct thing *wizard);

/* Puts one shot in the air. NULL if the world is full. */
struct thing *shots_launch(struct game *game, const rkt_weapon *weapon, rkt_vec position,
                           float angle, struct credit credit);

void shots_move(struct game *game);

#endif
