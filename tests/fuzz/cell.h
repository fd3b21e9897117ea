/* A match of bots in an arena so small that its files don't swamp an input. */
#ifndef CELL_H
#define CELL_H

#include "art_check.h"
#include "session.h"

struct cell_match {
    struct options options;
    struct session session;
};

/* With a recording that goes nowhere, so that there is an encoder. */
struct options cell_options(const char *mode);

/* Starts the match that its options ask for. It must stay where it is. */
void cell_open(struct cell_match *cell);

/* The real one, with a fresh budget. */
struct art_check cell_art_check(void);

#endif
