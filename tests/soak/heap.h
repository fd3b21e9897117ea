/* Watches the bytes that are in use on the heap, as AddressSanitizer counts them, over one game.
 *
 * Lua's garbage comes and goes, so we take the least that was in use in each minute. Arrays never
 * shrink, so a rise is fair if it comes with the biggest crowd yet. Any other is creep. */
#ifndef HEAP_H
#define HEAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    WARM_UP_MINUTES = 5
};

struct heap_watch {
    uint32_t ticks;
    size_t least; /* so far in this minute */
    size_t biggest_crowd;
    uint32_t biggest_crowd_at; /* the tick */

    /* Of the minutes from the last of the warm-up, and zero until then. */
    size_t first, last, peak;
    size_t fair_rise;
    size_t creep; /* the most that it has been above the first and the fair rise */
};

size_t heap_in_use(void);

/* Call after each tick, with the number of entities, and of bytes to leave out of the count. */
void heap_watch_tick(struct heap_watch *watch, size_t crowd, size_t left_out);

bool heap_was_flat(const struct heap_watch *watch);

#endif
