/* The last few seconds of a stream, kept in memory so that they can be played again.
 *
 * A frame is of use only after a keyframe, and keyframes are too big to write in every tick. So the
 * reel has two halves, each a keyframe and the frames since. When the newer is full, the older is
 * emptied and takes over. */
#ifndef REEL_H
#define REEL_H

#include "mirror.h"

enum {
    REEL_TICKS = 4 * TICKS_PER_SECOND, /* in a full half, so the least that it reaches back... */
    REEL_HALF_BYTES = 4 << 20          /* ...unless the frames come to more than this */
};

struct reel_half {
    struct writer blocks; /* empty if it isn't in use */
    uint32_t first_tick;
};

/* It starts out zeroed. */
struct reel {
    struct reel_half older, newer;
    uint32_t last_tick;
    struct writer keyframe;
    struct reader unplayed; /* the rest of the half that is being played */
};

void reel_free(struct reel *reel);
void reel_clear(struct reel *reel);

/* `snapshot` has just had that frame read into it. After a jump in time, the reel starts afresh. */
void reel_add(struct reel *reel, const struct snapshot *snapshot, struct reader frame);

/* Shows that tick in the mirror, or the reel's first if that is later. Nothing may be added from
 * then until the last reel_step. Both are false if the reel has no such tick. */
bool reel_seek(struct reel *reel, struct mirror *mirror, uint32_t tick);
bool reel_step(struct reel *reel, struct mirror *mirror);

#endif
