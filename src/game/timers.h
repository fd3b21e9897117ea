/* Callbacks that are due at a later tick; see rkt_after and rkt_later. */
#ifndef TIMERS_H
#define TIMERS_H

#include "array.h"
#include "kinds.h"

struct timer {
    uint32_t due;
    rkt_id id;  /* zero if it belongs to no entity, and so has an rkt_tick_fn */
    any_fn *fn; /* NULL once it has run or been dropped */
    void *user;
    rkt_kind *owner;
    bool is_from_loading; /* and so it outlasts a lay-out */
};

struct timers {
    ARRAY(struct timer) all; /* in the order that they were set */
    bool is_running;         /* one's callback is */
    bool mistaken;           /* the one that is running has made a mistake */
};

bool timers_create(struct timers *timers);
void timers_run(struct game *game);

/* For a tick in which time stands still. */
void timers_postpone(struct timers *timers);

/* Those of a mod, or if that is NULL those that a lay-out cancels. */
void timers_drop(struct timers *timers, const rkt_mod *mod);

#endif
