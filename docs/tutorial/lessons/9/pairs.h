/* Finds out which entities overlap. */
#ifndef PAIRS_H
#define PAIRS_H

#include "world.h"

enum {
    MAX_PAIRS = 8192
};

struct pair {
    struct entity *a, *b;
    long long a_id, b_id; /* who was in those slots at the time */
    float time;           /* when in the tick they met, from 0 to 1 */
};

struct pairs {
    struct pair items[MAX_PAIRS];
    int count;
    int box_tests; /* how much work it took to find them */
};

struct pair pair_of(struct entity *a, struct entity *b);
void add_pair(struct pairs *found, struct pair pair);
void sort_pairs(struct pairs *pairs);
void test_pair(struct pairs *found, struct entity *a, struct entity *b);
void find_pairs(struct world *world, struct pairs *found);
void find_pairs_in_grid(struct world *world, struct pairs *found);

#endif
