/* Aegis changes the amount in the hurt callback: to nothing. */
#include "rune.h"

static const float MEND_SECONDS[RKT_MAX_LEVEL] = {18, 12, 8};
static const float LEAST_BLOW = 4; /* it isn't wasted on a lick of flame */

/* The state holds when it will be whole again. */
static void block(rkt_harm *harm, void *user) {
    (void)user;
    rkt_world *world = harm->world;
    float *whole_at = rkt_state(world, harm->target);
    if (harm->amount >= LEAST_BLOW && rune_clock(world) >= *whole_at) {
        *whole_at = rune_clock(world) + MEND_SECONDS[rkt_level(world, harm->target) - 1];
        harm->amount = 0;
        rune_flash(world, harm->target, "aegis-break", GOLD_GLOW);
        sound_at(world, harm->target, "ward-shatter");
    }
}

/* A ring of sparks says that it is whole. */
static void gleam(rkt_traits *traits, void *user) {
    (void)user;
    rkt_world *world = traits->world;
    const float *whole_at = rkt_state(world, traits->wizard);
    if (rkt_tick(world) % 6 == 0 && rune_clock(world) >= *whole_at) {
        const rkt_vec spot =
            rkt_add(rkt_position(world, traits->wizard), rkt_polar(7 * rune_clock(world), 12));
        rkt_effect(world, &(rkt_effect_def){.position = spot, .sprite = "rune-spark"});
    }
}

void add_aegis(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "aegis",
        .description = "A shield takes one blow for you, and then mends.",
        .tags = "rare",
        .levels = {"Mends in 18 s", "Mends in 12 s", "Mends in 8 s"},
    };
    rkt_kind *aegis = rune_add(mod, def);
    rkt_on_hurt(aegis, block, NULL);
    rkt_on_traits(aegis, gleam, NULL);
    rkt_add_sprite(mod, "aegis-break");
    rkt_add_sprite(mod, "rune-spark");
    rkt_add_sound(mod, "ward-shatter");
}
