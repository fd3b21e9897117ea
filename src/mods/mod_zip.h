/* A mod that is a zip. It is read in memory and never unpacked onto the disk, so the names in it
 * are only labels, and can't reach any real file. */
#ifndef MOD_ZIP_H
#define MOD_ZIP_H

#include "files.h"

enum {
    MAX_ZIP_MEGABYTES = 64,
    MAX_UNPACKED_MEGABYTES = 128,
    MAX_MOD_ENTRIES = 4096
};

struct mod_zip;

/* Takes over the contents, even on failure, when it is NULL. No problem names the zip itself. */
struct mod_zip *mod_zip_open(struct bytes contents, struct problem *problem);
void mod_zip_close(struct mod_zip *zip);

/* The folder that mod.lua is in, such as "frost-main", or "" if that is the top of the zip. */
const char *mod_zip_top(const struct mod_zip *zip);

/* The paths of the files from that folder, in no order. */
const struct listing *mod_zip_paths(const struct mod_zip *zip);

/* `index` is a place among those paths. The caller frees the contents, which a zero follows. */
bool mod_zip_read(struct mod_zip *zip, size_t index, int megabytes, struct bytes *contents,
                  struct problem *problem);

/* Whether any part of the path is hidden, or is what a file manager or an editor leaves behind. */
bool mod_path_is_clutter(const char *path);

bool mod_path_is_zip(const char *path);

#endif
