/* The weapons that have been added to a game: the registering half of <rocketmancer/mod.h>. */
#ifndef ARSENAL_H
#define ARSENAL_H

#include "things.h"

enum {
    MAX_WEAPONS = 128
};

struct rkt_mod {
    struct game *game;
};

struct rkt_weapon {
    struct game *game;
    struct kind shot;
    uint32_t cooldown_ticks;
    float speed;
    float range;
    float blast_radius;
    rkt_name sound;
};

struct arsenal {
    rkt_mod mod;
    rkt_weapon weapons[MAX_WEAPONS];
    int count;
    int chosen;
};

/* The weapon that every wizard holds. */
static inline const rkt_weapon *arsenal_held(const struct arsenal *arsenal) {
    return &arsenal->weapons[arsenal->chosen];
}

#endif
