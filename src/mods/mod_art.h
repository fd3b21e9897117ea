/* Finds the sprites and sounds that a mod names: in its own folder, or else among the game's.
 * This is the only way that a Lua mod can have a file read, so it is also the fence round it. */
#ifndef MOD_ART_H
#define MOD_ART_H

#include "arena.h"
#include "hosting.h"
#include "mod_folder.h"
#include "problem.h"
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

/* These decide whether a file from a stranger is fit to be a sprite or a sound, and give the memory
 * that it takes once decoded, in bytes. `path` is for the problem.
 *
 * Each is decoded once and thrown away, with no display or audio device. So a damaged one fails its
 * mod while the last good version can still be kept, and `sim` agrees with `play`. */
bool art_check_sprite(const char *path, struct bytes png, size_t *cost, struct problem *problem);
bool art_check_sound(const char *path, struct bytes wav, size_t *cost, struct problem *problem);

#endif
