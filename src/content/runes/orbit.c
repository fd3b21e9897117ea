/* Orbit shows the traits callback as a wizard's own tick. Its blades are shots that never fly: they
 * are moved by hand, and each time that one comes round to an enemy is a new hit. */
#include "rune.h"

static const float RADIUS = 32;
static const float RADIANS_A_SECOND = 4.5F;
static const float RENEW_SECONDS = 1; /* so that the blades take up each new rune */

struct blade {
    rkt_id bearer;
    float phase;
};

static void circle(rkt_world *world, rkt_id id, void *user) {
    (void)user;
    const struct blade *blade = rkt_state(world, id);
    if (!rkt_alive(world, blade->bearer) || rkt_age(world, id) >= RENEW_SECONDS) {
        rkt_remove(world, id);
        return;
    }
    const rkt_vec centre = rkt_position(world, blade->bearer);
    const float pace = rkt_side_of(world, id) == RKT_MONSTERS ? 0.5F : 1;
    const float angle = blade->phase + pace * RADIANS_A_SECOND * rune_clock(world);
    rkt_vec offset = rkt_polar(angle, RADIUS);
    for (int tries = 0; tries < 8 && !rkt_is_clear(world, centre, rkt_add(centre, offset), 2);
         tries++) {
        offset = rkt_scale(offset, 0.7F);
    }
    rkt_teleport(world, id, rkt_add(centre, offset));
}

static void keep_blades(rkt_world *world, rkt_id bearer, void *user) {
    const rkt_layer layer = rkt_layer_of(world, bearer);
    const bool is_elite = layer == RKT_MONSTER && rkt_side_of(world, bearer) == RKT_MONSTERS;
    float *renew_at = layer == RKT_WIZARD || is_elite ? rkt_state(world, bearer) : NULL;
    if (!renew_at || rune_clock(world) < *renew_at || rkt_this_match(world).stage != RKT_PLAYING) {
        return;
    }
    *renew_at = rune_clock(world) + RENEW_SECONDS;
    const int count = 1 + rkt_level(world, bearer);
    for (int i = 0; i < count; i++) {
        const rkt_id id = rkt_spawn_child(world, &(rkt_child_def){.parent = bearer,
                                                                  .kind = "orbit-blade",
                                                                  .power = is_elite ? 0.3F : 1});
        *(struct blade *)rkt_state(world, id) =
            (struct blade){bearer, 2 * RKT_PI * (float)i / (float)count};
        circle(world, id, user);
    }
}

static void on_traits(rkt_traits *traits, void *user) {
    keep_blades(traits->world, traits->wizard, user);
}

void add_orbit(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "orbit",
        .description = "Blades circle you, and carry all your other runes.",
        .tags = "rare elite",
        .levels = {"2 blades of 25", "3 blades of 25", "4 blades of 25"},
    };
    const rkt_kind_def blade = {
        .name = "orbit-blade", .size = 16, .damage = 25, .pierces = true, .sprite = "orbit-blade"};
    rkt_kind *orbit = rune_add(mod, def);
    rkt_on_traits(orbit, on_traits, NULL);
    rkt_on_tick(orbit, keep_blades, NULL);
    rkt_kind *blades = rune_add_shot(mod, &blade);
    rkt_on_tick(blades, circle, NULL);
    rune_add_hostile_look(mod, blades, blade.name);
}
