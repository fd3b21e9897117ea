/* Barrage counts in the fire callback. A child of a wizard is a shot of the weapon in their hand.
 */
#include "rune.h"

enum {
    EVERY = 5
};

static const float GAP_RADIANS = 0.09F;

static void count_volley(rkt_volley *volley, void *user) {
    (void)user;
    rkt_world *world = volley->world;
    int *count = rkt_state(world, volley->wizard);
    if (++*count < EVERY ||
        !rune_is_ready(world, volley->wizard, rune_reload(world, volley->wizard))) {
        return;
    }
    *count = 0;
    for (int pair = 1; pair <= rkt_level(world, volley->wizard); pair++) {
        for (int side = -1; side <= 1; side += 2) {
            const float angle = volley->angle + GAP_RADIANS * (float)(side * pair);
            rkt_spawn_child(world, &(rkt_child_def){.kind = volley->weapon,
                                                    .parent = volley->wizard,
                                                    .angle = angle,
                                                    .power = volley->power});
        }
    }
    rune_flash(world, volley->wizard, NULL, GOLD_GLOW);
}

void add_barrage(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "barrage",
        .description = "Every fifth shot is a whole fan of them. Echoes count.",
        .levels = {"A fan of 3", "A fan of 5", "A fan of 7"},
    };
    rkt_on_fire(rune_add(mod, def), count_volley, NULL);
}
