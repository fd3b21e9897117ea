/* The maps that mods declare with rkt_add_arena. They are called rooms, and no menu lists them.
 *
 * A room is arenas/rooms/NAME.tmx. That file, and each that it names, is looked for in the mod and
 * then among the game's arenas, so a mod's room can use "../crypt.tsx" without carrying a copy. No
 * path leads anywhere else. */
#ifndef MOD_ROOMS_H
#define MOD_ROOMS_H

#include "arena_files.h"
#include "mod_set.h"

/* False if no mod in play has declared that name. The file needn't exist. */
bool mod_rooms_find(const struct mod_set *mods, const char *name, struct listed_arena *found);

bool mod_rooms_load(const struct mod_set *mods, const char *name, struct arena *arena,
                    struct problem *problem);

#endif
