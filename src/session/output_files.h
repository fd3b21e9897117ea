/* The files that the command line asks us to write, and the care that comes before writing them.
 *
 * Opening a file for writing empties it. So a slip such as `replay a.rkt --trace a.rkt` must be
 * caught first, and so must every other reason that the command might not start. Files are compared
 * by what their paths lead to, since one file can have any number of names. */
#ifndef OUTPUT_FILES_H
#define OUTPUT_FILES_H

#include "mod_set.h"
#include "options.h"

/* Fails if an output is another output, the replay, a file of the game's or one that the player has
 * stored. A device, such as /dev/null, has nothing to lose and may be named twice. */
bool output_files_check(const struct options *options, struct problem *problem);

/* The same for inputs that are known only once they have been loaded. `map` is the arena's path. */
bool output_files_spare_arena(const struct options *options, const char *map,
                              const struct arena *arena, struct problem *problem);
bool output_files_spare_mods(const struct options *options, const struct mod_set *mods,
                             struct problem *problem);

/* Fails unless the trace, the replay and the screenshot can all be written, and touches none of
 * them. The replay needs room for that many bytes. */
bool output_files_try(const struct options *options, size_t replay_size, struct problem *problem);

#endif
