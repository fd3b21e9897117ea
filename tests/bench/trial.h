/* One match that bots play alone, from its seed to its end, and what came of it. */
#ifndef TRIAL_H
#define TRIAL_H

#include "bots.h"

enum {
    MAX_HARMS = 64,
    MAX_STOPS = 48,
    LABEL_BYTES = 32
};

/* What a wizard may carry, whatever it is offered. */
enum build {
    BUILD_CHOSEN, /* the runes that it takes */
    BUILD_NONE,
    BUILD_ONE_RUNE,
    BUILD_EVERYTHING /* as many runes as it can hold, from a place in the list that the seed picks
                      */
};

struct trial {
    const char *mode;
    uint64_t seed;
    const struct skill *skill;
    int bots;
    const char *wizard; /* NULL for one that is dealt */
    const char *weapon; /* the only one; NULL for the usual */
    const char *arena;  /* in which it starts; NULL for the mode's own */
    int first_wave;
    enum build build;
    const char *rune; /* for BUILD_ONE_RUNE, which gives it once: a level that is spent stays so */
    int level;        /* of the runes that it is made to carry */
    int most_seconds;
};

struct harm {
    char by[LABEL_BYTES];
    double health;
};

/* An arena that it came to. */
struct stop {
    uint32_t number; /* as the match counts them */
    char arena[LABEL_BYTES];
    double seconds, health_lost;
};

struct result {
    bool ended, won; /* if it didn't end, it ran out of time */
    int rooms, wave;
    double seconds;
    double destroyed; /* the health of the monsters that it killed or hurt */
    int rune_levels;
    char killer[LABEL_BYTES];
    struct harm harms[MAX_HARMS]; /* to the wizards; the unused have no name */
    struct stop stops[MAX_STOPS];
    int stop_count;

    int most_entities;
    int refusals;        /* by the world, as of a contact for which there was no room */
    char complaint[160]; /* the first, such as of a budget; or empty */
};

/* Plays them on all the cores. The caller frees the results. It ends the program if one fails. */
struct result *trials_play(const struct trial *trials, int count);

#endif
