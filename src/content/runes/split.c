/* Split forks a shot soon after it is fired. The children inherit every other rune, but never the
 * one that made them, so they do not split again. */
#include "rune.h"

static const float DELAY_SECONDS = 0.1F;
static const float FORK_RADIANS = 0.26F;
static const float CHILD_POWER = 0.3F;
static const float FORKS_PER_RELOAD = 5; /* enough for a shot and all its echoes */

static void fork_shot(rkt_world *world, rkt_id shot, void *user) {
    (void)user;
    const rkt_vec velocity = rkt_velocity(world, shot);
    const float heading = rkt_length(velocity) > 0 ? rkt_angle(velocity) : rkt_facing(world, shot);
    for (int pair = 1; pair <= rkt_level(world, shot); pair++) {
        for (int side = -1; side <= 1; side += 2) {
            const float angle = heading + FORK_RADIANS * (float)(side * pair);
            rkt_spawn_child(world,
                            &(rkt_child_def){.parent = shot, .angle = angle, .power = CHILD_POWER});
        }
    }
}

static void on_spawn(rkt_world *world, rkt_id shot, void *user) {
    /* Only the weapon's own shot: not its bomblets, or the fires that it leaves. */
    if (!rune_takes_shot(world, shot, FORKS_PER_RELOAD)) {
        return;
    }
    /* Lightning is over as soon as it starts, and forks from where it ended. */
    if (!rkt_after(world, shot, DELAY_SECONDS, fork_shot, NULL)) {
        fork_shot(world, shot, user);
    }
}

void add_split(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "split",
        .description = "Your shots fork into weaker ones.",
        .levels = {"2 forks at 30%", "4 forks at 30%", "6 forks at 30%"},
    };
    rkt_on_spawn(rune_add(mod, def), on_spawn, NULL);
}
