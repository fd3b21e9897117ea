/* Finds the sprites, sounds and music that a mod names: among its own files, or else the game's.
 *
 * Each is checked as it is found, with no display or audio device. So a damaged one fails its mod
 * while the last good version can still be kept, and `sim` agrees with `play`. */
#ifndef MOD_ART_H
#define MOD_ART_H

#include "hosting.h"
#include "mod_files.h"
#include "problem.h"

/* Where one type of art is kept. */
struct medium {
    const char *noun, *folder;
    const char *endings[2]; /* the game's own files have the first; the second may be NULL */
    int megabytes;          /* for one file */
};

const struct medium *art_medium(enum art_type type);

struct art_finder {
    const struct mod_folder *folder;
    struct watch *watch;
    struct mod_files *files; /* opened on those two */
    const char *assets;
    size_t cost, music_cost; /* of the mod's own so far, in bytes */

    /* About the piece that was found last, for people to read. */
    struct file_name file, json; /* which of the mod's files it came from, or empty */
    struct problem description;
};

/* Does what mod_host.find_art promises. */
bool art_finder_find(struct art_finder *art, const char *name, struct art_entry *entry,
                     struct problem *problem);

/* Whether the game has a piece of that type and name. */
bool art_is_the_games(const char *assets, enum art_type type, const char *name);

/* Says how one of the game's own is cut, or how long it lasts. False if it is unfit for a mod. */
bool art_describe_the_games(const char *assets, enum art_type type, const char *name,
                            struct problem *description);

/* The memory that the mixer takes for a sound, in bytes. */
size_t art_sound_cost(double seconds);

#endif
