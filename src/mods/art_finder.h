/* Finds the sprites and sounds that a mod names: in its own folder, or else among the game's.
 * This is the only way that a Lua mod can have a file read, so it is also the fence round it. */
#ifndef ART_FINDER_H
#define ART_FINDER_H

#include "hosting.h"
#include "mod_folder.h"
#include "watch.h"

struct art_finder {
    const struct mod_folder *folder;
    const char *assets;
    struct watch *watch; /* gets each place where the mod's own art is, or would be */
    size_t cost;         /* of its own art so far, in bytes */
};

/* Does what mod_host.find_art promises. */
bool art_finder_find(struct art_finder *art, enum art_type type, const char *name,
                     struct bytes *bytes, struct problem *problem);

#endif
