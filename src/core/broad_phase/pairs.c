/* A radix sort: deal the pairs into piles by their lowest digit, gather the piles in order, and do
 * the same for each higher digit. It never compares two pairs, so it has no branch to guess. */
#include "pairs.h"

#include <string.h>

#include "scalar.h"

enum {
    WIDEST_DIGIT_BITS = 14, /* any more piles would not fit the processor's cache */
    SLOTS_PER_PAIR = 4,
    FEW_PAIRS = 40 /* up to here, setting out the piles costs more than it saves */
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

/* Turns the sizes of the piles into where each starts. */
static void set_out(uint32_t *piles, size_t count) {
    uint32_t total = 0;
    for (size_t pile = 0; pile < count; pile++) {
        const uint32_t size = piles[pile];
        piles[pile] = total;
        total += size;
    }
}

/* With plenty of pairs, a whole slot can be one digit. */
static void deal_by_slots(pair *pairs, pair *spare, size_t count, uint32_t *piles, size_t slots) {
    uint32_t *piles_a = piles;
    uint32_t *piles_b = piles + slots;
    memset(piles, 0, 2 * slots * sizeof *piles);
    for (size_t i = 0; i < count; i++) {
        piles_a[pair_a(pairs[i])]++;
        piles_b[pair_b(pairs[i])]++;
    }
    set_out(piles_a, slots);
    set_out(piles_b, slots);
    for (size_t i = 0; i < count; i++) {
        spare[piles_b[pair_b(pairs[i])]++] = pairs[i];
    }
    for (size_t i = 0; i < count; i++) {
        pairs[piles_a[pair_a(spare[i])]++] = spare[i];
    }
}

static void deal_by_digit(const pair *from, pair *to, size_t count, uint32_t *piles, unsigned shift,
                          unsigned bits) {
    const size_t last_pile = ((size_t)1 << bits) - 1;
    memset(piles, 0, (last_pile + 1) * sizeof *piles);
    for (size_t i = 0; i < count; i++) {
        piles[from[i] >> shift & last_pile]++;
    }
    set_out(piles, last_pile + 1);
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

/* It goes by the list's capacity, so that the first crowded tick needs no more than a quiet one. */
size_t pairs_sort_bytes(const pair_list *pairs, uint32_t slots) {
    const size_t most_piles = 2 * (size_t)slots + ((size_t)1 << WIDEST_DIGIT_BITS);
    return pairs->capacity * sizeof(pair) + most_piles * sizeof(uint32_t);
}

void pairs_sort(pair_list *pairs, uint32_t slots, void *workspace) {
    pair *spare = workspace;
    uint32_t *piles = (uint32_t *)(spare + pairs->count);
    if (pairs->count <= FEW_PAIRS) {
        insertion_sort(pairs->items, pairs->count);
        return;
    }
    if (slots <= SLOTS_PER_PAIR * pairs->count) {
        deal_by_slots(pairs->items, spare, pairs->count, piles, slots);
        return;
    }
    /* As few digits as we can, without having many more piles than pairs. */
    const unsigned widest = (unsigned)min_int((int)bits_in(pairs->count) + 1, WIDEST_DIGIT_BITS);
    const unsigned digits = (bits_in(slots) + widest - 1) / widest;
    const unsigned bits = (bits_in(slots) + digits - 1) / digits;

    /* Slot b's digits and then slot a's: an even number, so the pairs end up where they began. */
    pair *from = pairs->items;
    pair *to = spare;
    for (unsigned pass = 0; pass < 2 * digits; pass++) {
        deal_by_digit(from, to, pairs->count, piles, pass / digits * 32 + pass % digits * bits,
                      bits);
        pair *dealt = to;
        to = from;
        from = dealt;
    }
}

void pairs_drop_repeats(pair_list *pairs) {
    size_t kept = pairs->count > 0;
    for (size_t i = 1; i < pairs->count; i++) {
        const bool is_new = pairs->items[i] != pairs->items[i - 1];
        pairs->items[kept] = pairs->items[i];
        kept += is_new;
    }
    pairs->count = kept;
}
