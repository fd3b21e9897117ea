/* Pinwheels bounce off walls.
 * Exercise 1. It adds a callback to another mod's weapon, so load that one first. */
#include <rocketmancer/mod.h>

static void rebound(rkt_wall *wall, void *user) {
    (void)user;
    wall->spent = false;
    wall->velocity = rkt_reflect(rkt_velocity(wall->world, wall->id), wall->normal);
}

void rkt_mod_init(rkt_mod *mod) {
    rkt_on_wall(rkt_find_kind(mod, "pinwheel"), rebound, NULL);
}
