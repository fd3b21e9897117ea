/* The dummy is on the monsters' layer, so that whatever seeks an enemy seeks it. */
#include "stock.h"

static rkt_id spawn(const rkt_object *object) {
    return stock_spawn(object, "dummy");
}

/* Any arena can be a range: dummies then stand on all the spawn points but the first. */
static void stand_in(rkt_object *spawn_point, void *stock) {
    rkt_world *world = spawn_point->world;
    if (spawn_point->number > 0 && rkt_this_match(world).is_practice &&
        !rkt_find_object(world, "dummy", 0)) {
        stock_keep(spawn_point, stock);
    }
}

void add_dummy(rkt_mod *mod) {
    static struct stock stock = {.spawn = spawn, .seconds = 25};
    const rkt_kind_def def = {
        .name = "dummy",
        .layer = RKT_MONSTER,
        .size = 12,
        .health = 200,
        .hint = RKT_TARGET,
        .pose = RKT_STANDING,
        .sprite = "dummy",
        .hurt_sound = "knock",
        .death_animation = "dummy-burst",
        .death_sound = "dummy-burst",
    };
    rkt_add_kind(mod, &def);
    rkt_on_object(mod, "dummy", stock_keep, &stock);
    rkt_on_object(mod, "spawn", stand_in, &stock);
}
