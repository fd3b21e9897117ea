/* Where capture's two homes and its altar go, in any map: even one that says nothing of them. */
#ifndef CAPTURE_SITES_H
#define CAPTURE_SITES_H

#include "content.h"

#define HOME_RADIUS 22.0F /* pixels */

/* Fills in the homes, by team. True if the spawn points were too huddled to serve. */
bool sites_find_homes(rkt_world *world, rkt_vec *homes);

/* A map's altars take turns. If it has none, the relic rises where it did last, if it has before.
 */
rkt_vec sites_next_altar(rkt_world *world, const rkt_vec *homes, int turn, rkt_vec last);

/* An object callback, which warns of a home or an altar that can't be used. */
void sites_check_object(rkt_object *object, void *user);

/* The length of the walk, in pixels. */
float way_between(rkt_world *world, rkt_vec from, rkt_vec to);

static inline rkt_team rival_of(rkt_team team) {
    return team == RKT_BLUE ? RKT_RED : RKT_BLUE;
}

#endif
