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

struct box_list {
    rkt_box *boxes;
    uint32_t *slots; /* whose each is */
};

/* Test probe number `probe` against the targets from `from` up to `to`. */
struct run {
    uint32_t probe, from, to;
};

/* Which slot comes first in a pair. */
enum pair_order {
    PROBE_FIRST,
    TARGET_FIRST,
    LOWER_FIRST
};

struct scan_job {
    struct box_list probes, targets;
    enum pair_order order;
};

/* Writes a pair for each overlap, and returns the end of what it wrote. */
typedef pair *scan_fn(const struct scan_job *job, const struct run *runs, size_t run_count,
                      pair *out);

scan_fn scan_portable;

/* NULL if this processor has nothing better than the portable version. */
scan_fn *scan_vectorised(void);

/* Whether two nearby boxes overlap is a coin toss, and a processor is slow to recover from a wrong
 * guess. So this is rkt_box_overlaps with `&` for `&&`, which leaves it nothing to guess. */
static inline bool boxes_overlap(rkt_box a, rkt_box b) {
    return (a.min.x < b.max.x) & (b.min.x < a.max.x) & (a.min.y < b.max.y) & (b.min.y < a.max.y);
}

#endif
