/* Split forks a shot soon after it is fired. The children inherit every other rune, but never the
 * one that made them, so they do not split again. */
#include "content.h"

#include <string.h>

static const float DELAY_SECONDS = 0.1F;
static const float FORK_RADIANS = 0.26F;
static const float CHILD_POWER = 0.25F;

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
    if (strcmp(rkt_kind_name(world, shot), rkt_weapon_name(world, shot)) != 0) {
        return;
    }
    /* Lightning is over as soon as it starts, and forks from where it ended. */
    if (!rkt_after(world, shot, DELAY_SECONDS, fork_shot, NULL)) {
        fork_shot(world, shot, user);
    }
}

void add_split(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "split", .description = "Your shots fork into weaker ones.", .icon = "icon-split"};
    rkt_on_spawn(rkt_add_rune(mod, &def), on_spawn, NULL);
}
