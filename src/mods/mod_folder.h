/* A mod as it lies on the disk: a folder, named as the mod, with mod.lua in it, or else mod.c and
 * the mod.so that is built from that. Nothing here runs any of its code. */
#ifndef MOD_FOLDER_H
#define MOD_FOLDER_H

#include "files.h"

enum mod_language {
    MOD_LUA,
    MOD_C
};

struct mod_folder {
    struct file_name name;
    char path[PATH_BYTES]; /* as it was typed, for messages */
    char real_path[PATH_BYTES];
    enum mod_language language;
};

/* Fills in only the name and the path, so the folder needn't exist yet. */
bool mod_folder_name(struct mod_folder *folder, const char *path, struct problem *problem);

/* Fails unless there is a mod there. */
bool mod_folder_open(struct mod_folder *folder, const char *path, struct problem *problem);

/* The same, for the folder of that name in a folder of mods. */
bool mod_folder_open_in(struct mod_folder *folder, const char *parent, const char *name,
                        struct problem *problem);

bool mod_folder_has(const struct mod_folder *folder, const char *file);

/* The first line of the comment that its source begins with, or "". */
void mod_folder_describe(const struct mod_folder *folder, char *description, size_t size);

#endif
