/* The mods of one game: loading them, and loading them again when they are saved.
 *
 * A new version is loaded beside the old one and takes over only if all goes well. So a slip in the
 * editor costs a line on the screen, and never the match. */
#ifndef MOD_SET_H
#define MOD_SET_H

#include <rocketmancer/mod.h>

#include "hosting.h"
#include "mod_folder.h"
#include "problem.h"
#include "watch.h"

enum {
    MAX_LOADED_MODS = 32
};

struct loaded_mod {
    struct mod_folder folder;
    struct watch watch;
    struct mod_version *version; /* NULL until one has worked */
};

/* Fill in the first two, which must outlive it, and leave the rest zero. */
struct mod_set {
    struct game *game;
    const char *assets;
    struct loaded_mod *list[MAX_LOADED_MODS];
    int count;
    double next_look_at; /* seconds */
};

/* A folder that is loaded already is left as it is. One that fails is still watched. */
bool mod_set_load(struct mod_set *mods, const struct mod_folder *folder, struct problem *problem);

/* Loads those that the player has enabled, unless a mod of that name is here already. One that is
 * broken is only a warning. */
void mod_set_load_enabled(struct mod_set *mods);

/* Call between ticks, as often as you like. True if a mod was reloaded, and so may have new art. */
bool mod_set_reload_saved(struct mod_set *mods, double seconds_now);

/* Call after each tick. */
void mod_set_tidy(struct mod_set *mods);

/* The version of that mod that is in play, or NULL. */
const rkt_mod *mod_set_find(const struct mod_set *mods, const char *name);

bool mod_set_includes(const struct mod_set *mods, const struct mod_folder *folder);

/* Call before the game is destroyed. */
void mod_set_close(struct mod_set *mods);

#endif
