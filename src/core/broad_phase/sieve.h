/* Thins out a crowd before it is filed.
 *
 * Ten thousand shots may have only a few hundred targets between them, and most are nowhere near
 * one. So we mark the ground round each target, and keep only the bodies that stand on a mark. That
 * is one look-up each, where filing them would be several. */
#ifndef SIEVE_H
#define SIEVE_H

#include "layer.h"

struct sieve {
    ARRAY(uint8_t) marks;
    uint32_t mask, row_length;
    rkt_vec squares_per_unit;
    rkt_vec reach; /* from the middle of any of the crowd to its edge */
};

/* Whether it is worth doing for so many bodies, with so many others that they could meet. */
bool sieve_pays(size_t crowd, size_t others);

/* Clears the marks, for a crowd and others of up to those sizes. False if memory runs out. */
bool sieve_reset(struct sieve *sieve, size_t crowd, rkt_vec crowd_size, rkt_vec other_size);

/* Marks the ground round the boxes in a grid. */
void sieve_mark(struct sieve *sieve, const struct grid *others);

/* Lists those of the crowd that might overlap a box that was marked. False if memory runs out. */
bool sieve_sift(const struct sieve *sieve, const struct entity_store *store, const slot_list *crowd,
                entry_list *kept);

#endif
