/* The sawblade shows on_wall, whose velocity says how it leaves the wall. It marks a line and rolls
 * down it, and then ricochets: one sidestep is not enough, so keep away from the walls. */
#include "monster.h"

static const float ROLL_FROM_PIXELS = 150;
static const float REV_SECONDS = 0.8F;
static const float ROLL_SPEED = 200;
static const float ROLL_SECONDS = 3;
static const float MARKED_PIXELS = 120;
static const float WOBBLE_SECONDS = 1.6F;
static const float REST_SECONDS = 1;
static const float FEELER_PIXELS = 9;

static bool is_wall_at(rkt_world *world, rkt_id saw, float across, float down) {
    return rkt_ground_at(world, rkt_add(rkt_position(world, saw), rkt_xy(across, down))) ==
           RKT_SOLID;
}

/* A walker's normal only points back the way that it came, so it feels for the wall itself. From a
 * corner or a prop it comes straight back. */
static void ricochet(rkt_wall *wall, void *user) {
    (void)user;
    rkt_world *world = wall->world;
    rkt_vec way = rkt_scale(wall->normal, -1);
    const bool beside = is_wall_at(world, wall->id, copysignf(FEELER_PIXELS, way.x), 0);
    const bool above_or_below = is_wall_at(world, wall->id, 0, copysignf(FEELER_PIXELS, way.y));
    if (beside == above_or_below) {
        way = wall->normal;
    } else {
        way = rkt_reflect(way, beside ? rkt_xy(1, 0) : rkt_xy(0, 1));
    }
    wall->velocity = rkt_scale(way, ROLL_SPEED);
    monster_of(world, wall->id)->aim = rkt_angle(way);
    rkt_turn_to(world, wall->id, rkt_angle(way));
    rkt_effect(world, &(rkt_effect_def){.position = rkt_position(world, wall->id),
                                        .sound = "clang",
                                        .glow = 0xFCAE3A});
}

static void steady(rkt_world *world, rkt_id saw, void *user) {
    (void)user;
    monster_rest(world, saw, REST_SECONDS);
}

static void wobble(rkt_world *world, rkt_id saw, void *user) {
    monster_take_stance(world, saw, STANCE_RECOVERING, "sawblade-wobble");
    rkt_after(world, saw, WOBBLE_SECONDS, steady, user);
}

/* One melee attack lasts the whole roll, so a wizard by a wall isn't cut again on the rebound. */
static void roll(rkt_world *world, rkt_id saw, void *user) {
    monster_take_stance(world, saw, STANCE_ATTACKING, "sawblade-roll");
    rkt_rush(world, saw, rkt_polar(monster_of(world, saw)->aim, ROLL_SPEED));
    rkt_turn_to(world, saw, monster_of(world, saw)->aim);
    monster_of(world, saw)->melee = rkt_melee(
        world,
        &(rkt_melee_def){.source = saw, .seconds = ROLL_SECONDS, .damage = 15, .knockback = 220});
    rkt_after(world, saw, ROLL_SECONDS, wobble, user);
}

static void trundle(rkt_world *world, rkt_id saw, void *user) {
    (void)user;
    struct prey prey;
    if (!monster_thinks(world, saw, &prey)) {
        return;
    }
    if (prey.distance < ROLL_FROM_PIXELS && monster_is_ready(world, saw) &&
        rkt_can_walk_to(world, saw, prey.position)) {
        monster_wind_up(world, saw, "sawblade-rev", prey.angle, REV_SECONDS, roll);
        monster_mark_line(world, saw, MARKED_PIXELS, ROLL_SPEED, REV_SECONDS);
        sound_at(world, saw, "sawblade-rev");
    } else {
        monster_approach(world, saw, 1);
    }
}

void add_sawblade(rkt_mod *mod) {
    const rkt_kind_def def = {
        .name = "sawblade",
        .description = "Rolls at you, and comes back off the walls.",
        .size = 15,
        .health = 400,
        .speed = 50,
        .knockback_scale = 0.4F,
        .wave = &(rkt_wave_def){.first = 6, .count = 2, .growth = 0.4F},
        .sprite = "sawblade",
        .icon = "icon-sawblade",
        .death_animation = "sawblade-death",
        .tags = "forge threat:6",
    };
    rkt_kind *saw = monster_add(mod, def);
    rkt_on_tick(saw, trundle, NULL);
    rkt_on_wall(saw, ricochet, NULL);
    rkt_add_sprite(mod, "sawblade-rev");
    rkt_add_sprite(mod, "sawblade-roll");
    rkt_add_sprite(mod, "sawblade-wobble");
    rkt_add_sound(mod, "sawblade-rev");
    rkt_add_sound(mod, "clang");
}
