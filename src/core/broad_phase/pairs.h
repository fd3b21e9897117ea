/* A pair of slots, packed into one number so that pairs are quick to compare and to sort. */
#ifndef PAIRS_H
#define PAIRS_H

#include <stdint.h>

#include "array.h"

typedef uint64_t pair;
typedef ARRAY(pair) pair_list;

#define LAST_PAIR UINT64_MAX /* greater than any real one */

static inline pair pair_of(uint32_t a, uint32_t b) {
    return (pair)a << 32 | b;
}

static inline uint32_t pair_a(pair both) {
    return (uint32_t)(both >> 32);
}

static inline uint32_t pair_b(pair both) {
    return (uint32_t)both;
}

/* Sorts pairs of slots below `slots`, and needs a workspace of so many bytes. */
void pairs_sort(pair_list *pairs, uint32_t slots, void *workspace);
size_t pairs_sort_bytes(const pair_list *pairs, uint32_t slots);

/* They must be sorted. */
void pairs_drop_repeats(pair_list *pairs);

#endif
