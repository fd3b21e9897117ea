/* Mania hears the cast callback, and its traits bring the next cast sooner. So it feeds every other
 * rune that waits for a spell. */
#include "rune.h"

static const float JAMMED_SECONDS = 1.2F;
static const float RADIUS = 64;

/* The state holds when the weapon will fire again. */
static void rave(rkt_world *world, rkt_id wizard, void *user) {
    (void)user;
    *(float *)rkt_state(world, wizard) = rune_clock(world) + JAMMED_SECONDS;
    rune_burst(
        world,
        &(struct burst){
            .source = wizard, .radius = RADIUS, .damage = 40, .shove = 220, .cause = "blast"});
    rune_flash(world, wizard, "mania-ring", SPIRIT_GLOW);
}

static void obsess(rkt_traits *traits, void *user) {
    (void)user;
    const float *jammed_until = rkt_state(traits->world, traits->wizard);
    traits->spell *= 1.5F + 0.5F * rune_level_on(traits->world, traits->wizard);
    if (rune_clock(traits->world) < *jammed_until) {
        traits->fire_rate = 0;
    }
}

void add_mania(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "mania",
        .description = "Your spell returns fast and bursts for 40, but jams your weapon 1.2 s.",
        .tags = "cursed",
        .levels = {"2 times as often", "2.5 times as often", "3 times as often"},
    };
    rkt_kind *mania = rune_add(mod, def);
    rkt_on_cast(mania, rave, NULL);
    rkt_on_traits(mania, obsess, NULL);
    rkt_add_sprite(mod, "mania-ring");
}
