/* All that is particular to replays of version 1, whose bundle holds the arena as Tiled's files. */
#ifndef VERSION_1_H
#define VERSION_1_H

#include "arena.h"
#include "problem.h"
#include "wire.h"

/* In place of arena_read. */
bool version_1_read_arena(struct reader *plain, struct arena *arena, struct problem *problem);

#endif
