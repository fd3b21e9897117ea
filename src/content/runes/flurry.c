/* Flurry shows the dash callback, which comes as the dash begins: so the frost lands on whatever
 * the wizard is running from. */
#include "rune.h"

static const float RADIUS = 64;
static const float CHILL_SECONDS = 2.5F;

static void freeze(rkt_world *world, rkt_id wizard, void *user) {
    (void)user;
    rune_burst(world, &(struct burst){.source = wizard,
                                      .radius = RADIUS,
                                      .damage = 10 + 15 * rune_level_on(world, wizard),
                                      .cause = "frost",
                                      .status = "chilled",
                                      .seconds = CHILL_SECONDS});
    rune_flash(world, wizard, "flurry-ring", ICE_GLOW);
    sound_at(world, wizard, "frost");
}

static void quicken(rkt_traits *traits, void *user) {
    (void)user;
    traits->dash *= 1 + 0.15F * rune_level_on(traits->world, traits->wizard);
}

void add_flurry(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "flurry",
        .description = "Your dash leaves a ring of frost that chills, and comes back sooner.",
        .levels = {"25 damage, +15% dash", "40 damage, +30% dash", "55 damage, +45% dash"},
    };
    rkt_kind *flurry = rune_add(mod, def);
    rkt_on_dash(flurry, freeze, NULL);
    rkt_on_traits(flurry, quicken, NULL);
    rkt_add_sprite(mod, "flurry-ring");
    rkt_add_sound(mod, "frost");
}
