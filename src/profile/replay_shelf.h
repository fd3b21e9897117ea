/* The folder in which the last few matches are kept, under names that begin with the date. */
#ifndef REPLAY_SHELF_H
#define REPLAY_SHELF_H

#include "files.h"

enum {
    REPLAYS_KEPT = 10
};

bool replay_shelf_folder(char folder[PATH_BYTES], struct problem *problem);

/* A path that nothing has yet. It makes the folder. */
bool replay_shelf_new_path(const char *mode, char path[PATH_BYTES], struct problem *problem);

/* Deletes all but the latest. A file that the player has renamed, or put there, is left alone. */
void replay_shelf_tidy(void);

/* Their names without the ending, oldest first. The caller frees the items. */
struct listing replay_shelf_list(void);

#define REPLAY_ENDING ".rkt"

#endif
