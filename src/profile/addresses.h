/* The servers that the player has joined lately, kept in a small JSON file. */
#ifndef ADDRESSES_H
#define ADDRESSES_H

#include "problem.h"

enum {
    ADDRESSES_KEPT = 6,
    ADDRESS_BYTES = 272
};

struct addresses {
    char all[ADDRESSES_KEPT][ADDRESS_BYTES]; /* the latest first */
    int count;
};

/* With no file, or one that can't be read, there are none. */
struct addresses addresses_load(warning_fn *warn, void *user);

/* Puts it first. A file that can't be read is left as it is. */
void addresses_remember(const char *address, warning_fn *warn, void *user);

#endif
