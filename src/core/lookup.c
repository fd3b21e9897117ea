#include "lookup.h"

#include "world_state.h"

rkt_name world_find_name(const rkt_world *world, const char *text) {
    return names_find(&world->names, text);
}

const char *world_event_name(const rkt_world *world, int index) {
    return index < world->events.count ? world->events.events[index].name : NULL;
}
