/* Registers callbacks, and calls them. It knows nothing of rockets or dummies. */
#include "events.h"

#include <stdio.h>
#include <string.h>

static struct event *find_or_add(struct events *events, const char *name) {
    struct event *event = events_slot(events, name);
    if (!event->name[0]) {
        /* A search ends at a free slot, so we must never fill them all. */
        if (events->count == EVENT_SLOTS / 2 || strlen(name) >= MAX_EVENT_NAME) {
            fail("no room for the event %s", name);
        }
        snprintf(event->name, sizeof event->name, "%s", name);
        events->count++;
    }
    return event;
}

void events_on(struct events *events, const char *name, hit_fn *fn, void *user) {
    struct event *event = find_or_add(events, name);
    if (event->listener_count == MAX_LISTENERS) {
        fail("too many callbacks on %s", name);
    }
    event->listeners[event->listener_count].fn = fn;
    event->listeners[event->listener_count].user = user;
    event->listener_count++;
}

static bool call_event(struct events *events, struct entity *a, struct entity *b,
                       enum phase phase) {
    static const char *const ENDINGS[] = {[BEGIN] = "", [STAY] = ":stay", [END] = ":end"};
    char name[MAX_EVENT_NAME];
    snprintf(name, sizeof name, "%s-%s%s", a->kind->name, b->kind->name, ENDINGS[phase]);
    const struct event *event = events_slot(events, name);
    const int count = event->listener_count; /* any that are added meanwhile must wait */
    for (int i = 0; i < count; i++) {
        event->listeners[i].fn(a, b, event->listeners[i].user);
    }
    return count > 0;
}

void events_announce(struct events *events, struct pair pair, enum phase phase) {
    if (!call_event(events, pair.a, pair.b, phase)) {
        call_event(events, pair.b, pair.a, phase);
    }
}
