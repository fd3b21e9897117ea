/* The modes as the command line knows them. */
#ifndef MODE_CHOICES_H
#define MODE_CHOICES_H

#include "game.h"

struct mode_choice {
    const char *name;
    const char *description;
    const char *usual_arena;
    bool is_solo; /* a person plays it with no bots, unless they ask for some */
};

/* By enum game_mode. */
extern const struct mode_choice MODE_CHOICES[MODE_COUNT];

#endif
