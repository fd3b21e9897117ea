/* The sim command: bots only, with no window and no waiting. */
#ifndef SIM_H
#define SIM_H

#include "session.h"

enum exit_status sim_run(const struct options *options, struct problem *problem);

#endif
