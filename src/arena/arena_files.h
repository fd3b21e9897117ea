/* Finding and loading the arenas that are kept on a disk.
 *
 * An arena is known by its name alone if it comes with the game, or is in the player's own folder,
 * where a map may have a folder to itself. It may end in .tmj or .json instead.
 *
 *     ~/.local/share/rocketmancer/arenas/NAME.tmx
 *     ~/.local/share/rocketmancer/arenas/NAME/NAME.tmx
 *
 * A map whose name is taken is known as my-NAME, so a half-finished copy of the crypt can neither
 * hide the real one nor be hidden by it. */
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

struct listed_arena {
    struct file_name name;
    char path[PATH_BYTES];
    bool is_players;
    bool is_room; /* declared by a mod, and so never in a list; see mod_rooms.h */
};

typedef ARRAY(struct listed_arena) listed_arenas;

/* The game's and then the player's, each in order of name. No map is loaded, so a broken one is
 * listed too. The caller frees the items. */
listed_arenas arena_files_list(const char *assets);

/* What was typed may be a name in any letter case or, if it has a dot or a slash in it, a path. */
bool arena_files_find(const char *assets, const char *typed, struct listed_arena *found,
                      struct problem *problem);

#endif
