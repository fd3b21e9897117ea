/* The singularity shows a query in a tick callback, for a reach that is far wider than its box. It
 * drifts, swallows shots, drags enemies along, and at last explodes. */
#include "weapons/weapon.h"

enum {
    MOST_CAUGHT = 64,
    GRIND_INTERVAL_TICKS = 15
};

static const float PULL_RADIUS = 72;
static const float PULL_PER_TICK = 16; /* pixels a second */
static const float SWALLOW_RADIUS = 36;

static void swallow_shots(rkt_world *world, rkt_id hole) {
    const rkt_query query = {
        .from = hole, .radius = SWALLOW_RADIUS, .layers = RKT_LAYER_BIT(RKT_SHOT)};
    rkt_id shots[MOST_CAUGHT];
    const int count = rkt_find(world, &query, shots, MOST_CAUGHT);
    for (int i = 0; i < count; i++) {
        rkt_remove(world, shots[i]);
    }
}

static void feed(rkt_world *world, rkt_id hole, void *user) {
    (void)user;
    swallow_shots(world, hole);
    rkt_id enemies[MOST_CAUGHT];
    const int count =
        rkt_find(world, &(rkt_query){.from = hole, .radius = PULL_RADIUS}, enemies, MOST_CAUGHT);
    for (int i = 0; i < count; i++) {
        weapon_pull(world, hole, enemies[i], PULL_PER_TICK);
        if (rkt_tick(world) % GRIND_INTERVAL_TICKS == 0) {
            rkt_strike(world,
                       &(rkt_strike_def){.source = hole, .target = enemies[i], .damage = 16});
        }
    }
}

static void come_to_rest(rkt_wall *wall, void *user) {
    (void)user;
    wall->spent = false;
}

static void explode(const rkt_death *death, void *user) {
    (void)user;
    rkt_blast(death->world,
              &(rkt_blast_def){
                  .source = death->id, .radius = PULL_RADIUS, .damage = 160, .knockback = 300});
}

void add_singularity(rkt_mod *mod) {
    const rkt_weapon_def def = {
        .name = "singularity",
        .description = "A black hole that swallows shots and crowds, then bursts.",
        .tags = "special fuses:well+volatile",
        .cooldown = 1.4F,
        .speed = 80,
        .lifetime = 2,
        .reach = 210,
        .size = 10,
        .pierces = true,
        .ammo = 4,
        .sprite = "shot-singularity",
        .icon = "icon-singularity",
        .held = "held-singularity",
        .sound = "singularity",
        .death_animation = "well-collapse",
        .death_sound = "well-collapse",
        .glow = 0xC070FF,
    };
    rkt_weapon *hole = rkt_add_weapon(mod, &def);
    rkt_on_tick(hole, feed, NULL);
    rkt_on_wall(hole, come_to_rest, NULL);
    rkt_on_die(hole, explode, NULL);
    rkt_on_modify_damage(hole, weapon_spare_own_wizard, NULL);
    rkt_add_sprite(mod, "card-singularity");
}
