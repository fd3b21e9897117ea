#include "heap.h"

#include "audit.h"
#include "ticks.h"

enum {
    MINUTE_TICKS = 60 * TICKS_PER_SECOND,
    LOOK_TICKS = 20,
    SLACK_BYTES = 256 * 1024
};

/* The sanitizers all have this, but gcc comes without the header that declares it. */
/* NOLINTNEXTLINE(bugprone-reserved-identifier) */
size_t __sanitizer_get_current_allocated_bytes(void);

size_t heap_in_use(void) {
    return __sanitizer_get_current_allocated_bytes();
}

static void close_minute(struct heap_watch *watch) {
    watch->last = watch->least;
    watch->first = watch->first ? watch->first : watch->last;
    watch->peak = watch->last > watch->peak ? watch->last : watch->peak;
    if (watch->last > watch->first + SLACK_BYTES) {
        audit_fail("the heap has grown from %zu bytes in minute %d to %zu in minute %u",
                   watch->first, WARM_UP_MINUTES, watch->last, watch->ticks / MINUTE_TICKS);
    }
}

void heap_watch_tick(struct heap_watch *watch) {
    if (++watch->ticks % LOOK_TICKS != 0) {
        return;
    }
    const size_t now = heap_in_use();
    watch->least = watch->least && watch->least < now ? watch->least : now;
    if (watch->ticks % MINUTE_TICKS == 0) {
        if (watch->ticks >= WARM_UP_MINUTES * MINUTE_TICKS) {
            close_minute(watch);
        }
        watch->least = 0;
    }
}
