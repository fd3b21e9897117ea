/* The collision events: the game's own, those that mods add, and the way from all of them to the
 * on-touch callbacks of the two parties. An added event lasts while any mod that asked for it does.
 */
#ifndef COLLISIONS_H
#define COLLISIONS_H

#include <rocketmancer/mod.h>

struct game;

/* One that a mod has asked for. */
struct mod_event {
    char name[RKT_MAX_NAME_LENGTH + 1];
    rkt_layer layer_a, layer_b;
    bool waiting; /* for the version before to give up the name, which it has with other layers */
};

/* Of the events between two layers only one is passed on, or everybody would be told twice. */
struct relay {
    char event[RKT_MAX_NAME_LENGTH + 1]; /* empty if there is none */
    rkt_token tokens[RKT_END + 1];
};

void collisions_install(struct game *game);

/* Takes away the events that only this mod wants, and ends their contacts. */
void collisions_withdraw(rkt_mod *mod);

/* Puts in force the events of a mod that is in play. Doing it again is harmless. */
void collisions_publish(rkt_mod *mod);

#endif
