/* All that is particular to replays of version 1, which are converted as they are read.
 *
 * Their frames have the same shape as today's. But the bundle holds the arena as Tiled's files, and
 * the match has a number for one of five modes, in place of the mode's record and the HUD items. */
#ifndef VERSION_1_H
#define VERSION_1_H

#include "problem.h"
#include "snapshot.h"

/* In place of arena_read. */
bool version_1_read_arena(struct reader *plain, struct arena *arena, struct problem *problem);

/* Adds what the view of that time had for its own, and so no bundle listed. */
void version_1_list_art(struct scene *scene);

/* After unpack_entity_state. */
void version_1_convert_look(struct look *look, rkt_world *world);

/* In place of unpack_match and unpack_hud. */
bool version_1_unpack_match(struct scene *scene, const struct snapshot *snapshot,
                            const struct name_map *name_map);

#endif
