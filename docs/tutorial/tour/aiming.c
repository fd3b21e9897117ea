/* The smallest bots that there can be: each is one function from the world to a command. */
#include "tour.h"

static const float ROCKET_SPEED = 260; /* pixels a second */

struct command aim_straight(const rkt_world *world, rkt_id self, rkt_id enemy) {
    const rkt_vec here = rkt_position(world, self);
    const rkt_vec there = rkt_position(world, enemy);
    return (struct command){.aim = rkt_angle(rkt_sub(there, here)), .fire = true};
}

struct command aim_ahead(const rkt_world *world, rkt_id self, rkt_id enemy) {
    const rkt_vec here = rkt_position(world, self);
    rkt_vec there = rkt_position(world, enemy);
    for (int guess = 0; guess < 3; guess++) {
        const float seconds = rkt_distance(here, there) / ROCKET_SPEED;
        there = rkt_add(rkt_position(world, enemy), rkt_scale(rkt_velocity(world, enemy), seconds));
    }
    return (struct command){.aim = rkt_angle(rkt_sub(there, here)), .fire = true};
}
