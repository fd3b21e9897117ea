/* A hash table that turns text into small numbers: 1 for the first text, 2 for the next.
 *
 * Names such as "shot-wizard" are pleasant to write and slow to compare. So each is looked up here
 * once, when something is registered, and a tick handles only the numbers. */
#ifndef NAMES_H
#define NAMES_H

#include <rocketmancer/world.h>

#include "array.h"

struct name_text {
    char *chars;
};

struct name_table {
    ARRAY(struct name_text) texts;       /* name n is at n - 1 */
    uint16_t buckets[2 * RKT_MAX_NAMES]; /* names by hash; at least half are always zero */
};

void names_free(struct name_table *table);

/* Zero if the text isn't in the table. */
rkt_name names_find(const struct name_table *table, const char *text);

/* Finds or adds the text. Zero if the table is full, or the text is empty or too long. */
rkt_name names_intern(struct name_table *table, const char *text);

const char *names_text(const struct name_table *table, rkt_name name);

#endif
