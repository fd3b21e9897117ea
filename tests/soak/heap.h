/* Watches the bytes that are in use on the heap, as AddressSanitizer counts them, over one game.
 *
 * Lua's garbage comes and goes, so we take the least that was in use in each minute. Arrays never
 * shrink, so a rise is fair if it comes with the most entities or contacts yet. Any other is creep.
 * Arenas differ by megabytes, so we look only while the game is in the one that it began in. */
#ifndef HEAP_H
#define HEAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    WARM_UP_MINUTES = 5
};

/* How a game stands after a tick. */
struct heap_load {
    size_t entities, contacts;
    bool is_in_first_arena;
    size_t left_out; /* bytes that aren't to be counted */
};

struct heap_watch {
    uint32_t ticks;
    size_t least; /* so far in this minute; zero if we haven't looked */
    size_t most_entities, most_contacts;
    uint32_t biggest_crowd_at; /* the tick at which either of those last rose */
    uint32_t last_began_at;    /* the tick at which the minute of `last` began */

    /* Of the minutes from the last of the warm-up, and zero until then. */
    size_t first, last, peak;
    size_t fair_rise;
    size_t creep; /* the most that it has been above the first and the fair rise */
};

size_t heap_in_use(void);

void heap_watch_tick(struct heap_watch *watch, struct heap_load load);

bool heap_was_flat(const struct heap_watch *watch);

#endif
