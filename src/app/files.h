/* Finding and reading the files of the game. */
#ifndef FILES_H
#define FILES_H

#include "arena.h"
#include "problem.h"

enum {
    PATH_BYTES = 1024
};

/* The assets folder: $ROCKETMANCER_ASSETS if that is set, and otherwise beside the program. */
bool files_find_assets(char folder[PATH_BYTES], struct problem *problem);

/* A read_file_fn for the disk. */
bool files_read(const char *path, struct bytes *contents, struct problem *problem);

#endif
