/* A stint is one game, in which bots play match after match under the audit. To stir things up,
 * they are handed builds, wizards, weapons and runes at random, and come and go in mid-match. */
#ifndef STINT_H
#define STINT_H

#include "heap.h"
#include "tally.h"

struct stint {
    int mode, arena; /* in the tally's lists */
    uint64_t seed;
    uint32_t ticks;
    bool has_mods;   /* all the examples */
    bool is_watched; /* see watchers.h */
};

struct stint_result {
    uint32_t matches;
    uint32_t moves; /* from one arena to another */
    struct heap_watch heap;
};

/* Lists in the tally the game's own modes, and after them those of the example mods. */
void stint_find_modes(struct tally *tally);

/* Returns only if nothing went wrong. By then it has freed all that it made. */
struct stint_result stint_play(const struct stint *stint, struct tally *tally);

#endif
