/* Bounce changes what a wall does by default, once the weapon has had its own say. */
#include "content.h"

enum {
    BOUNCES_PER_LEVEL = 2
};

static void rebound(rkt_wall *wall, void *user) {
    (void)user;
    int *bounces = rkt_state(wall->world, wall->id);
    if (wall->spent && *bounces < BOUNCES_PER_LEVEL * rkt_level(wall->world, wall->id)) {
        ++*bounces;
        wall->spent = false;
        wall->velocity = rkt_reflect(rkt_velocity(wall->world, wall->id), wall->normal);
        rkt_effect(wall->world, &(rkt_effect_def){.position = rkt_position(wall->world, wall->id),
                                                  .sound = "bounce"});
    }
}

void add_bounce(rkt_mod *mod) {
    const rkt_rune_def def = {
        .name = "bounce", .description = "Your shots bounce off walls.", .icon = "icon-bounce"};
    rkt_on_wall(rkt_add_rune(mod, &def), rebound, NULL);
    rkt_add_sound(mod, "bounce");
}
