/* The best survival results: one for each arena and number of players, kept as JSON in the user's
 * data folder. If that file can't be read or written, they last until the game is closed. */
#ifndef BESTS_H
#define BESTS_H

#include "array.h"
#include "match_record.h"
#include "platform.h"
#include "problem.h"

struct best {
    char arena[64];
    int players;
    int wave;
    int kills;
    char name[MAX_PLAYER_NAME];
};

struct bests {
    ARRAY(struct best) results;
    char path[PATH_BYTES]; /* empty if there is nowhere to save */
    bool warned;           /* that results aren't being kept */
};

void bests_load(struct bests *bests, warning_fn *warn, void *user);

/* NULL if there is none. The result lasts until the next bests_submit. */
const struct best *bests_find(const struct bests *bests, const char *arena, int players);

/* True, and saved, if it is the first or beats the best so far: by its wave, and then by its kills.
 * The file is read again first, so that two running games lose nothing of each other's. */
bool bests_submit(struct bests *bests, const struct best *result, warning_fn *warn, void *user);

void bests_free(struct bests *bests);

#endif
