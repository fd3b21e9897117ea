/* The ice flask shows a query in an on-die callback: it roots every monster that it can see. */
#include "stock.h"

enum {
    MOST_CAUGHT = 128
};

static const float RADIUS = 72;
static const float ROOTED_SECONDS = 3.5F;

static void freeze(const rkt_death *death, void *user) {
    (void)user;
    rkt_world *world = death->world;
    const rkt_query nearby = {.position = rkt_position(world, death->id),
                              .radius = RADIUS,
                              .layers = RKT_LAYER_BIT(RKT_MONSTER),
                              .friends_too = true};
    rkt_id caught[MOST_CAUGHT];
    const int count = rkt_find(world, &nearby, caught, MOST_CAUGHT);
    for (int i = 0; i < count; i++) {
        rkt_apply_status(world, caught[i], "rimed", ROOTED_SECONDS, death->id);
    }
}

static rkt_id spawn(const rkt_object *object) {
    return stock_spawn(object, "ice-flask");
}

void add_ice_flask(rkt_mod *mod) {
    static struct stock stock = {.spawn = spawn, .seconds = 15, .elbow_room = 32};
    const rkt_kind_def def = {
        .name = "ice-flask",
        .layer = RKT_PROP,
        .size = 12,
        .health = 10,
        .pose = RKT_STANDING,
        .sprite = "ice-flask",
        .glow = 0x305880,
        .death_animation = "ice-flask-burst",
        .death_sound = "frozen",
    };
    rkt_on_die(rkt_add_kind(mod, &def), freeze, NULL);
    rkt_add_status(mod, &(rkt_status_def){.name = "rimed", .sprite = "chilled", .speed = RKT_ZERO});
    rkt_on_object(mod, "ice-flask", stock_keep, &stock);
}
