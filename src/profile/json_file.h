/* A JSON file in the user's data folder: an object with a version number and one list.
 *
 * It is changed as a tree, so whatever else is in it is kept. One that we can't read, or that a
 * later game wrote, gives no tree, and so is never written over. */
#ifndef JSON_FILE_H
#define JSON_FILE_H

#include <cJSON.h>

#include "platform.h"

/* All that there are. */
#define BESTS_FILE_NAME "bests.json"
#define ADDRESSES_FILE_NAME "servers.json"
#define SETUP_FILE_NAME "setup.json"

struct json_file_kind {
    const char *name;
    int version;
    const char *list; /* its key */
};

bool json_file_path(const struct json_file_kind *kind, char path[PATH_BYTES],
                    struct problem *problem);

/* The whole of it, for the caller to delete, or NULL. A missing file has an empty list. */
cJSON *json_file_read(const struct json_file_kind *kind, const char *path, struct problem *problem);

/* Call it, and the read that it follows, between saving_begin and saving_end. */
bool json_file_write(const char *path, const cJSON *root, struct problem *problem);

#endif
