/* What the rules need to know of a world, beyond the public headers, to serve mods. */
#ifndef LOOKUP_H
#define LOOKUP_H

#include <rocketmancer/world.h>

/* Like rkt_intern, but zero if the text is new. */
rkt_name world_find_name(const rkt_world *world, const char *text);

/* Whom rkt_kill named. Zero for the living and the removed. */
rkt_id world_killer_of(const rkt_world *world, rkt_id id);

enum change {
    CHANGED_VELOCITY = 1 << 0,
    CHANGED_FACING = 1 << 1
};

/* Whether that has been set since the last time of asking. So the rules that steer a wizard can
 * tell when somebody else has had a say. */
bool world_take_change(rkt_world *world, rkt_id id, enum change change);

/* The names of the events, in order from 0, and then NULL. */
const char *world_event_name(const rkt_world *world, int index);

#endif
