/* A radix sort: deal the pairs into piles by their lowest digit, gather the piles in order, and do
 * the same for each higher digit. It never compares two pairs, so it has no branch to guess. */
#include "pairs.h"

#include <string.h>

enum {
    DIGIT_BITS = 8,
    PILES = 1 << DIGIT_BITS,
    FEW_PAIRS = 48 /* up to here, setting out the piles costs more than it saves */
};

static void insertion_sort(pair *pairs, size_t count) {
    for (size_t i = 1; i < count; i++) {
        const pair moving = pairs[i];
        size_t to = i;
        for (; to > 0 && pairs[to - 1] > moving; to--) {
            pairs[to] = pairs[to - 1];
        }
        pairs[to] = moving;
    }
}

static void deal_by_digit(pair_list *pairs, pair_list *scratch, unsigned shift) {
    uint32_t next[PILES] = {0};
    for (size_t i = 0; i < pairs->count; i++) {
        next[(pairs->items[i] >> shift) % PILES]++;
    }
    uint32_t total = 0;
    for (size_t pile = 0; pile < PILES; pile++) {
        const uint32_t size = next[pile];
        next[pile] = total;
        total += size;
    }
    for (size_t i = 0; i < pairs->count; i++) {
        scratch->items[next[(pairs->items[i] >> shift) % PILES]++] = pairs->items[i];
    }

    scratch->count = pairs->count;
    const pair_list dealt = *scratch;
    *scratch = *pairs;
    *pairs = dealt;
}

bool pairs_sort(pair_list *pairs, pair_list *scratch, uint32_t slots) {
    if (pairs->count <= FEW_PAIRS) {
        insertion_sort(pairs->items, pairs->count);
        return true;
    }
    if (!ARRAY_RESERVE(scratch, pairs->count)) {
        return false;
    }
    for (unsigned half = 0; half <= 32; half += 32) {
        for (unsigned shift = 0; (slots - 1) >> shift; shift += DIGIT_BITS) {
            deal_by_digit(pairs, scratch, half + shift);
        }
    }
    return true;
}
