/* An arena as it travels: plain data, with no trace of the files that it was loaded from. It has
 * the name, the title, the terrain and the visible scenery. docs/stream.md lays it out. */
#ifndef ARENA_WIRE_H
#define ARENA_WIRE_H

#include "arena.h"
#include "problem.h"
#include "wire.h"

/* Fails if an image that is drawn turns out to be damaged. */
bool arena_write(struct writer *writer, const struct arena *arena, struct problem *problem);

/* The arena must start out zeroed, and be freed even if this fails. */
bool arena_read(struct reader *reader, struct arena *arena, struct problem *problem);

#endif
