#include "heap.h"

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
}

void heap_watch_tick(struct heap_watch *watch, size_t excused) {
    if (++watch->ticks % LOOK_TICKS != 0) {
        return;
    }
    const size_t now = heap_in_use() - excused;
    watch->least = watch->least && watch->least < now ? watch->least : now;
    if (watch->ticks % MINUTE_TICKS == 0) {
        if (watch->ticks >= WARM_UP_MINUTES * MINUTE_TICKS) {
            close_minute(watch);
        }
        watch->least = 0;
    }
}

bool heap_was_flat(const struct heap_watch *watch) {
    return watch->peak <= watch->first + SLACK_BYTES;
}
