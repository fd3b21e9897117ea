/* The phoenix shows an on-die callback that hands its state on. It explodes as a rocket does, and
 * rises from its own blast to swoop again. */
#include "weapons/weapon.h"

enum {
    REBIRTHS = 2
};

static const float BLAST_RADIUS = 48;
static const float HUNT_RADIUS = 200;
static const float TURN_PER_TICK = 0.13F; /* radians */
static const float CLIMB_SECONDS = 0.12F; /* it flies clear before it turns */
static const float REBORN_POWER = 0.85F;

static void rise_again(const rkt_death *death, void *user) {
    (void)user;
    rkt_world *world = death->world;
    rkt_blast(world,
              &(rkt_blast_def){
                  .source = death->id, .radius = BLAST_RADIUS, .damage = 55, .knockback = 40});
    const int lives = *(const int *)rkt_state(world, death->id);
    if (lives < REBIRTHS &&
        rkt_nearest(world, &(rkt_query){.from = death->id, .radius = HUNT_RADIUS})) {
        const float back = rkt_angle(death->velocity) + RKT_PI + (rkt_random(world) - 0.5F);
        const rkt_id reborn = rkt_spawn_child(world, &(rkt_child_def){.parent = death->id,
                                                                      .kind = "phoenix-reborn",
                                                                      .angle = back,
                                                                      .power = REBORN_POWER});
        *(int *)rkt_state(world, reborn) = lives + 1;
    }
}

static void swoop(rkt_world *world, rkt_id bird, void *user) {
    (void)user;
    if (rkt_age(world, bird) > CLIMB_SECONDS) {
        const rkt_id prey = rkt_nearest(world, &(rkt_query){.from = bird, .radius = HUNT_RADIUS});
        weapon_steer(world, bird, prey, TURN_PER_TICK);
    }
}

static rkt_kind *make_immortal(rkt_kind *bird) {
    rkt_on_die(bird, rise_again, NULL);
    rkt_on_modify_damage(bird, weapon_spare_own_wizard, NULL);
    return bird;
}

void add_phoenix(rkt_mod *mod) {
    rkt_weapon_def def = {
        .name = "phoenix",
        .description = "Rises twice from its own blast, and never burns you.",
        .tags = "special fuses:rocket+ignite",
        .ammo = 15,
        .cooldown = 0.7F,
        .speed = 270,
        .size = 8,
        .damage = 55,
        .knockback = 80,
        .cause = "fire",
        .sprite = "shot-phoenix",
        .trail = "trail-phoenix",
        .icon = "icon-phoenix",
        .held = "held-phoenix",
        .sound = "phoenix",
        .death_animation = "phoenix-blaze",
        .death_sound = "explosion",
        .glow = 0xFFB040,
    };
    make_immortal(rkt_add_weapon(mod, &def));
    def.name = "phoenix-reborn";
    def.tags = NULL;
    def.range = 360;
    rkt_on_tick(make_immortal(rkt_add_kind(mod, &def)), swoop, NULL);
    rkt_add_sprite(mod, "card-phoenix");
}
