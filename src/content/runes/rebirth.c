/* Rebirth cheats death in the hurt callback. A later callback may yet stop the blow, so it only
 * holds the wizard at one point of health, and a timer looks at what came of it. */
#include "rune.h"

static const float HEALTH_SHARE = 0.7F;

static void rise(rkt_world *world, rkt_id wizard, void *user) {
    (void)user;
    const int level = rkt_level(world, wizard);
    if (level == 0 || rkt_health(world, wizard) > 1) {
        return;
    }
    rkt_heal(world, wizard, HEALTH_SHARE * rkt_max_health(world, wizard) - 1);
    rune_burst(world, &(struct burst){.source = wizard,
                                      .radius = 110,
                                      .damage = 80,
                                      .shove = 300,
                                      .cause = "fire",
                                      .status = "burning",
                                      .seconds = 5});
    rune_flash(world, wizard, "rebirth-wings", FIRE_GLOW);
    sound_at(world, wizard, "revive");
    rkt_set_carried(world, wizard, "rebirth", level - 1);
}

static void cling_on(rkt_harm *harm, void *user) {
    const float spare = rkt_health(harm->world, harm->target) - 1;
    if (harm->amount > spare) {
        harm->amount = spare;
        rkt_after(harm->world, harm->target, 0, rise, user);
    }
}

void add_rebirth(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "rebirth",
        .description = "A killing blow spends a level of this, and you rise in a storm of fire.",
        .tags = "rare",
        .levels = {"1 life, at 70%", "2 lives, at 70%", "3 lives, at 70%"},
    };
    rkt_on_hurt(rune_add(mod, def), cling_on, NULL);
    rkt_add_sprite(mod, "rebirth-wings");
    rkt_add_sound(mod, "revive");
}
