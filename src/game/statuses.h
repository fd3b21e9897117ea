/* Statuses that wear off, such as being chilled; see rkt_apply_status. */
#ifndef STATUSES_H
#define STATUSES_H

#include "actors.h"

#define FASTEST_PACE 4.0F /* of one status, and of all that a thing has */

void statuses_expire(struct thing *thing, uint32_t now);
void statuses_drop(struct thing *thing, const rkt_mod *mod);

/* What they do to its walking speed, as a multiple. */
float statuses_pace(const struct thing *thing);

#endif
