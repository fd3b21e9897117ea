/* The two places where a mod can be found by its name alone: the examples that come with the game,
 * and the player's own folder.
 *
 *     ~/.local/share/rocketmancer/mods/NAME      the mod, where NAME may end in .zip
 *     ~/.local/share/rocketmancer/enabled/NAME   an empty file: load it in every match
 *     ~/.local/share/rocketmancer/trusted/NAME   another: even though it is native code
 *
 * The markers are outside the mod's folder, so a download can't enable itself. There are two, so
 * that an update can't turn a Lua mod that was enabled into a C mod that runs. */
#ifndef MOD_PATHS_H
#define MOD_PATHS_H

#include "mod_folder.h"

bool mod_paths_examples(const char *assets, char path[PATH_BYTES], struct problem *problem);
bool mod_paths_players(char path[PATH_BYTES], struct problem *problem);

/* Opens what was typed as a path, or failing that as the name of a player's mod or an example. */
bool mod_paths_find(const char *assets, const char *typed, struct mod_folder *folder,
                    struct problem *problem);

/* These are for mods in the player's folder. */
bool mod_paths_enable(const char *name, struct mod_folder *folder, struct problem *problem);
bool mod_paths_disable(const char *name, struct problem *problem);
bool mod_paths_is_enabled(const struct mod_folder *folder);
bool mod_paths_open_enabled(const char *name, struct mod_folder *folder, struct problem *problem);

/* The caller frees the items. With no home there are none. */
struct listing mod_paths_list_enabled(void);

#endif
