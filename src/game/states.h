/* The few bytes that each mod may keep on each entity; see rkt_state. */
#ifndef STATES_H
#define STATES_H

#include <rocketmancer/mod.h>

struct state_block {
    const rkt_mod *mod;
    struct state_block *next;
    union {
        unsigned char bytes[RKT_STATE_BYTES];
        max_align_t alignment;
    } contents;
};

struct state_pool {
    struct state_block *storage;
    size_t used;
    struct state_block *spare;
    struct state_block scratch;
};

bool states_create(struct state_pool *pool);

/* Gives back the blocks in a list that belong to `mod`, or all of them if that is NULL. */
void states_drop(struct state_pool *pool, struct state_block **list, const rkt_mod *mod);

#endif
