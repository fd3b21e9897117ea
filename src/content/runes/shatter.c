/* Shatter spends a status from the hit callback, by applying it again for no time at all. */
#include "rune.h"

static const float CHILL_EVERY_SECONDS = 1;
static const float CHILL_SECONDS = 3;
static const float SHATTERS_A_SECOND = 2;
static const float RADIUS = 36;

static void crack(rkt_hit *hit, void *user) {
    (void)user;
    rkt_world *world = hit->world;
    if (hit->damage == 0 || !rkt_is_enemy(world, hit->shot, hit->target)) {
        return;
    }
    if (!rkt_has_status(world, hit->target, "chilled")) {
        if (rune_is_ready(world, hit->shot, CHILL_EVERY_SECONDS)) {
            rkt_apply_status(world, hit->target, "chilled", CHILL_SECONDS, hit->shot);
        }
    } else if (rune_keeps_pace(world, hit->shot, SHATTERS_A_SECOND)) {
        const rkt_vec here = rkt_position(world, hit->target);
        rune_burst(world, &(struct burst){.source = hit->shot,
                                          .position = here,
                                          .radius = RADIUS,
                                          .damage = 10 + 20 * rune_level_on(world, hit->shot),
                                          .cause = "frost",
                                          .status = "chilled",
                                          .seconds = CHILL_SECONDS});
        rkt_apply_status(world, hit->target, "chilled", 0, hit->shot);
        rkt_effect(world, &(rkt_effect_def){.position = here,
                                            .sprite = "shatter-burst",
                                            .sound = "ice-shatter",
                                            .glow = ICE_GLOW});
    }
}

void add_shatter(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "shatter",
        .description = "One hit a second chills. Hit the chilled, and the ice bursts over others.",
        .tags = "rare",
        .levels = {"Bursts of 30", "Bursts of 50", "Bursts of 70"},
    };
    rkt_on_hit(rune_add(mod, def), crack, NULL);
    rkt_add_sprite(mod, "shatter-burst");
    rkt_add_sound(mod, "ice-shatter");
}
