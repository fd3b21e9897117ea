/* Named collision events: "shot-wizard" joins these two layers, and these callbacks want to know.
 *
 * The names are in a hash table, which numbers them in order. That number is the event's place in
 * an array, so nothing is looked up by name once the game is running. */
#ifndef EVENTS_H
#define EVENTS_H

#include <rocketmancer/contacts.h>

#include "callbacks.h"
#include "contact_list.h"
#include "names.h"

enum {
    NO_LAYER = -1
};

struct event {
    const char *name;
    int layer_a, layer_b;                        /* a is NO_LAYER while it is undefined */
    struct callback_list callbacks[RKT_END + 1]; /* by phase */
    struct contact_list list;
    const rkt_id *parties; /* NULL unless it is narrowed: see world_narrow_event */
    size_t party_count;
};

struct event_table {
    struct name_table names;
    struct event events[RKT_MAX_EVENTS];
    int count;
    struct callback_list watchers;
};

void events_free(struct event_table *table);

/* Frees the callbacks that were cancelled. None may be running. */
void events_prune(struct event_table *table, struct callback_pool *pool);

/* Calls the watchers, and then the event's callbacks for the report's phase. */
void events_deliver(const struct event *source, const rkt_contact *report);

/* From now on a contact of this event ends only when one of the two dies or is removed. So however
 * often they part and meet again, it begins once. */
void world_never_part(rkt_world *world, const char *name);

/* From now on the event finds only the contacts in which one of these takes part, and its others
 * part. NULL makes it whole again. The array must last, and may have ids of other layers. */
void world_narrow_event(rkt_world *world, const char *name, const rkt_id *parties, size_t count);

/* Whether anything that would hear of the event, as its callback or as a watcher, passes a test. */
bool world_any_listener(rkt_world *world, const char *name,
                        bool (*test)(const struct callback *listener));

/* Whether any of that event's contacts has begun and not yet ended. */
bool world_has_open_contact(rkt_world *world, const char *name);

/* Between ticks: ends the event's contacts, and makes its name unknown until it is defined again,
 * which may be with other layers. Its callbacks wait for that. */
void world_undefine_event(rkt_world *world, const char *name);

#endif
