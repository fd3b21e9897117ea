/* The mods of one game: loading them, and loading them again when they are saved.
 *
 * A new version is loaded beside the old one and takes over only if all goes well. So a slip in the
 * editor costs a line on the screen, and never the match. */
#ifndef MOD_SET_H
#define MOD_SET_H

#include <rocketmancer/mod.h>

#include "hosting.h"
#include "load_order.h"
#include "mod_folder.h"
#include "problem.h"
#include "watch.h"

struct loaded_mod {
    struct mod_folder folder;
    struct watch watch;
    struct mod_version *version; /* NULL until one has worked */
    bool is_waiting;             /* for its turn to be loaded, or loaded again */
    bool has_been_tried;
    struct problem fault; /* why its latest loading failed; or empty */
};

/* Fill in the first two, which must outlive it, and leave the rest zero. */
struct mod_set {
    struct game *game;
    const char *assets;
    struct loaded_mod *list[MAX_LOADED_MODS];
    int count;
    double next_look_at; /* seconds */
};

/* Has it wait for mod_set_load_waiting. A folder that is here already is left as it is. */
bool mod_set_add(struct mod_set *mods, const struct mod_folder *folder, struct problem *problem);

/* Adds those that the player has enabled, unless a mod of that name is here already. One that can't
 * be added is only a warning. */
void mod_set_add_enabled(struct mod_set *mods);

/* Loads each after those that it depends on. One that fails has a fault, and is still watched.
 * The first `required` of the list must work. A failure among the rest is only a warning. */
bool mod_set_load_waiting(struct mod_set *mods, int required, struct problem *problem);

/* Call between ticks, as often as you like. It loads the mods that have been saved or added, and
 * then again those that depend on them. True if one was loaded, and so there may be new art. */
bool mod_set_reload_saved(struct mod_set *mods, double seconds_now);

/* Why that mod failed when it was last loaded, or "". */
const char *mod_set_fault(const struct mod_set *mods, const struct mod_folder *folder);

/* Call after each tick. */
void mod_set_tidy(struct mod_set *mods);

/* The version of that mod that is in play, or NULL. */
const rkt_mod *mod_set_find(const struct mod_set *mods, const char *name);

bool mod_set_includes(const struct mod_set *mods, const struct mod_folder *folder);

/* Call before the game is destroyed. */
void mod_set_close(struct mod_set *mods);

#endif
