/* A radix sort: deal the pairs into piles by their lowest digit, gather the piles in order, and do
 * the same for each higher digit. It never compares two pairs, so it has no branch to guess. */
#include "pairs.h"

#include <string.h>

#include "scalar.h"

enum {
    WIDEST_DIGIT_BITS = 14, /* any more piles would not fit the processor's cache */
    FEW_PAIRS = 40          /* up to here, setting out the piles costs more than it saves */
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

static void deal_by_digit(const pair *from, pair *to, size_t count, uint32_t *piles, unsigned shift,
                          unsigned bits) {
    const size_t last_pile = ((size_t)1 << bits) - 1;
    memset(piles, 0, (last_pile + 1) * sizeof *piles);
    for (size_t i = 0; i < count; i++) {
        piles[from[i] >> shift & last_pile]++;
    }
    uint32_t total = 0;
    for (size_t pile = 0; pile <= last_pile; pile++) {
        const uint32_t size = piles[pile];
        piles[pile] = total;
        total += size;
    }
    for (size_t i = 0; i < count; i++) {
        to[piles[from[i] >> shift & last_pile]++] = from[i];
    }
}

static unsigned bits_in(size_t number) {
    unsigned bits = 1;
    while (number >> bits) {
        bits++;
    }
    return bits;
}

bool pairs_sort(pair_list *pairs, struct pair_sorter *sorter, uint32_t slots) {
    /* Even when it isn't needed yet, so that the first crowded tick allocates nothing. */
    if (!ARRAY_RESERVE(&sorter->spare, pairs->count + 1) ||
        !ARRAY_RESERVE(&sorter->piles, (size_t)1 << WIDEST_DIGIT_BITS)) {
        return false;
    }
    if (pairs->count <= FEW_PAIRS) {
        insertion_sort(pairs->items, pairs->count);
        return true;
    }
    /* As few digits as we can, without having many more piles than pairs. */
    const unsigned widest = (unsigned)min_int((int)bits_in(pairs->count) + 1, WIDEST_DIGIT_BITS);
    const unsigned digits = (bits_in(slots) + widest - 1) / widest;
    const unsigned bits = (bits_in(slots) + digits - 1) / digits;

    /* Slot b's digits and then slot a's: an even number, so the pairs end up where they began. */
    pair *from = pairs->items;
    pair *to = sorter->spare.items;
    for (unsigned pass = 0; pass < 2 * digits; pass++) {
        deal_by_digit(from, to, pairs->count, sorter->piles.items,
                      pass / digits * 32 + pass % digits * bits, bits);
        pair *dealt = to;
        to = from;
        from = dealt;
    }
    return true;
}
