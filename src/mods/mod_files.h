/* The files of one mod, by their paths inside it, such as "sprites/spark.png". Whoever reads them
 * needn't know whether the mod is a folder or a zip.
 *
 * This is the only way that a Lua mod can have a file read, so it is also the fence round it: no
 * path and no link leads out of the mod. A path in the wrong letter case will do if only one file
 * matches, since that is how it worked on its author's Windows or macOS. */
#ifndef MOD_FILES_H
#define MOD_FILES_H

#include "files.h"
#include "mod_folder.h"
#include "watch.h"

struct mod_files;

/* Every file that is then asked for, found or not, is added to the watch, which may be NULL. The
 * folder and the watch must outlive the result. NULL on failure. */
struct mod_files *mod_files_open(const struct mod_folder *folder, struct watch *watch,
                                 struct problem *problem);

/* NULL is harmless. */
void mod_files_close(struct mod_files *files);

bool mod_files_has(struct mod_files *files, const char *path);

/* The caller frees the contents, which are followed by a zero. The problem names the file. */
bool mod_files_read(struct mod_files *files, const char *path, int megabytes,
                    struct bytes *contents, struct problem *problem);

/* The paths, from the top of the mod, of all the files in that folder and below it, sorted. "" is
 * the whole mod. Hidden files, and those that a file manager leaves behind, are left out. The
 * caller frees the items, even on failure. */
bool mod_files_list(struct mod_files *files, const char *folder, struct listing *listing,
                    struct problem *problem);

/* The folder of a zip that the mod is in, or "". */
const char *mod_files_top(const struct mod_files *files);

/* What to call the file in a message: "mods/frost.zip/sprites/spark.png". */
void mod_files_show(const struct mod_files *files, const char *path, char shown[PATH_BYTES]);

#endif
