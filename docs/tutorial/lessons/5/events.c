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
    event->fn = fn;
    event->user = user;
}

static bool call_event(struct events *events, struct entity *a, struct entity *b) {
    char name[MAX_EVENT_NAME];
    snprintf(name, sizeof name, "%s-%s", a->kind->name, b->kind->name);
    const struct event *event = events_slot(events, name);
    if (event->fn) {
        event->fn(a, b, event->user);
    }
    return event->fn != NULL;
}

void events_announce(struct events *events, struct pair pair) {
    if (!call_event(events, pair.a, pair.b)) {
        call_event(events, pair.b, pair.a);
    }
}
