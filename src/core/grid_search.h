/* Finds the overlapping pairs in a grid, or between two.
 *
 * Cells that are side by side are next to each other in memory too. So a search is a matter of
 * listing runs of boxes, one for each row of cells, and handing the list to the scan. */
#ifndef GRID_SEARCH_H
#define GRID_SEARCH_H

#include "grid.h"

/* Drops pairs from those at `pairs`, and returns the end of the ones that it keeps. */
typedef pair *pair_filter_fn(pair *pairs, const pair *end, const void *user);

struct search {
    scan_fn *scan;
    pair_list *found; /* is added to */
    size_t limit;
    pair_filter_fn *filter; /* may be NULL; what it drops doesn't count toward the limit */
    const void *user;
};

/* Both are false if `found` passes the limit, or memory runs out. Between two grids, the slot of
 * the probe comes first in each pair, and it is quickest if the probes are the fewer. */
bool search_within(struct search search, const struct grid *searched);
bool search_between(struct search search, const struct grid *probes, const struct grid *targets);

#endif
