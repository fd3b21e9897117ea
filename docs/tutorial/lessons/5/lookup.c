/* Finds an event by its name. */
#include "events.h"

#include <stdint.h>
#include <string.h>

/* FNV-1a: stirs each letter into a number, so that similar names end up far apart. */
static uint32_t first_slot(const char *name) {
    uint32_t hash = 2166136261U;
    for (; *name; name++) {
        hash = (hash ^ (unsigned char)*name) * 16777619U;
    }
    return hash % EVENT_SLOTS;
}

struct event *events_slot(struct events *events, const char *name) {
    uint32_t i = first_slot(name);
    while (events->slots[i].name[0]) {
        events->comparisons++;
        if (strcmp(events->slots[i].name, name) == 0) {
            break;
        }
        i = (i + 1) % EVENT_SLOTS;
    }
    return &events->slots[i];
}
