/* A pair of slots, packed into one number so that pairs are quick to compare and to sort. */
#ifndef PAIRS_H
#define PAIRS_H

#include <stdint.h>

#include "array.h"

typedef uint64_t pair;
typedef ARRAY(pair) pair_list;

static inline pair pair_of(uint32_t a, uint32_t b) {
    return (pair)a << 32 | b;
}

static inline uint32_t pair_a(pair both) {
    return (uint32_t)(both >> 32);
}

static inline uint32_t pair_b(pair both) {
    return (uint32_t)both;
}

/* Sorts pairs of slots below `slots`. The two lists may trade storage. False if out of memory. */
bool pairs_sort(pair_list *pairs, pair_list *scratch, uint32_t slots);

#endif
