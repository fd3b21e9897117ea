/* The recordings of one run: the one that --record asks for, and one of each match, of which the
 * last few are kept in the player's folder. */
#ifndef TAPES_H
#define TAPES_H

#include "recorder.h"

struct tapes {
    struct reader bundle; /* it must outlive them */
    struct recorder asked;
    struct recorder kept;
    bool keeps;
    uint32_t kept_match; /* its number */
    uint32_t kept_ticks;
};

/* They must start out zeroed. `path` may be NULL. */
bool tapes_open(struct tapes *tapes, const char *path, bool keeps, struct reader bundle,
                const struct scene *scene, const struct snapshot *snapshot,
                struct problem *problem);

/* After each frame. A disk that fills up is one line in the scene, and the match goes on. */
void tapes_add(struct tapes *tapes, struct scene *scene, const struct snapshot *snapshot,
               struct reader frame);

void tapes_change_bundle(struct tapes *tapes, struct reader bundle);

/* False if the one that was asked for isn't whole. Closing them twice is harmless. */
bool tapes_close(struct tapes *tapes, struct problem *problem);

#endif
