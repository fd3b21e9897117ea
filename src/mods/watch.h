/* Notices when any of a list of files has been saved.
 *
 * Saving is not one step: an editor may empty the file or rename it away first, and a linker writes
 * it piece by piece. So a change counts only once it has stood still from one look to the next. */
#ifndef WATCH_H
#define WATCH_H

#include "files.h"

struct watched_file {
    char path[PATH_BYTES];
    uint64_t when_added, when_last_seen; /* stamps */
};

struct watch {
    ARRAY(struct watched_file) files;
};

bool watch_has(const struct watch *watch, const char *path);

/* Add a file before reading it, so that a write in between isn't missed. It needn't exist. */
bool watch_add(struct watch *watch, const char *path, struct problem *problem);

/* Takes one look, without allocating. True if something has changed and has now settled. */
bool watch_look(struct watch *watch);

/* Counts the files as unchanged from how they were at the last look. */
void watch_accept(struct watch *watch);

void watch_clear(struct watch *watch);
void watch_free(struct watch *watch);

#endif
