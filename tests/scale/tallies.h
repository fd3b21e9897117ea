/* Runs a scene of the contact benchmark and gives its totals. */
#ifndef TALLIES_H
#define TALLIES_H

#include "engine.h"

struct tally tally_of(const struct engine *engine, const char *scene, uint32_t bodies,
                      uint64_t seed, int ticks);

#endif
