/* Haunt spawns from the kill callback. A spirit's kill is its wizard's too, and raises more, so
 * only the rune's pace keeps a horde from becoming a horde of spirits. */
#include "rune.h"

static const float KILLS_A_SECOND = 3;
static const float TURN_PER_TICK = 0.14F; /* radians */

static void raise_spirits(const rkt_kill_event *kill, void *user) {
    (void)user;
    rkt_world *world = kill->world;
    if (is_listeners_kill(kill) && rkt_ground_at(world, kill->position) != RKT_SOLID &&
        rune_keeps_pace(world, kill->listener, KILLS_A_SECOND)) {
        const rkt_child_def spirit = {.parent = kill->listener,
                                      .kind = "haunt-spirit",
                                      .position = kill->position,
                                      .angle = 2 * RKT_PI * rkt_random(world)};
        rune_ring(world, spirit, rkt_level(world, kill->listener));
    }
}

static void hunt(rkt_world *world, rkt_id spirit, void *user) {
    (void)user;
    rkt_id *prey = rkt_state(world, spirit);
    if (!rkt_alive(world, *prey) && (rkt_tick(world) + rkt_serial(spirit)) % 6 == 0) {
        *prey = rkt_nearest(world, &(rkt_query){.from = spirit, .radius = 260});
    }
    /* With nobody to go for, it circles and waits. */
    const rkt_vec velocity = rkt_velocity(world, spirit);
    const float heading =
        rkt_alive(world, *prey) ? angle_between(world, spirit, *prey) : rkt_angle(velocity) + 1;
    rkt_set_velocity(world, spirit, rkt_steer(velocity, rkt_polar(heading, 1), TURN_PER_TICK));
}

static void glide(rkt_wall *wall, void *user) {
    (void)user;
    wall->spent = false;
    wall->velocity = rkt_reflect(rkt_velocity(wall->world, wall->id), wall->normal);
}

void add_haunt(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "haunt",
        .description = "Those you kill rise as spirits, and hunt your enemies.",
        .tags = "rare",
        .levels = {"1 spirit, 30 damage", "2 spirits, 30 damage", "3 spirits, 30 damage"},
    };
    const rkt_kind_def spirit_def = {.name = "haunt-spirit",
                                     .size = 7,
                                     .speed = 170,
                                     .lifetime = 4,
                                     .damage = 30,
                                     .sprite = "shot-haunt",
                                     .death_animation = "rune-spark"};
    rkt_on_kill(rune_add(mod, def), raise_spirits, NULL);
    rkt_kind *spirit = rune_add_shot(mod, &spirit_def);
    rkt_on_tick(spirit, hunt, NULL);
    rkt_on_wall(spirit, glide, NULL);
}
