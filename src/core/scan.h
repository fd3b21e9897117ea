/* The innermost loop of collision: one box against a row of others.
 *
 * It comes in two versions that give the same pairs in the same order. The portable one says what
 * happens; the other does it eight boxes at a time, on processors that can. */
#ifndef SCAN_H
#define SCAN_H

#include "pairs.h"

enum {
    SCAN_SLACK = 8 /* a scan may read, and write, this many items past the end */
};

/* Boxes stored a coordinate at a time, so that eight left edges are side by side in memory. */
struct box_columns {
    float *left, *top, *right, *bottom;
    uint32_t *slot;
};

/* Test probe number `probe` against the targets from `from` up to `to`. */
struct run {
    uint32_t probe, from, to;
};

/* Writes a pair (probe, target) for each overlap, and returns the end of what it wrote. */
typedef pair *scan_fn(struct box_columns probes, struct box_columns targets, const struct run *runs,
                      size_t run_count, pair *out);

scan_fn scan_portable;

/* NULL if this processor has nothing better than the portable version. */
scan_fn *scan_vectorised(void);

#endif
