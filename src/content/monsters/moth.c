/* The moth shows one on_die setting off the next. It is folded from a page, and dies in a flame
 * that catches its neighbours: let the flock bunch up, and then shoot into it. */
#include "monster.h"

enum {
    NEIGHBOURS_CAUGHT = 2,
    MOST_LEAPS = 2, /* of one flame, or a single shot would burn the whole flock */
    NEIGHBOURS_TRIED = 6
};

static const float SWOOP_FROM_PIXELS = 64;
static const float SWOOP_SPEED = 190;
static const float SWOOP_SECONDS = 0.3F;
static const float CUT_REACH = 20;
static const float CUT_DAMAGE = 4;
static const float FLARE_SECONDS = 0.4F;
static const float REST_SECONDS = 1.4F;
static const float FLUTTER_RATE = 5;     /* radians a second */
static const float FLUTTER_SHARE = 0.6F; /* of its speed, more or less */
static const float FLAME_REACH = 18;

struct moth {
    struct monster monster;
    int leaps; /* that the flame had made when it caught this one */
};

/* Damage from the dead is their killer's, so the whole chain counts for whoever began it. */
static void spread_flame(const rkt_death *death, void *user) {
    (void)user;
    rkt_world *world = death->world;
    const int leaps = ((const struct moth *)rkt_state(world, death->id))->leaps;
    if (leaps == MOST_LEAPS || !death->killer) {
        return;
    }
    const rkt_query query = {.from = death->id,
                             .radius = FLAME_REACH,
                             .layers = RKT_LAYER_BIT(RKT_MONSTER),
                             .friends_too = true};
    rkt_id neighbours[NEIGHBOURS_TRIED];
    const int count = rkt_find(world, &query, neighbours, NEIGHBOURS_TRIED);
    for (int i = 0, caught = 0; i < count && caught < NEIGHBOURS_CAUGHT; i++) {
        const rkt_id other = neighbours[i];
        if (rkt_kind_of(world, other) == death->kind && rkt_health(world, other) > 0) {
            caught++;
            ((struct moth *)rkt_state(world, other))->leaps = leaps + 1;
            rkt_damage(world, &(rkt_damage_def){.source = death->id,
                                                .target = other,
                                                .amount = rkt_max_health(world, death->id),
                                                .cause = "fire"});
        }
    }
}

static void cut(rkt_world *world, rkt_id moth, void *user) {
    (void)user;
    monster_bite(world, moth, CUT_REACH, CUT_DAMAGE);
    monster_rest(world, moth, REST_SECONDS);
}

static void swoop(rkt_world *world, rkt_id moth, void *user) {
    (void)user;
    monster_aim(world, moth, SWOOP_SPEED, 1);
    monster_rush(world, moth, "moth-flare", SWOOP_SPEED, SWOOP_SECONDS, cut);
}

static void flutter(rkt_world *world, rkt_id moth, void *user) {
    (void)user;
    struct prey prey;
    if (!monster_thinks(world, moth, &prey)) {
        return;
    }
    if (prey.distance < SWOOP_FROM_PIXELS && monster_is_ready(world, moth)) {
        monster_wind_up(world, moth, "moth-flare", prey.angle, FLARE_SECONDS, swoop);
        sound_at(world, moth, "rustle");
    } else {
        const float phase = FLUTTER_RATE * rkt_age(world, moth) + (float)(rkt_serial(moth) % 7);
        monster_approach(world, moth, 1 + FLUTTER_SHARE * rkt_sin(phase));
    }
}

void add_moth(rkt_mod *mod) {
    const rkt_kind_def def = {
        .name = "moth",
        .description = "A page with wings. One that burns lights its neighbours.",
        .size = 7,
        .health = 18,
        .speed = 78,
        .knockback_scale = 1.3F,
        .fuse = 0.1F, /* so that the flame is seen to travel */
        .wave = &(rkt_wave_def){.first = 4, .count = 40, .growth = 10, .pack = 10},
        .sprite = "moth",
        .icon = "icon-moth",
        .death_animation = "moth-death",
        .tags = "library horde threat:0.4",
    };
    rkt_kind *moth = monster_add(mod, def);
    rkt_on_tick(moth, flutter, NULL);
    rkt_on_die(moth, spread_flame, NULL);
    rkt_add_sprite(mod, "moth-flare");
    rkt_add_sound(mod, "rustle");
}
