/* The begins of one tick, put in the order in which they happened.
 *
 * Order matters: a rocket that reaches two wizards in one tick must strike the nearer, and be
 * spent by the time that the other's turn comes. */
#ifndef BEGINS_H
#define BEGINS_H

#include "events.h"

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

/* Queues the pairs that have just met, and the wall hits. False if memory runs out. */
bool begins_gather(rkt_world *world);

void begins_deliver(rkt_world *world);

#endif
