/* Seek adds a tick callback to whatever flies. */
#include "rune.h"

enum {
    LOOK_TICKS = 8 /* a search is dear, so between two the shot remembers its prey */
};

static const float TURN_PER_PIXEL = 0.006F; /* radians, for each level: so all shots curve alike */
static const float SIGHT_RADIUS = 150;
static const float TICKS_PER_SECOND = 60;
static const float INSTANT_SPEED = 2000;
static const float BONUS_PER_LEVEL = 0.15F;

static void curve(rkt_world *world, rkt_id shot, void *user) {
    (void)user;
    const rkt_vec velocity = rkt_velocity(world, shot);
    const float pixels = rkt_length(velocity) / TICKS_PER_SECOND;
    if (pixels == 0 || (rkt_side_of(world, shot) == RKT_MONSTERS && !is_flying_shot(world, shot))) {
        return;
    }
    rkt_id *prey = rkt_state(world, shot);
    if (lroundf(rkt_age(world, shot) * TICKS_PER_SECOND) % LOOK_TICKS == 1) {
        *prey = rkt_nearest(world, &(rkt_query){.from = shot, .radius = SIGHT_RADIUS});
    }
    if (rkt_alive(world, *prey)) {
        const rkt_vec toward = rkt_sub(rkt_position(world, *prey), rkt_position(world, shot));
        const float most = TURN_PER_PIXEL * pixels * rune_level_on(world, shot);
        rkt_set_velocity(world, shot, rkt_steer(velocity, toward, most));
    }
}

/* Lightning has no flight in which to curve, so it is aimed true as it starts. */
static void aim_true(rkt_volley *volley, void *user) {
    (void)user;
    rkt_world *world = volley->world;
    const rkt_id prey = rkt_definition(world, volley->weapon).speed > INSTANT_SPEED
                            ? rkt_nearest(world, &(rkt_query){.from = volley->wizard})
                            : 0;
    const float turn = rkt_turn_between(volley->angle, angle_between(world, volley->wizard, prey));
    volley->angle += prey && fabsf(turn) < 0.2F * rune_level_on(world, volley->wizard) ? turn : 0;
}

static void find_weak_spot(rkt_hit *hit, void *user) {
    (void)user;
    if (rkt_is_enemy(hit->world, hit->shot, hit->target)) {
        hit->damage *= 1 + BONUS_PER_LEVEL * rune_level_on(hit->world, hit->shot);
    }
}

void add_seek(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "seek",
        .description = "Your shots curve toward enemies, and find their weak spots.",
        .levels = {"Curves, +15% damage", "Swerves, +30% damage", "U-turns, +45% damage"},
    };
    rkt_kind *seek = rune_add(mod, def);
    rkt_on_tick(seek, curve, NULL);
    rkt_on_fire(seek, aim_true, NULL);
    rkt_on_hit(seek, find_weak_spot, NULL);
}
