/* Finds the overlapping pairs in a grid, or between two.
 *
 * Cells that are side by side are next to each other in memory too. So a search is a matter of
 * listing runs of boxes, one for each row of cells, and handing the list to the scan. */
#ifndef GRID_SEARCH_H
#define GRID_SEARCH_H

#include "grid.h"

/* Is shown each batch of pairs, which are those in `found` from `first` on. It may change or drop
 * any that have been found. False ends the search. */
typedef bool batch_fn(pair_list *found, size_t first, void *user);

struct search {
    scan_fn *scan;
    pair_list *found;   /* is added to */
    batch_fn *on_batch; /* may be NULL */
    void *user;
    bool lower_first; /* the lower slot comes first in each pair, whichever grid it is from */
};

/* These are false if `on_batch` ends the search, or memory runs out. */
bool search_within(const struct search *search, const struct grid *searched);

/* Unless the lower does, the slot from `a` comes first in each pair. */
bool search_between(const struct search *search, const struct grid *a, const struct grid *b);

#endif
