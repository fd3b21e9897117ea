/* Nothing here polls for the dead. Each thing has an on-die callback injected into it, which sets a
 * timer, which spawns the next. The object is handed along as the `user` of both. */
#include "stock.h"

#include <ctype.h>

static const float PRACTICE_SECONDS = 1.5F;
static const float PRACTICE_ELBOW_ROOM = 16; /* or a rune would come back under someone's feet */
static const float RETRY_SECONDS = 0.25F;

bool says(const char *typed, const char *word) {
    typed += strspn(typed, " \t\r\n");
    while (*word && tolower((unsigned char)*typed) == *word) {
        typed++;
        word++;
    }
    return !*word && !typed[strspn(typed, " \t\r\n")];
}

static void restock(rkt_world *world, void *user);

static void order_another(const rkt_death *death, void *user) {
    const struct stock *stock = ((rkt_object *)user)->user;
    const bool is_practice = rkt_this_match(death->world).is_practice;
    rkt_later(death->world, is_practice ? PRACTICE_SECONDS : stock->seconds, restock, user);
}

static void put_out(rkt_object *object) {
    const struct stock *stock = object->user;
    const rkt_id id = stock->spawn(object);
    if (!id) {
        rkt_later(object->world, RETRY_SECONDS, restock, object);
    } else if (!says(rkt_property(object, "once"), "true")) {
        rkt_inject_on_die(object->world, id, order_another, object);
    }
}

static void restock(rkt_world *world, void *user) {
    rkt_object *object = user;
    const struct stock *stock = object->user;
    const float least = rkt_this_match(world).is_practice ? PRACTICE_ELBOW_ROOM : 0;
    if (distance_to_wizards(world, object->position) > rkt_max(stock->elbow_room, least)) {
        put_out(object);
    } else {
        rkt_later(world, RETRY_SECONDS, restock, object);
    }
}

void stock_keep(rkt_object *object, void *stock) {
    object->user = stock;
    put_out(object);
}

rkt_id stock_spawn(const rkt_object *object, const char *kind) {
    return rkt_spawn_child(object->world,
                           &(rkt_child_def){.kind = kind, .position = object->position});
}
