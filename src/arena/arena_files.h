/* Arenas that are kept on a disk. */
#ifndef ARENA_FILES_H
#define ARENA_FILES_H

#include "files.h"
#include "tmx.h"

/* These are tmx_load and tmx_load_picture. */
bool arena_load_file(const char *path, struct arena *arena, struct problem *problem);
bool arena_load_picture_file(const char *path, struct arena *arena, struct problem *problem);

/* For a game that listens for these classes of object; see `struct arena_source`. */
bool arena_load_file_for(const char *path, const char *const *classes, struct arena *arena,
                         struct problem *problem);

/* The two places where an arena can be found by its name alone: those that come with the game, and
 * the player's own folder, where a map may have a folder to itself.
 *
 *     ~/.local/share/rocketmancer/arenas/NAME.tmx
 *     ~/.local/share/rocketmancer/arenas/NAME/NAME.tmx
 *
 * A map whose name is taken is known as my-NAME, so a half-finished copy of the crypt can neither
 * hide the real one nor be hidden by it. No map is opened here, so a broken one is listed too. */

struct listed_arena {
    struct file_name name;
    char path[PATH_BYTES];
    bool is_players;
};

typedef ARRAY(struct listed_arena) listed_arenas;

/* The game's and then the player's, each in order of name. The caller frees the items. */
listed_arenas arena_files_list(const char *assets);

/* What was typed may be a name in any letter case or, if it has a dot or a slash in it, a path. */
bool arena_files_find(const char *assets, const char *typed, struct listed_arena *found,
                      struct problem *problem);

#endif
