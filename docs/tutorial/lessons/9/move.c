/* Moves a box without letting it into a wall. */
#include "arena.h"

static bool try_step(struct box *box, struct vec step) {
    const struct box moved = {vec_add(box->centre, step), box->half};
    if (arena_blocks(moved)) {
        return false;
    }
    *box = moved;
    return true;
}

bool arena_move(struct box *box, struct vec step) {
    const bool went_across = try_step(box, vec(step.x, 0));
    const bool went_down = try_step(box, vec(0, step.y));
    return !went_across || !went_down;
}

#define LONGEST_HOP 4.0F /* pixels */

bool arena_fly(struct box *box, struct vec step) {
    const int hops = 1 + (int)(vec_length(step) / LONGEST_HOP);
    for (int i = 0; i < hops; i++) {
        if (!try_step(box, vec_scale(step, 1 / (float)hops))) {
            return true;
        }
    }
    return false;
}
