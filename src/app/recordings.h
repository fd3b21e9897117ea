/* The recordings of one run: the one that --record asks for, and one of each match, of which the
 * last few are kept in the player's folder. */
#ifndef RECORDINGS_H
#define RECORDINGS_H

#include "recorder.h"

struct recordings {
    struct reader bundle; /* it must outlive them */
    struct recorder asked;
    struct recorder kept;
    bool keeps;
    uint32_t kept_match; /* its number */
};

/* They must start out zeroed. `path` may be NULL. */
bool recordings_open(struct recordings *recordings, const char *path, bool keeps,
                     struct reader bundle, const struct scene *scene,
                     const struct snapshot *snapshot, struct problem *problem);

/* After each frame. A disk that fills up is one line in the scene, and the match goes on. */
void recordings_add(struct recordings *recordings, struct scene *scene,
                    const struct snapshot *snapshot, struct reader frame);

void recordings_change_bundle(struct recordings *recordings, struct reader bundle);

/* False if the one that was asked for isn't whole. Closing them twice is harmless. */
bool recordings_close(struct recordings *recordings, struct problem *problem);

#endif
