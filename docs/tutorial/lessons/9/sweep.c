/* Swept AABB, by the slab test. */
#include "sweep.h"

struct vec path_point(const struct entity *entity, float time) {
    const struct vec move = vec_sub(entity->box.centre, entity->from);
    return vec_add(entity->from, vec_scale(move, time));
}

/* A part of a move. It is empty unless `enter` is less than `leave`. */
struct span {
    float enter, leave;
};

/* When two boxes overlap on one axis. */
static struct span overlap_times(float gap, float reach, float move) {
    if (move == 0) {
        return fabsf(gap) < reach ? (struct span){0, 1} : (struct span){0, 0};
    }
    const float one = (gap - reach) / move;
    const float other = (gap + reach) / move;
    const struct span whole = {fminf(one, other), fmaxf(one, other)};
    return (struct span){fmaxf(whole.enter, 0), fminf(whole.leave, 1)};
}

float time_of_impact(const struct entity *shot, const struct entity *target) {
    const struct vec gap = vec_sub(target->box.centre, shot->from);
    const struct vec reach = vec_add(shot->box.half, target->box.half);
    const struct vec move = vec_sub(shot->box.centre, shot->from);
    const struct span x = overlap_times(gap.x, reach.x, move.x);
    const struct span y = overlap_times(gap.y, reach.y, move.y);
    const float enter = fmaxf(x.enter, y.enter);
    const float leave = fminf(x.leave, y.leave);
    return enter < leave ? enter : MISSED;
}

static void sweep_shot(struct world *world, struct entity *shot, struct pairs *found) {
    for (int i = 0; i < world->count; i++) {
        struct entity *target = &world->entities[i];
        if (target->alive && !target->kind->flies && can_meet(shot->kind, target->kind)) {
            found->box_tests++;
            struct pair pair = pair_of(shot, target);
            pair.time = time_of_impact(shot, target);
            if (pair.time < MISSED) {
                add_pair(found, pair);
            }
        }
    }
}

void add_swept_pairs(struct world *world, struct pairs *found) {
    for (int i = 0; i < world->count; i++) {
        if (world->entities[i].alive && world->entities[i].kind->flies) {
            sweep_shot(world, &world->entities[i], found);
        }
    }
}
