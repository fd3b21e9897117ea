/* The sim command: bots only, with no window and no waiting. */
#ifndef SIM_H
#define SIM_H

#include "session.h"

void sim_run(struct session *session, const struct options *options);

#endif
