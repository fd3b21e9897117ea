/* The bouncing orb shows the wall callback, and what the normal of a wall is for. */
#include "weapon.h"

enum {
    MOST_BOUNCES = 5
};

static const float BONUS_FOR_EACH_BOUNCE = 0.25F;
static const uint32_t GLOW = 0x70E050;

static void rebound(rkt_wall *wall, void *user) {
    (void)user;
    int *bounces = rkt_state(wall->world, wall->id);
    if (*bounces < MOST_BOUNCES) {
        ++*bounces;
        wall->spent = false;
        wall->velocity = rkt_reflect(rkt_velocity(wall->world, wall->id), wall->normal);
        rkt_effect(wall->world, &(rkt_effect_def){.position = rkt_position(wall->world, wall->id),
                                                  .sound = "bounce",
                                                  .glow = GLOW});
    }
}

static void hit_harder(rkt_hit *hit, void *user) {
    (void)user;
    const int *bounces = rkt_state(hit->world, hit->shot);
    hit->damage *= 1 + BONUS_FOR_EACH_BOUNCE * (float)*bounces;
}

void add_orb(rkt_mod *mod) {
    const rkt_weapon_def def = {
        .name = "orb",
        .description = "Bounces off walls, and hits harder after each one.",
        .cooldown = 0.42F,
        .speed = 250,
        .range = 900,
        .size = 8,
        .damage = 38,
        .knockback = 110,
        .ammo = 16,
        .sprite = "shot-orb",
        .trail = "trail-orb",
        .icon = "icon-orb",
        .held = "held-orb",
        .sound = "orb",
        .death_animation = "orb-pop",
        .death_sound = "orb-pop",
        .glow = GLOW,
    };
    rkt_weapon *orb = rkt_add_weapon(mod, &def);
    rkt_add_sound(mod, "bounce");
    rkt_on_wall(orb, rebound, NULL);
    rkt_on_hit(orb, hit_harder, NULL);
    rkt_on_hit(orb, weapon_pass_through_the_slain, NULL);
    rkt_add_sprite(mod, "card-orb");
}
