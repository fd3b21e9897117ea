/* The props, dummies and pickups that the arena places. Each comes back a while after it has
 * gone, so that a long match doesn't end in an empty room. */
#ifndef FIXTURES_H
#define FIXTURES_H

#include "actors.h"

struct fixture {
    const rkt_kind *kind;
    rkt_vec position;
    rkt_id id;  /* of the latest to stand here */
    int number; /* among those of its type */
    uint32_t delay_ticks;
    uint32_t returns_at;
};

struct fixtures {
    /* It never grows while any is in the world, since callbacks point into it. */
    ARRAY(struct fixture) all;
};

bool fixtures_create(struct game *game);

/* Lays out every one afresh, and the pads too. The old entities must have been removed. */
void fixtures_reset(struct game *game);

/* Puts back those that are due. */
void fixtures_restock(struct game *game);

#endif
