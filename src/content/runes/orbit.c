/* Orbit shows the traits callback as a wizard's own tick. Its blades are shots that never fly: they
 * are moved by hand, and each time that one comes round to an enemy is a new hit. */
#include "rune.h"

static const float RADIUS = 32;
static const float RADIANS_A_SECOND = 4.5F;

struct ring {
    rkt_id blades[1 + RKT_MAX_LEVEL];
    float renew_at;
};

/* A wall pushes a blade inward. One that is no longer put in its place soon vanishes. */
static void place(rkt_world *world, rkt_id blade, rkt_vec centre, float angle) {
    rkt_vec offset = rkt_polar(angle, RADIUS);
    for (int i = 0; i < 8 && !rkt_is_clear(world, centre, rkt_add(centre, offset), 2); i++) {
        offset = rkt_scale(offset, 0.7F);
    }
    rkt_teleport(world, blade, rkt_add(centre, offset));
    rkt_set_lifetime(world, blade, 0.05F);
}

static void spin(rkt_world *world, rkt_id bearer, void *user) {
    (void)user;
    const bool is_elite =
        rkt_layer_of(world, bearer) == RKT_MONSTER && is_elite_or_its_shot(world, bearer);
    if (!is_elite && rkt_layer_of(world, bearer) != RKT_WIZARD) {
        return;
    }
    struct ring *ring = rkt_state(world, bearer);
    /* New blades take up new runes. They wait for a lull, so that no cut is lost or doubled. */
    const bool renews = rune_clock(world) >= ring->renew_at &&
                        !rkt_nearest(world, &(rkt_query){.from = bearer, .radius = 2 * RADIUS});
    ring->renew_at = renews ? rune_clock(world) + 1 : ring->renew_at;
    const int count = 1 + rkt_level(world, bearer);
    const float turned = RADIANS_A_SECOND * rune_clock(world) * (is_elite ? 0.5F : 1);
    for (int i = 0; i < count; i++) {
        if (renews || !rkt_alive(world, ring->blades[i])) {
            rkt_remove(world, ring->blades[i]);
            const rkt_child_def blade = {
                .parent = bearer, .kind = "orbit-blade", .power = is_elite ? 0.3F : 1};
            ring->blades[i] = rkt_spawn_child(world, &blade);
        }
        place(world, ring->blades[i], rkt_position(world, bearer),
              turned + 2 * RKT_PI * (float)i / (float)count);
    }
}

static void on_traits(rkt_traits *traits, void *user) {
    if (rkt_this_match(traits->world).stage == RKT_PLAYING) {
        spin(traits->world, traits->wizard, user);
    }
}

void add_orbit(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "orbit",
        .description = "Blades circle you, and carry all your other runes.",
        .tags = "rare elite",
        .levels = {"2 blades, 25 damage", "3 blades, 25 damage", "4 blades, 25 damage"},
    };
    const rkt_kind_def blade = {
        .name = "orbit-blade", .size = 16, .damage = 25, .pierces = true, .sprite = "orbit-blade"};
    rkt_kind *orbit = rune_add(mod, def);
    rkt_on_traits(orbit, on_traits, NULL);
    rkt_on_tick(orbit, spin, NULL);
    rune_add_hostile_look(mod, rune_add_shot(mod, &blade), blade.name);
}
