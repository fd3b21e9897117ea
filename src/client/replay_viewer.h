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

/* Jumps, if the bar has asked for that. True if it has. */
bool replay_viewer_seek(struct replay_viewer *viewer, struct view *view);

/* How many ticks to play after that many seconds, and the playing of one. */
uint32_t replay_viewer_ticks_due(struct replay_viewer *viewer, double seconds);
void replay_viewer_step(struct replay_viewer *viewer, struct view *view);

/* How far it is toward the next tick, from 0 to 1. */
float replay_viewer_between(const struct replay_viewer *viewer);

bool replay_viewer_is_over(const struct replay_viewer *viewer);

#endif
