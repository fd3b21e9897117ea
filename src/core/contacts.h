/* The contact layer: from where everything stands to begin, stay and end callbacks. */
#ifndef CONTACTS_H
#define CONTACTS_H

#include "entities.h"
#include "events.h"

struct party_slots {
    uint32_t a, b;
};

/* Finds this tick's contacts and delivers the ends, the begins and the stays. False, with nothing
 * changed or delivered, if there are too many. */
bool contacts_update(rkt_world *world);

/* Ends the contacts of every entity that has died or been removed. */
void contacts_end_departed(rkt_world *world);

/* What a callback is told of a pair, as it lies now. */
rkt_contact contact_report(rkt_world *world, const struct event *source, pair slots,
                           rkt_phase phase);

/* A pair in the order that callbacks see: the event's, or within one layer the older first. */
static inline struct party_slots contact_parties(const struct entity_store *store,
                                                 const struct event *source, pair slots) {
    const uint32_t a = pair_a(slots);
    const uint32_t b = pair_b(slots);
    const bool turn =
        source->layer_a == source->layer_b && store->bodies.items[b].id < store->bodies.items[a].id;
    return turn ? (struct party_slots){b, a} : (struct party_slots){a, b};
}

/* The begins of one tick, put in the order in which they happened.
 *
 * Order matters: a rocket that reaches two wizards in one tick must strike the nearer, and be
 * spent by the time that the other's turn comes. */

struct begin {
    rkt_id a, b; /* b is zero for a wall */
    float time;
    uint32_t index; /* in the event's contacts, or among the wall hits */
    struct event *source;
};

typedef ARRAY(struct begin) begin_array;

struct wall_hit {
    rkt_id id;
    rkt_touch touch;
};

struct begin_queue {
    begin_array pending;
    begin_array scratch;
    ARRAY(struct wall_hit) walls;
};

void begins_free(struct begin_queue *queue);

void begins_deliver(rkt_world *world);

#endif
