/* The collision events: the game's own, those that mods add, and the way from all of them to the
 * on-touch callbacks of the two parties. An added event lasts while any mod that asked for it does.
 *
 * An event that nobody can hear should cost nothing. No rule of the engine needs "shot-hazard", or
 * an event that a built-in has added, and a heap of mines has a "shot-shot" contact for every two.
 * So those events are narrowed to the contacts of their audience, which is:
 *
 * - the entities of a built-in that names events, such as wards and teleporters. A built-in may
 *   count on no other contacts of these events;
 * - whatever has an on-touch callback from any other mod.
 *
 * An event is whole while any other mod listens to it by name, or anything watches all contacts. */
#ifndef COLLISIONS_H
#define COLLISIONS_H

#include <rocketmancer/mod.h>

#include "array.h"

struct actor;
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

struct narrowing {
    ARRAY(struct mod_event) events;
    ARRAY(rkt_id) audience; /* in this tick */
};

void collisions_install(struct game *game);
void collisions_free(struct game *game);

/* Tells the core who the audience is, just before it finds a tick's contacts. */
void collisions_narrow(struct game *game);

/* Takes away the events that only this mod wants, and ends their contacts. */
void collisions_withdraw(rkt_mod *mod);

/* Puts in force the events of a mod that is in play. Doing it again is harmless. */
void collisions_publish(rkt_mod *mod);

#endif
