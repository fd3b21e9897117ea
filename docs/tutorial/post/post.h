/* Chapter 13's first attempts and exercises. They run against the real stream, in the tests. */
#ifndef POST_H
#define POST_H

#include "snapshot.h"

enum {
    MOST_IN_A_PHOTO = 256,
    TICKS_BETWEEN_PACKETS = 3,
    TICKS_IN_A_PACKET = 9
};

/* Who was alive at one tick. A real one would have their positions too. */
struct photo {
    uint32_t serials[MOST_IN_A_PHOTO];
    int count;
};

/* The first attempt: whoever is in one photo and not in the next must have died. */
int deaths_between(const struct photo *before, const struct photo *after);

/* How many died in each of the latest ticks, oldest first. */
struct bulletin {
    uint32_t first_tick;
    int deaths[TICKS_IN_A_PACKET];
};

struct audience {
    int explosions;
    uint32_t next_tick; /* for exercise 1; it starts at zero, as the bulletins do */
};

/* The second attempt: an explosion for every death that it is told of. */
void hear_everything(struct audience *audience, const struct bulletin *bulletin);

/* Exercise 1: each tick once, and in order. False if the bulletin would leave a gap. */
bool hear_once(struct audience *audience, const struct bulletin *bulletin);

/* Exercise 2: how many of one kind died in the frame that the snapshot has just read. */
int deaths_in_frame(const struct snapshot *snapshot, const char *kind);

#endif
