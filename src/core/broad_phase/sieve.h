/* Thins out a crowd before it is filed.
 *
 * Ten thousand shots may have only a few hundred targets between them, and most are nowhere near
 * one. So we mark the ground round each target, and keep only the boxes that stand on a mark. That
 * is one look-up each, where filing them would be several. */
#ifndef SIEVE_H
#define SIEVE_H

#include "grid.h"

struct sieve {
    ARRAY(uint8_t) marks;
    uint32_t mask, row_length;
};

/* Whether it is worth doing for so many boxes, with so many others that they could meet. */
bool sieve_pays(size_t crowd, size_t others);

/* Clears the marks. False if memory runs out. */
bool sieve_reset(struct sieve *sieve, size_t crowd);

/* Marks the ground round the boxes that have been added to a grid. They should be small. */
void sieve_mark(struct sieve *sieve, const struct grid *others);

/* Drops the boxes added to the crowd that cannot overlap any that was marked. */
void sieve_sift(const struct sieve *sieve, struct grid *crowd);

#endif
