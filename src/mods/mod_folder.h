/* A mod as it lies on the disk: a folder or a zip with mod.lua in it, or else a folder with mod.c
 * and the mod.so or mod.dll that is built from that. Nothing here runs any of its code. */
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

#endif
