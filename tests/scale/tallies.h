/* Counts what the contact layer does. */
#ifndef TALLIES_H
#define TALLIES_H

#include "engine.h"
#include "scan.h"

/* Runs a scene of the contact benchmark and gives its totals. */
struct tally tally_of(const struct engine *engine, const char *scene, uint32_t bodies,
                      uint64_t seed, int ticks);

/* Has the world use this scan, and counts from zero the pairs of boxes that it tests. */
void count_box_tests(rkt_world *world, scan_fn *scan);
size_t box_tests(void);

#endif
