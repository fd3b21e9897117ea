/* Tests the whole path of whatever flies, so that it can't jump over anything. */
#ifndef SWEEP_H
#define SWEEP_H

#include "pairs.h"

/* A time is a fraction of the entity's last move, from 0 to 1. */
struct vec path_point(const struct entity *entity, float time);

#define MISSED 1.0F /* every hit comes before the very end of the move */

/* When the shot first touched the target, or MISSED. The target counts as standing still. */
float time_of_impact(const struct entity *shot, const struct entity *target);
void add_swept_pairs(struct world *world, struct pairs *found);

#endif
