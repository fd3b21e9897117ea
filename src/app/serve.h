/* The serve command: a game with no window, in real time, for others to join. */
#ifndef SERVE_H
#define SERVE_H

#include "session.h"

enum exit_status serve_run(const struct options *options, struct problem *problem);

#endif
