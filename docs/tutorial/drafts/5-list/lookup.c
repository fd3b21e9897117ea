/* Finds an event by its name. */
#include "events.h"

#include <stdint.h>
#include <string.h>

struct event *events_slot(struct events *events, const char *name) {
    uint32_t i = 0;
    while (events->slots[i].name[0]) {
        events->comparisons++;
        if (strcmp(events->slots[i].name, name) == 0) {
            break;
        }
        i = (i + 1) % EVENT_SLOTS;
    }
    return &events->slots[i];
}
