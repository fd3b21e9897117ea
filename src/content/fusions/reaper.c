/* The reaper shows that a contact can begin again. It cuts through its victim, wheels round and
 * comes back, and each pass is a new hit. A pass that kills is free. */
#include "weapons/weapon.h"

enum {
    CUTS = 4
};

static const float SCENT_RADIUS = 220;
static const float TURN_PER_TICK = 0.17F; /* radians */
static const float FOLLOW_THROUGH_SECONDS = 0.16F;

struct reaper {
    int cuts;
    float turns_at; /* an age */
};

static void hunt(rkt_world *world, rkt_id id, void *user) {
    (void)user;
    const struct reaper *reaper = rkt_state(world, id);
    if (rkt_age(world, id) >= reaper->turns_at) {
        const rkt_id prey = rkt_nearest(world, &(rkt_query){.from = id, .radius = SCENT_RADIUS});
        weapon_steer(world, id, prey, TURN_PER_TICK);
    }
}

static void cut(rkt_hit *hit, void *user) {
    (void)user;
    if (hit->from_blast) {
        return;
    }
    struct reaper *reaper = rkt_state(hit->world, hit->shot);
    if (hit->damage < rkt_health(hit->world, hit->target)) {
        reaper->cuts++;
        reaper->turns_at = rkt_age(hit->world, hit->shot) + FOLLOW_THROUGH_SECONDS;
    }
    hit->spent = reaper->cuts >= CUTS;
    rkt_effect(hit->world, &(rkt_effect_def){.position = hit->touch.point, .sprite = "reaper-cut"});
}

static void glance_off(rkt_wall *wall, void *user) {
    (void)user;
    wall->spent = false;
    wall->velocity = rkt_reflect(rkt_velocity(wall->world, wall->id), wall->normal);
}

void add_reaper(rkt_mod *mod) {
    const rkt_weapon_def def = {
        .name = "reaper",
        .description = "A scythe that hunts, cuts, and wheels round to cut again.",
        .tags = "special fuses:skull+leech",
        .cooldown = 0.85F,
        .speed = 240,
        .lifetime = 3,
        .reach = 320,
        .size = 12,
        .damage = 38,
        .ammo = 8,
        .sprite = "shot-reaper",
        .trail = "trail-skull",
        .icon = "icon-reaper",
        .held = "held-reaper",
        .sound = "reaper",
        .death_animation = "skull-burst",
        .glow = 0xB060F0,
    };
    rkt_weapon *reaper = rkt_add_weapon(mod, &def);
    rkt_on_tick(reaper, hunt, NULL);
    rkt_on_hit(reaper, cut, NULL);
    rkt_on_wall(reaper, glance_off, NULL);
    rkt_on_modify_damage(reaper, weapon_halve_against_wizards, NULL);
    rkt_add_sprite(mod, "reaper-cut");
    rkt_add_sprite(mod, "card-reaper");
}
