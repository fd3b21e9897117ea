#include "lookup.h"

#include "world_state.h"

rkt_name world_find_name(const rkt_world *world, const char *text) {
    return names_find(&world->names, text);
}

rkt_id world_killer_of(const rkt_world *world, rkt_id id) {
    const struct entity *entity = entities_find(&world->store, id);
    return entity ? entity->killer : 0;
}

bool world_take_change(rkt_world *world, rkt_id id, enum change change) {
    struct entity *entity = entities_find(&world->store, id);
    if (!entity || !(entity->changes & change)) {
        return false;
    }
    entity->changes &= (uint8_t)~change;
    return true;
}

const char *world_event_name(const rkt_world *world, int index) {
    return index < world->events.count ? world->events.events[index].name : NULL;
}
