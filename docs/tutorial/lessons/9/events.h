/* Collisions have names, such as "rocket-dummy", and a name can be given a function to call. */
#ifndef EVENTS_H
#define EVENTS_H

#include "pairs.h"

enum {
    EVENT_SLOTS = 128,
    MAX_EVENT_NAME = 32
};

/* Their events are named "fire-wizard", "fire-wizard:stay" and "fire-wizard:end". */
enum phase {
    BEGIN,
    STAY,
    END
};

/* The two entities come in the order that the event's name gives. */
typedef void hit_fn(struct entity *a, struct entity *b, void *user);

struct event {
    char name[MAX_EVENT_NAME]; /* empty if the slot is free */
    struct {
        hit_fn *fn;
        void *user;
    } listeners[MAX_LISTENERS];
    int listener_count;
};

struct events {
    struct event slots[EVENT_SLOTS];
    int count;
    long long comparisons; /* of one name with another, to show what looking up costs */
};

/* The slot that has this name, or else the free one where it belongs. */
struct event *events_slot(struct events *events, const char *name);

void events_on(struct events *events, const char *name, hit_fn *fn, void *user);
void events_announce(struct events *events, struct pair pair, enum phase phase);

#endif
