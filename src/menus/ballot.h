/* The candidates for a lobby's next match, with their pictures and the hats of their voters.
 *
 * A guest is sent only the arena that is in play. The pictures of the others are made from the
 * game's own copies, so a server's private map has none. */
#ifndef BALLOT_H
#define BALLOT_H

#include "stage.h"

struct arena_picture {
    char name[TEXT_BYTES];
    uint32_t arena_number; /* when it was made */
    bool is_made;          /* or has been found impossible */
    char title[64];
    struct image image; /* may have no pixels */
};

/* It starts out zeroed. */
struct ballot {
    struct arena_picture pictures[MAX_CANDIDATES];
};

/* Each frame. It makes at most one picture, so that no frame is long. */
void ballot_update(struct ballot *ballot, const struct scene *scene, const char *assets);

/* Leaves it as new. */
void ballot_free(struct ballot *ballot);

void ballot_paint_candidate(const struct ballot *ballot, const struct stage *stage, int candidate,
                            struct rect area);

#endif
