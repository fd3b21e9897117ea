/* The barrel shows the least that a prop needs: a kind, and a callback for its class of object. */
#include "stock.h"

static const float BLAST_RADIUS = 48;

/* The blast counts for whoever killed the barrel, and so on down a chain of them. */
static void explode(const rkt_death *death, void *user) {
    (void)user;
    rkt_blast(death->world,
              &(rkt_blast_def){
                  .source = death->id, .radius = BLAST_RADIUS, .damage = 75, .knockback = 380});
}

static rkt_id spawn(const rkt_object *object) {
    return stock_spawn(object, "barrel");
}

void add_barrel(rkt_mod *mod) {
    static struct stock stock = {.spawn = spawn, .seconds = 25, .elbow_room = 32};
    const rkt_kind_def def = {
        .name = "barrel",
        .layer = RKT_PROP,
        .size = 12,
        .height = 14,
        .health = 20,
        .fuse = 8.0F / 60, /* so that the eye can follow a chain */
        .hint = RKT_DANGER,
        .blast_radius = BLAST_RADIUS,
        .pose = RKT_STANDING,
        .sprite = "barrel",
        .damaged_sprite = "barrel-damaged",
        .icon = "icon-barrel",
        .hurt_sound = "knock",
        .death_animation = "barrel-burst",
        .death_sound = "barrel-burst",
    };
    rkt_on_die(rkt_add_kind(mod, &def), explode, NULL);
    rkt_on_object(mod, "barrel", stock_keep, &stock);
}
