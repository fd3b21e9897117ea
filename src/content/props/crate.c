/* The crate is only in the way. Its hint is all that the bots need in order to hide behind it. */
#include "stock.h"

static rkt_id spawn(const rkt_object *object) {
    return stock_spawn(object, "crate");
}

void add_crate(rkt_mod *mod) {
    static struct stock stock = {.spawn = spawn, .seconds = 25, .elbow_room = 32};
    const rkt_kind_def def = {
        .name = "crate",
        .layer = RKT_PROP,
        .size = 16,
        .health = 70,
        .hint = RKT_COVER,
        .pose = RKT_STANDING,
        .sprite = "crate",
        .damaged_sprite = "crate-damaged",
        .hurt_sound = "knock",
        .death_animation = "crate-splinters",
        .death_sound = "crate-splinters",
    };
    rkt_add_kind(mod, &def);
    rkt_on_object(mod, "crate", stock_keep, &stock);
}
