/* The cluster bomb shows spawning from an on-die callback. Its bomblets are a kind of their own,
 * and inherit its owner and its runes. */
#include "content.h"

enum {
    BOMBLETS = 7
};

static const float BOMBLET_RADIUS = 26;

static void scatter(const rkt_death *death, void *user) {
    (void)user;
    for (int i = 0; i < BOMBLETS; i++) {
        const float angle = 2 * RKT_PI * ((float)i + rkt_random(death->world)) / BOMBLETS;
        const float speed = 60 + 70 * rkt_random(death->world);
        const rkt_id bomblet = rkt_spawn_child(death->world, &(rkt_child_def){.parent = death->id,
                                                                              .kind = "bomblet",
                                                                              .angle = angle,
                                                                              .speed = speed});
        rkt_set_lifetime(death->world, bomblet, 0.2F + 0.04F * (float)i); /* a ripple of bangs */
    }
}

static void explode(const rkt_death *death, void *user) {
    (void)user;
    rkt_blast(death->world,
              &(rkt_blast_def){
                  .source = death->id, .radius = BOMBLET_RADIUS, .damage = 26, .knockback = 150});
}

void add_cluster(rkt_mod *mod) {
    const rkt_weapon_def def = {
        .name = "cluster",
        .description = "Bursts into a ring of bomblets.",
        .cooldown = 1.0F,
        .speed = 220,
        .range = 170,
        .size = 6,
        .damage = 20,
        .knockback = 60,
        .blast_radius = 55,
        .ammo = 6,
        .sprite = "shot-cluster",
        .trail = "trail",
        .icon = "icon-cluster",
        .held = "held-cluster",
        .sound = "cluster",
        .death_animation = "small-explosion",
        .death_sound = "small-explosion",
        .glow = 0xFF9040,
    };
    const rkt_kind_def bomblet = {
        .name = "bomblet",
        .sprite = "bomblet",
        .death_animation = "small-explosion",
        .death_sound = "small-explosion",
        .glow = 0x804820,
    };
    rkt_on_die(rkt_add_weapon(mod, &def), scatter, NULL);
    rkt_on_die(rkt_add_kind(mod, &bomblet), explode, NULL);
    rkt_add_sprite(mod, "card-cluster");
}
