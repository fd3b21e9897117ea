/* Hands over definitions as a compiler may: with nothing after them, and junk between the fields. */
#include <rocketmancer/mod.h>
#include <stdlib.h>
#include <string.h>

static void *junk(size_t size) {
    return memset(malloc(size), 0x44, size);
}

static void spawn_a_stone(rkt_world *world, rkt_id wizard, void *user) {
    static bool is_done;
    if (is_done) {
        return;
    }
    is_done = true;
    rkt_child_def *def = junk(sizeof *def);
    def->parent = wizard;
    def->kind = "stone";
    def->position = rkt_xy(0, 0);
    def->angle = def->speed = def->power = 0;
    memset(def->reserved, 0, sizeof def->reserved);
    const rkt_id stone = rkt_spawn_child(world, def);
    free(def);
    rkt_print(world, rkt_health(world, stone) == 7 ? "the stone is as defined" : "it has changed");
}

void rkt_mod_init(rkt_mod *mod) {
    rkt_kind_def *def = calloc(1, sizeof *def);
    def->name = "sling";
    rkt_add_weapon(mod, def);
    def->name = "stone";
    def->layer = RKT_PROP;
    def->health = 7;
    rkt_add_kind(mod, def);
    free(def);
    rkt_on_tick(rkt_find_kind(mod, "wizard"), spawn_a_stone, NULL);
}
