/* One reading of a mod's folder: its code, loaded and run. Each reload makes a new version. */
#ifndef MOD_VERSION_H
#define MOD_VERSION_H

#include "art_finder.h"
#include "c_mod.h"

struct mod_version {
    struct lua_mod *script; /* NULL for a C mod */
    struct c_mod native;
    struct art_finder art;
    rkt_mod *handle;
};

/* Loads the mod and runs its init, but leaves it to the caller to commit. Whether or not that
 * works, the watch is left with the files that it depended on. NULL on failure. */
struct mod_version *mod_version_load(struct game *game, struct art_finder art, rkt_mod *replaces,
                                     struct problem *problem);

/* Unloads the code, so the game must have closed the handle by now. NULL is harmless. */
void mod_version_free(struct mod_version *version);

#endif
