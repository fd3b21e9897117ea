/* A mod as it lies on the disk: a folder or a zip with mod.lua in it, or else a folder with mod.c
 * and the mod.so or mod.dll that is built from that. Nothing here runs any of its code.
 *
 * The two places where a mod can be found by its name alone: the examples that come with the game,
 * and the player's own folder.
 *
 *     ~/.local/share/rocketmancer/mods/NAME      the mod, where NAME may end in .zip
 *     ~/.local/share/rocketmancer/enabled/NAME   an empty file: load it in every match
 *     ~/.local/share/rocketmancer/trusted/NAME   another: even though it is native code
 *
 * The markers are outside the mod's folder, so a download can't enable itself. There are two, so
 * that an update can't turn a Lua mod that was enabled into a C mod that runs. */
#ifndef MOD_FOLDER_H
#define MOD_FOLDER_H

#include "files.h"
#include "manifest.h"

#define NO_C_MODS_IN_A_PAGE "a browser can run only Lua mods, and this one is in C"

enum mod_language {
    MOD_LUA,
    MOD_C
};

struct mod_folder {
    struct file_name name;  /* from its mod.json, or else its folder's */
    struct file_name entry; /* what the folder or zip is called, which no mod can choose */
    char path[PATH_BYTES];  /* as it was typed, for messages */
    char real_path[PATH_BYTES];
    enum mod_language language;
    bool is_zip;
    struct manifest manifest;
    struct problem misplaced; /* why the mod further inside can't be used from here; or empty */
};

/* Fills in only the name and the path, so the folder needn't exist yet. */
bool mod_folder_name(struct mod_folder *folder, const char *path, struct problem *problem);

/* Fails unless there is a mod there, or a Lua mod in a folder inside, with a sound mod.json. */
bool mod_folder_open(struct mod_folder *folder, const char *path, struct problem *problem);

/* For one of the things in a folder of mods. Whatever is meant to be a mod opens, however broken,
 * so that it is listed, and loading it can say what is wrong. */
bool mod_folder_open_in(struct mod_folder *folder, const char *parent, const char *name,
                        struct problem *problem);

bool mod_folder_has(const struct mod_folder *folder, const char *file);

struct mod_files;

/* Reads the manifest and the name afresh. On failure they stay as they were. */
bool mod_folder_read_manifest(struct mod_folder *folder, struct mod_files *files,
                              struct problem *problem);

/* What its mod.json says, or the first line of the comment that its source begins with, or why it
 * can't be read, or "". */
void mod_folder_describe(const struct mod_folder *folder, char *description, size_t size);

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
