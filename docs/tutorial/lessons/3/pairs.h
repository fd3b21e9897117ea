/* Finds out which entities overlap. */
#ifndef PAIRS_H
#define PAIRS_H

#include "world.h"

enum {
    MAX_PAIRS = 8192
};

struct pair {
    struct entity *a, *b;
};

struct pairs {
    struct pair items[MAX_PAIRS];
    int count;
    int box_tests; /* how much work it took to find them */
};

struct pair pair_of(struct entity *a, struct entity *b);
void test_pair(struct pairs *found, struct entity *a, struct entity *b);
void find_pairs(struct world *world, struct pairs *found);

#endif
