/* Anchor notes the time in the fire callback, and the traits callback charges for it. */
#include "rune.h"

static const float HELD_SPEED = 0.5F;
static const float LINGER_SECONDS = 0.1F;

/* The state holds when the wizard will be free to move again. */
static void drop_anchor(rkt_volley *volley, void *user) {
    (void)user;
    rkt_world *world = volley->world;
    float *free_at = rkt_state(world, volley->wizard);
    *free_at = rune_clock(world) + rune_reload(world, volley->wizard) / 2 + LINGER_SECONDS;
    if (rune_is_ready(world, volley->wizard, 0.5F)) {
        rune_flash(world, volley->wizard, "anchor-chain", 0);
    }
}

static void weigh_down(rkt_traits *traits, void *user) {
    (void)user;
    const float *free_at = rkt_state(traits->world, traits->wizard);
    traits->fire_rate += 0.6F + 0.4F * rune_level_on(traits->world, traits->wizard);
    if (rune_clock(traits->world) < *free_at) {
        traits->speed *= HELD_SPEED;
        traits->dash = 0;
    }
}

void add_anchor(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "anchor",
        .description = "You fire far faster, but crawl and regain no dash while you do.",
        .tags = "cursed",
        .levels = {"2 times as fast", "2.4 times as fast", "2.8 times as fast"},
    };
    rkt_kind *anchor = rune_add(mod, def);
    rkt_on_fire(anchor, drop_anchor, NULL);
    rkt_on_traits(anchor, weigh_down, NULL);
    rkt_add_sprite(mod, "anchor-chain");
}
