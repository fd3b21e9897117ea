#include "events.h"

#include "contacts.h"
#include "problem.h"
#include "world_state.h"

void events_free(struct event_table *table) {
    for (int i = 0; i < table->count; i++) {
        contact_list_free(&table->events[i].list);
    }
    names_free(&table->names);
}

void events_prune(struct event_table *table, struct callback_pool *pool) {
    callbacks_prune(pool, &table->watchers);
    for (int i = 0; i < table->count; i++) {
        for (int phase = RKT_BEGIN; phase <= RKT_END; phase++) {
            callbacks_prune(pool, &table->events[i].callbacks[phase]);
        }
    }
}

static bool is_layer(int layer) {
    return layer >= 0 && layer < RKT_MAX_LAYERS;
}

static struct event *find_defined(struct event_table *table, const char *name) {
    const rkt_name number = names_find(&table->names, name);
    const bool defined = number && table->events[number - 1].layer_a != NO_LAYER;
    return defined ? &table->events[number - 1] : NULL;
}

bool rkt_define_event(rkt_world *world, const char *name, int layer_a, int layer_b) {
    struct event_table *table = &world->events;
    if (!is_layer(layer_a) || !(is_layer(layer_b) || layer_b == RKT_WALL)) {
        return world_fail(
            world, "event \"%s\": layers run from 0 to %d, and only the second can be a wall", name,
            RKT_MAX_LAYERS - 1);
    }
    const struct event *known = find_defined(table, name);
    if (known) {
        return (known->layer_a == layer_a && known->layer_b == layer_b) ||
               world_fail(world, "event \"%s\" already joins other layers", name);
    }
    if (table->count == RKT_MAX_EVENTS && !names_find(&table->names, name)) {
        return world_fail(world, "no room for event \"%s\": the limit is %d", name, RKT_MAX_EVENTS);
    }
    if (!broad_phase_reserve(&world->broad_phase, layer_a) ||
        (layer_b != RKT_WALL && !broad_phase_reserve(&world->broad_phase, layer_b))) {
        return world_fail(world, "out of memory for event \"%s\"", name);
    }
    const rkt_name number = world_intern(world, &table->names, name);
    if (!number) {
        return false;
    }
    table->count = (int)table->names.texts.count;
    struct event *defined = &table->events[number - 1];
    defined->name = names_text(&table->names, number);
    defined->layer_a = layer_a;
    defined->layer_b = layer_b;
    return true;
}

void world_never_part(rkt_world *world, const char *name) {
    find_defined(&world->events, name)->list.never_parts = true;
}

void world_narrow_event(rkt_world *world, const char *name, const rkt_id *parties, size_t count) {
    struct event *source = find_defined(&world->events, name);
    if (source) {
        if (source->parties && !parties) {
            broad_phase_forget(&world->broad_phase);
        }
        source->parties = parties;
        source->party_count = count;
    }
}

bool world_any_listener(rkt_world *world, const char *name,
                        bool (*test)(const struct callback *listener)) {
    const struct event *source = find_defined(&world->events, name);
    if (!source) {
        return false;
    }
    const struct callback_list lists[] = {world->events.watchers, source->callbacks[RKT_BEGIN],
                                          source->callbacks[RKT_STAY], source->callbacks[RKT_END]};
    const struct callback *entries = world->callbacks.entries.items;
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        for (uint32_t each = lists[i].first; each; each = entries[each].next) {
            if (entries[each].fn && test(&entries[each])) {
                return true;
            }
        }
    }
    return false;
}

bool world_has_open_contact(rkt_world *world, const char *name) {
    const struct event *source = find_defined(&world->events, name);
    for (size_t i = 0; source && i < source->list.contacts.count; i++) {
        if (source->list.contacts.items[i].state == CONTACT_OPEN) {
            return true;
        }
    }
    return false;
}

void world_undefine_event(rkt_world *world, const char *name) {
    struct event *source = find_defined(&world->events, name);
    if (!source) {
        return;
    }
    for (size_t i = 0; i < source->list.contacts.count; i++) {
        const struct contact *each = &source->list.contacts.items[i];
        if (each->state == CONTACT_OPEN) {
            const rkt_contact report = contact_report(world, source, each->slots, RKT_END);
            world->stats.ends++;
            events_deliver(source, &report);
        }
    }
    source->list.contacts.count = source->list.parted.count = 0;
    /* As the wall event of a layer that nothing is on, it is passed over by every tick. */
    source->layer_a = NO_LAYER;
    source->layer_b = RKT_WALL;
}

static void fail_unknown_event(rkt_world *world, const char *name) {
    struct problem problem;
    problem_set(&problem, "unknown event \"%s\"; the known ones are:", name);
    for (int i = 0; i < world->events.count; i++) {
        if (world->events.events[i].layer_a != NO_LAYER) {
            problem_append(&problem, " %s", world->events.events[i].name);
        }
    }
    world_fail(world, "%s", problem.text);
}

rkt_token rkt_on_contact(rkt_world *world, const char *name, rkt_phase phase, int priority,
                         rkt_contact_fn *fn, void *user) {
    struct event *heard = find_defined(&world->events, name);
    if (!heard) {
        fail_unknown_event(world, name);
        return 0;
    }
    if ((unsigned)phase > RKT_END || (heard->layer_b == RKT_WALL && phase != RKT_BEGIN)) {
        world_fail(world, "event \"%s\" has no such phase; a wall hit only begins", name);
        return 0;
    }
    return world_register(world, &heard->callbacks[phase], priority, (any_fn *)fn, user);
}

rkt_token rkt_on_begin(rkt_world *world, const char *name, rkt_contact_fn *fn, void *user) {
    return rkt_on_contact(world, name, RKT_BEGIN, 0, fn, user);
}

rkt_token rkt_on_stay(rkt_world *world, const char *name, rkt_contact_fn *fn, void *user) {
    return rkt_on_contact(world, name, RKT_STAY, 0, fn, user);
}

rkt_token rkt_on_end(rkt_world *world, const char *name, rkt_contact_fn *fn, void *user) {
    return rkt_on_contact(world, name, RKT_END, 0, fn, user);
}

rkt_token rkt_watch_contacts(rkt_world *world, rkt_contact_fn *fn, void *user) {
    return world_register(world, &world->events.watchers, 0, (any_fn *)fn, user);
}

static inline void call_each(struct callback_loop loop, const rkt_contact *report) {
    while (callbacks_next(&loop)) {
        ((rkt_contact_fn *)loop.fn)(report, loop.user);
    }
}

void events_deliver(const struct event *source, const rkt_contact *report) {
    static const char *const OCCASIONS[] = {"on_begin", "on_stay", "on_end"};
    rkt_world *world = report->world;
    const struct callback_loop own = callbacks_loop(
        &world->callbacks, source->callbacks[report->phase], OCCASIONS[report->phase]);
    if (report->phase != RKT_STAY && world->events.watchers.first) {
        call_each(callbacks_loop(&world->callbacks, world->events.watchers, "watch"), report);
    }
    call_each(own, report);
}
