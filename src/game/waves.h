/* Who is in each wave of survival, how strong they are, and when they come. */
#ifndef WAVES_H
#define WAVES_H

#include "horde.h"

struct wave {
    int to_come[BREED_COUNT];   /* by the rows of the roster */
    uint32_t ticks_per_monster; /* between arrivals; zero if they come all at once */
    uint32_t next_at;
    uint32_t last_arrival;
};

/* Plans the wave whose number is the match's `round`. */
void wave_plan(struct game *game);

/* Opens the portals that are due, and brings `monsters_left` and `boss` up to date. */
void wave_update(struct game *game);

#endif
