/* A replay that is being watched: it does what the playback bar asks. */
#ifndef CINEMA_H
#define CINEMA_H

#include "playback.h"
#include "replay.h"
#include "view.h"

struct cinema {
    struct replay replay;
    struct playback playback;
    double owed; /* ticks that real time has earned and that have not been played */
    bool warned;
};

/* It must start out zeroed, and be closed even if this fails. */
bool cinema_open(struct cinema *cinema, const char *path, struct art_judge judge,
                 struct problem *problem);
void cinema_close(struct cinema *cinema);

/* Goes to the start. Call it once the view is listening. */
bool cinema_start(struct cinema *cinema, struct problem *problem);

/* Plays the ticks that are due after that many seconds, but no more than `most`. Returns how many.
 */
uint32_t cinema_advance(struct cinema *cinema, struct view *view,
                        const struct view_controls *controls, double seconds, uint32_t most);

/* How far it is toward the next tick, from 0 to 1. */
float cinema_between(const struct cinema *cinema);

bool cinema_is_over(const struct cinema *cinema);

#endif
