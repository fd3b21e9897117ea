/* The part of an arena's scenery that can ever be seen, which is all that may leave this computer.
 *
 * A map's files hold much else: hidden layers, a sketch under the floor, tiles that it never uses,
 * colours under clear pixels. So we start from nothing and copy in what is drawn, rather than try
 * to think of everything that should be taken out. */
#ifndef VISIBLE_H
#define VISIBLE_H

#include "arena.h"
#include "picture.h"

enum {
    /* The camera stays over the arena, so it sees no further past an edge than this: half of the
     * widest view, and some more for shaking. */
    SEEN_PAST_THE_SIDES = 704,
    SEEN_ABOVE_AND_BELOW = 424
};

struct visible {
    struct scenery scenery;         /* only tiles, frames, decorations and layers, numbered anew */
    ARRAY(struct picture) pictures; /* in place of its images; all zeros where nothing is drawn */
};

/* `visible` must start out zeroed, and be freed even if this fails. */
bool visible_find(const struct arena *arena, struct visible *visible, struct problem *problem);
void visible_free(struct visible *visible);

#endif
