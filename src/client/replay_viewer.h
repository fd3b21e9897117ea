/* A replay that is being watched: it does what the playback bar asks. */
#ifndef REPLAY_VIEWER_H
#define REPLAY_VIEWER_H

#include "playback.h"
#include "replay.h"
#include "view.h"

struct replay_viewer {
    struct replay replay;
    struct playback playback;
    double owed; /* ticks that real time has earned and that have not been played */
    bool warned;
};

/* It must start out zeroed, and be closed even if this fails. */
bool replay_viewer_open(struct replay_viewer *viewer, const char *path, struct art_check check,
                        struct problem *problem);
void replay_viewer_close(struct replay_viewer *viewer);

/* Goes to the start. Call it once the view is listening. */
bool replay_viewer_start(struct replay_viewer *viewer, struct problem *problem);

/* Plays the ticks that are due after that many seconds, up to `most`. Returns how many. */
uint32_t replay_viewer_advance(struct replay_viewer *viewer, struct view *view,
                               const struct view_controls *controls, double seconds, uint32_t most);

/* How far it is toward the next tick, from 0 to 1. */
float replay_viewer_between(const struct replay_viewer *viewer);

bool replay_viewer_is_over(const struct replay_viewer *viewer);

#endif
