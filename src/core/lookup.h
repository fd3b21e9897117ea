/* Looking up the names that a world knows, for rules that take them from mods. */
#ifndef LOOKUP_H
#define LOOKUP_H

#include <rocketmancer/world.h>

/* Like rkt_intern, but zero if the text is new. */
rkt_name world_find_name(const rkt_world *world, const char *text);

/* The names of the events, in order from 0, and then NULL. */
const char *world_event_name(const rkt_world *world, int index);

#endif
