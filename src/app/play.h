/* The play command: a match in a window. */
#ifndef PLAY_H
#define PLAY_H

#include "session.h"

bool play_run(struct session *session, const struct options *options, struct problem *problem);

#endif
