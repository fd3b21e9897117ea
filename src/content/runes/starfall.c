/* Starfall shows the cast callback. It hears of every wizard's spell, and needs to know none. */
#include "rune.h"

enum {
    CANDIDATES = 8
};

static const float SIGHT_RADIUS = 240;
static const float GAP_SECONDS = 0.14F;
static const float RADIUS = 24;
static const float DAMAGE = 40;
static const float DAMAGE_TO_WIZARDS = 5; /* for there is no dodging a star */

static void fall(rkt_world *world, rkt_id wizard, void *user) {
    (void)user;
    rkt_id near[CANDIDATES];
    const rkt_query sky = {.from = wizard, .radius = SIGHT_RADIUS, .through_walls = true};
    const int count = rkt_find(world, &sky, near, CANDIDATES);
    if (count == 0) {
        return;
    }
    const rkt_id victim = near[random_below(world, count)];
    const rkt_vec there = rkt_position(world, victim);
    const bool flares = rkt_has_status(world, victim, "burning");
    const float damage = rkt_layer_of(world, victim) == RKT_WIZARD ? DAMAGE_TO_WIZARDS : DAMAGE;
    rune_burst(world, &(struct burst){.source = wizard,
                                      .position = there,
                                      .radius = RADIUS,
                                      .damage = flares ? 2 * damage : damage,
                                      .cause = "blast"});
    if (flares) {
        rkt_apply_status(world, victim, "burning", 0, wizard);
    }
    rkt_effect(world, &(rkt_effect_def){.position = there,
                                        .sprite = "starfall-strike",
                                        .sound = "small-explosion",
                                        .glow = flares ? FIRE_GLOW : GOLD_GLOW});
}

static void call_stars(rkt_world *world, rkt_id wizard, void *user) {
    for (int star = 1; star <= 2 + 4 * rkt_level(world, wizard); star++) {
        rkt_after(world, wizard, GAP_SECONDS * (float)star, fall, user);
    }
}

void add_starfall(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "starfall",
        .description = "Your spell calls down stars: double on the burning, and 5 on a wizard.",
        .levels = {"6 stars, 40 damage", "10 stars, 40 damage", "14 stars, 40 damage"},
    };
    rkt_on_cast(rune_add(mod, def), call_stars, NULL);
    rkt_add_sprite(mod, "starfall-strike");
    rkt_add_sound(mod, "small-explosion");
}
