/* A few values by name: a mod's settings, or what it has saved. The rules fill one in and the
 * profile keeps it on the disk, and this is all that either knows of the other. */
#ifndef STORE_H
#define STORE_H

#include "array.h"
#include "problem.h"

enum {
    MAX_STORED_VALUES = 256,
    MAX_KEY_BYTES = 63,
    MAX_STORED_TEXT_BYTES = 500
};

/* Every whole number up to this is exact as a double. */
#define LARGEST_STORED_NUMBER 1e15

/* It doesn't own its text. */
struct stored {
    enum {
        STORED_NOTHING,
        STORED_BOOLEAN,
        STORED_NUMBER,
        STORED_TEXT
    } type;
    double number; /* 0 or 1 for a boolean */
    const char *text;
};

struct store_entry {
    char key[MAX_KEY_BYTES + 1];
    struct stored value; /* without its text, which is below */
    char text[MAX_STORED_TEXT_BYTES + 1];
};

/* Zero is an empty one. */
struct store {
    ARRAY(struct store_entry) entries;
};

void store_free(struct store *store);

/* A text lasts until the store is changed. */
struct stored store_get(const struct store *store, const char *key);

/* Storing nothing forgets the key. Past a limit it fails, and changes nothing. */
bool store_set(struct store *store, const char *key, struct stored value, struct problem *problem);

/* Changes in `store` only what differs between `before` and `after`. `before` may be `store`. */
bool store_apply(struct store *store, const struct store *before, const struct store *after,
                 struct problem *problem);

bool stored_equal(struct stored a, struct stored b);

#endif
