/* The candle shows a status with a callback of its own. It hangs back and coats the monsters near
 * it in wax, which turns most of every blow, and wears off when the candle is out: shoot it first.
 */
#include "monster.h"

enum {
    MOST_WAXED = 6,
    NEIGHBOURS_TRIED = 48,
    WAX_TICKS = 24 /* from one coat to the next */
};

static const float WAX_REACH = 110;
static const float WAX_SECONDS = 0.5F;
static const float WAXED_SHARE = 0.25F; /* of the damage gets through */

static const float TOO_NEAR_PIXELS = 90;
static const float SPIT_FROM_PIXELS = 130;
static const float FLARE_SECONDS = 0.7F;
static const float SPARK_SPEED = 100;
static const float REST_SECONDS = 3.5F;

/* A status hears only of what its sufferer suffers. */
static void turn_blow(rkt_harm *harm, void *user) {
    (void)user;
    harm->amount *= WAXED_SHARE;
}

/* Two candles that waxed each other would leave nothing to shoot first, and a horde would use up
 * all the wax. */
static bool takes_wax(rkt_world *world, rkt_id candle, rkt_id other) {
    const char *kind = rkt_kind_name(world, other);
    return !rkt_is_enemy(world, candle, other) && !rkt_has_tag(world, kind, "support") &&
           !rkt_has_tag(world, kind, "boss") && !rkt_has_tag(world, kind, "horde");
}

static void wax_neighbours(rkt_world *world, rkt_id candle, void *user) {
    (void)user;
    if ((rkt_tick(world) + rkt_serial(candle)) % WAX_TICKS != 0) {
        return;
    }
    const rkt_query query = {.from = candle,
                             .radius = WAX_REACH,
                             .layers = RKT_LAYER_BIT(RKT_MONSTER),
                             .friends_too = true};
    rkt_id neighbours[NEIGHBOURS_TRIED];
    const int count = rkt_find(world, &query, neighbours, NEIGHBOURS_TRIED);
    for (int i = 0, waxed = 0; i < count && waxed < MOST_WAXED; i++) {
        if (takes_wax(world, candle, neighbours[i])) {
            waxed++;
            rkt_apply_status(world, neighbours[i], "waxed", WAX_SECONDS, candle);
            rkt_effect(world, &(rkt_effect_def){.position = rkt_position(world, candle),
                                                .to = rkt_position(world, neighbours[i]),
                                                .sprite = "beam-wax"});
        }
    }
}

static void spit(rkt_world *world, rkt_id candle, void *user) {
    (void)user;
    monster_aim(world, candle, SPARK_SPEED, 1);
    monster_shoot(world, candle, "candle-spark", 1, 0);
    monster_rest(world, candle, REST_SECONDS);
}

static void hang_back(rkt_world *world, rkt_id candle, void *user) {
    (void)user;
    struct prey prey;
    if (!monster_thinks(world, candle, &prey)) {
        return;
    }
    if (prey.distance < SPIT_FROM_PIXELS && monster_is_ready(world, candle) &&
        monster_can_see(world, candle, &prey)) {
        monster_wind_up(world, candle, "candle-flare", prey.angle, FLARE_SECONDS, spit);
        sound_at(world, candle, "candle-flare");
    } else {
        monster_keep_distance(world, candle, &prey, TOO_NEAR_PIXELS, SPIT_FROM_PIXELS);
    }
}

void add_candle(rkt_mod *mod) {
    const rkt_kind_def def = {
        .name = "candle",
        .description = "Shields the monsters near it with wax. Snuff it first.",
        .size = 11,
        .health = 130,
        .speed = 56,
        .knockback_scale = 0.8F,
        .wave = &(rkt_wave_def){.first = 4, .count = 2, .growth = 0.2F},
        .sprite = "candle",
        .glow = 0xC09030,
        .icon = "icon-candle",
        .death_animation = "candle-death",
        .tags = "library support threat:5",
    };
    const rkt_kind_def spark = {
        .name = "candle-spark",
        .size = 5,
        .speed = SPARK_SPEED,
        .range = 220,
        .damage = 8,
        .knockback = 40,
        .cause = "fire",
        .sprite = "shot-hex",
        .glow = HOSTILE_GLOW,
        .death_animation = "hex-fizzle",
    };
    rkt_kind *candle = monster_add(mod, def);
    rkt_on_tick(candle, wax_neighbours, NULL);
    rkt_on_tick(candle, hang_back, NULL);
    rkt_kind *waxed = rkt_add_status(mod, &(rkt_status_def){.name = "waxed", .sprite = "waxed"});
    rkt_on_modify_damage(waxed, turn_blow, NULL);
    rkt_add_kind(mod, &spark);
    rkt_add_sprite(mod, "candle-flare");
    rkt_add_sprite(mod, "beam-wax");
    rkt_add_sound(mod, "candle-flare");
}
