/* Mirage starts a timer from the dash callback, and the timer sets itself again. It belongs to the
 * double, so it stops by itself when that has gone. */
#include "rune.h"

static const float SIGHT_RADIUS = 240;

static void shoot(rkt_world *world, rkt_id ghost, void *user) {
    const rkt_id wizard = rkt_owner(world, ghost);
    if (!rkt_alive(world, wizard)) {
        return;
    }
    const rkt_id prey = rkt_nearest(world, &(rkt_query){.from = ghost, .radius = SIGHT_RADIUS});
    if (prey) {
        rkt_spawn_child(world,
                        &(rkt_child_def){.parent = wizard,
                                         .position = rkt_position(world, ghost),
                                         .angle = angle_between(world, ghost, prey),
                                         .power = 0.3F + 0.3F * rune_level_on(world, wizard)});
    }
    rkt_after(world, ghost, rune_reload(world, wizard), shoot, user);
}

/* There is one at a time, and the state says which. */
static void leave_double(rkt_world *world, rkt_id wizard, void *user) {
    rkt_id *ghost = rkt_state(world, wizard);
    rkt_remove(world, *ghost);
    *ghost = rkt_spawn_child(world, &(rkt_child_def){.parent = wizard, .kind = "mirage-double"});
    rkt_after(world, *ghost, 0.3F, shoot, user);
}

void add_mirage(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "mirage",
        .description = "Your dash leaves a double behind, which fires your weapon for 4 s.",
        .tags = "rare",
        .levels = {"At 60% power", "At 90% power", "At 120% power"},
    };
    const rkt_kind_def ghost = {.name = "mirage-double",
                                .layer = RKT_HAZARD,
                                .lifetime = 4,
                                .sprite = "mirage-double",
                                .pose = RKT_STANDING,
                                .glow = 0x305080};
    rkt_on_dash(rune_add(mod, def), leave_double, NULL);
    rkt_add_kind(mod, &ghost);
}
