/* The folder in which the last few matches are kept, under names that begin with the date.
 *
 * That date is local, for the player to read, so it goes backwards on a journey west or at the end
 * of summer time. Their order comes from when each file was written. */
#ifndef KEPT_REPLAYS_H
#define KEPT_REPLAYS_H

#include "files.h"

enum {
    REPLAYS_KEPT = 10
};

bool kept_replays_folder(char folder[PATH_BYTES], struct problem *problem);

/* A path that nothing has yet. It makes the folder. */
bool kept_replays_new_path(const char *mode, char path[PATH_BYTES], struct problem *problem);

/* The path of a name from the list. */
bool kept_replays_path(const char *name, char path[PATH_BYTES], struct problem *problem);

/* Whether the game chose that name. A file that the player has renamed, or put there, is theirs. */
bool kept_replays_is_automatic(const char *name);

/* Makes a finished replay count as the latest, even if the clock has been put back. */
void kept_replays_put_last(const char *path);

/* Deletes all but the latest of the automatic ones. One that is still being written isn't counted.
 */
void kept_replays_tidy(void);

/* Their names without the ending: the player's in order of name, and then the automatic ones from
 * the oldest. The caller frees the items. */
struct listing kept_replays_list(void);

#define REPLAY_ENDING ".rkt"

#endif
