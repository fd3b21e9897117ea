/* The innermost loop of collision: one box against a row of others.
 *
 * It comes in two versions that give the same pairs in the same order. The portable one says what
 * happens; the other does it eight boxes at a time, on processors that can. */
#ifndef SCAN_H
#define SCAN_H

#include <rocketmancer/geometry.h>

#include "pairs.h"

enum {
    SCAN_SLACK = 8 /* a scan may read, and write, this many items past the end */
};

/* Whose a box is, and where the grid has filed it. */
struct box_tag {
    uint32_t slot, cell;
};

struct box_list {
    rkt_box *boxes;
    struct box_tag *tags;
};

/* Test probe number `probe` against the targets from `from` up to `to`. */
struct run {
    uint32_t probe, from, to;
};

/* Writes a pair (probe, target) for each overlap, and returns the end of what it wrote. */
typedef pair *scan_fn(struct box_list probes, struct box_list targets, const struct run *runs,
                      size_t run_count, pair *out);

scan_fn scan_portable;

/* NULL if this processor has nothing better than the portable version. */
scan_fn *scan_vectorised(void);

#endif
