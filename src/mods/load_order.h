/* Puts mods in an order in which each comes after those that it depends on: a topological sort.
 *
 * There are at most 32 mods, so a set of them is one word, with a bit for each. */
#ifndef LOAD_ORDER_H
#define LOAD_ORDER_H

#include "mod_folder.h"

enum {
    MAX_LOADED_MODS = 32
};

typedef uint32_t mod_bits;

struct load_order {
    /* Fill in these two. Everything else knows a mod by its place here. */
    const struct mod_folder *mods[MAX_LOADED_MODS];
    int count;

    int turns[MAX_LOADED_MODS];        /* the mods, in the order to load them */
    mod_bits needs[MAX_LOADED_MODS];   /* what each depends on, directly or through others */
    mod_bits follows[MAX_LOADED_MODS]; /* the same, with the optional ones too */
};

/* Mods that have nothing to do with each other stay in the order that they were given. */
void load_order_sort(struct load_order *order);

/* Fails if that mod depends on one that is missing or isn't `working`, or on itself in a circle. */
bool load_order_check(const struct load_order *order, int mod, mod_bits working,
                      struct problem *problem);

static inline mod_bits mod_bit(int mod) {
    return (mod_bits)1 << mod;
}

#endif
