/* Watches the bytes that are in use on the heap, as AddressSanitizer counts them, over one game.
 *
 * Lua's garbage comes and goes, so we take the least that was in use in each minute. Arrays still
 * double now and then, when a fight is bigger than any before it, so flat has some slack. */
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
    size_t least;             /* so far in this minute */
    size_t first, last, peak; /* of the minutes, from the last of the warm-up; zero until then */
};

size_t heap_in_use(void);

/* Call after each tick, with the number of bytes to leave out of the count. */
void heap_watch_tick(struct heap_watch *watch, size_t excused);

bool heap_was_flat(const struct heap_watch *watch);

#endif
