/* Statuses that wear off, such as being chilled; see rkt_apply_status. */
#ifndef STATUSES_H
#define STATUSES_H

#include "actors.h"

#define FASTEST_PACE 4.0F /* of one status, and of all that an actor has */

void statuses_expire(struct actor *actor, uint32_t now);
void statuses_drop(struct actor *actor, const rkt_mod *mod);

/* What they do to its walking speed, as a multiple. */
float statuses_pace(const struct actor *actor);

#endif
