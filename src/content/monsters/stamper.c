/* The stamper shows on_hit calling a hit off. It is a steam hammer whose blow sends a ring across
 * the floor, with no gap to walk through. But the ring passes under a dash: dash through it. */
#include "monster.h"

enum {
    RING_PIECES = 48,
    RING_TICKS = 30
};

static const float STAMP_FROM_PIXELS = 100;
static const float RAISE_SECONDS = 0.9F;
static const float STUCK_SECONDS = 0.8F;
static const float REST_SECONDS = 2;

/* Several pieces of one ring reach a wizard, and only the first of them counts. */
static void pass_under(rkt_hit *hit, void *user) {
    (void)user;
    rkt_world *world = hit->world;
    if (hit->from_blast) {
        return;
    }
    const bool is_first = monster_takes_turn(world, hit->target, RING_TICKS);
    if (!is_first || rkt_is_dashing(world, hit->target) || rkt_is_airborne(world, hit->target)) {
        hit->damage = 0;
        hit->knockback = 0;
        hit->spent = false;
    }
}

static void pull_free(rkt_world *world, rkt_id stamper, void *user) {
    (void)user;
    monster_rest(world, stamper, REST_SECONDS);
}

static void stamp(rkt_world *world, rkt_id stamper, void *user) {
    monster_take_stance(world, stamper, STANCE_RECOVERING, "stamper-slam");
    monster_shoot(world, stamper, "stamper-wave", RING_PIECES, 2 * RKT_PI / RING_PIECES);
    sound_at(world, stamper, "golem-crash");
    rkt_after(world, stamper, STUCK_SECONDS, pull_free, user);
}

static void stomp_up(rkt_world *world, rkt_id stamper, void *user) {
    (void)user;
    struct prey prey;
    if (!monster_thinks(world, stamper, &prey)) {
        return;
    }
    if (prey.distance < STAMP_FROM_PIXELS && monster_is_ready(world, stamper) &&
        monster_can_see(world, stamper, &prey)) {
        monster_wind_up(world, stamper, "stamper-raise", prey.angle, RAISE_SECONDS, stamp);
        sound_at(world, stamper, "steam");
    } else {
        monster_keep_distance(world, stamper, &prey, 0, STAMP_FROM_PIXELS / 2);
    }
}

void add_stamper(rkt_mod *mod) {
    const rkt_kind_def def = {
        .name = "stamper",
        .description = "Its blow sends out a ring. Dash through it.",
        .size = 20,
        .health = 700,
        .speed = 38,
        .knockback_scale = 0.2F,
        .wave = &(rkt_wave_def){.first = 7, .count = 1, .growth = 0.3F},
        .sprite = "stamper",
        .icon = "icon-stamper",
        .death_animation = "stamper-death",
        .tags = "forge threat:9",
    };
    const rkt_kind_def wave = {
        .name = "stamper-wave",
        .size = 8,
        .speed = 115,
        .range = 135,
        .damage = 18,
        .knockback = 160,
        .sprite = "shot-quake",
        .death_animation = "quake-fade",
    };
    rkt_on_tick(monster_add(mod, def), stomp_up, NULL);
    rkt_on_hit(rkt_add_kind(mod, &wave), pass_under, NULL);
    rkt_add_sprite(mod, "stamper-raise");
    rkt_add_sprite(mod, "stamper-slam");
    rkt_add_sound(mod, "steam");
    rkt_add_sound(mod, "golem-crash");
}
