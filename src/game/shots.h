/* The ways to attack: a shot, a blast and a melee attack. Each is an entity, so each hits through a
 * named collision event, once for each contact. */
#ifndef SHOTS_H
#define SHOTS_H

#include "actors.h"

/* Walls stop only the middle of a big shot, or it couldn't be fired from beside one. */
#define WALL_CORE_PIXELS 10.0F

void shots_install(struct game *game);

/* From the middle of a volley to one of its shots. */
static inline float shots_fan_angle(int shot, int count, float spread) {
    return count > 1 ? ((float)shot / (float)(count - 1) - 0.5F) * spread : 0;
}

/* Runs the fire callbacks of the weapon that `origin` names, and launches what they leave. */
void shots_fire(struct game *game, const struct actor *wizard, struct origin origin);

/* Puts one shot of that weapon in the air. NULL if the world is full. */
struct actor *shots_launch(struct game *game, struct origin origin, rkt_vec position, float angle);

/* Moves everything that has a velocity and doesn't walk, straight on until it meets a wall. */
void shots_move(struct game *game);

/* ---- blasts.c ---- */

void blasts_install(struct game *game);

/* After all else has moved: brings each melee attack to its attacker, or ends it. */
void melee_follow(struct game *game);

#endif
