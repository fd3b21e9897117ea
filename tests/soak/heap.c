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

static size_t excess(size_t amount, size_t over) {
    return amount > over ? amount - over : 0;
}

static void close_minute(struct heap_watch *watch) {
    if (!watch->first) {
        watch->first = watch->least;
    } else if (watch->ticks - watch->biggest_crowd_at < 2 * MINUTE_TICKS) {
        /* Two minutes, since a rise in one shows in the least of the next. */
        watch->fair_rise += excess(watch->least, watch->last);
    }
    watch->last = watch->least;
    watch->peak += excess(watch->last, watch->peak);
    watch->creep += excess(watch->last, watch->first + watch->fair_rise + watch->creep);
}

void heap_watch_tick(struct heap_watch *watch, size_t crowd, size_t left_out) {
    watch->ticks++;
    if (crowd > watch->biggest_crowd) {
        watch->biggest_crowd = crowd;
        watch->biggest_crowd_at = watch->ticks;
    }
    if (watch->ticks % LOOK_TICKS == 0) {
        const size_t now = heap_in_use() - left_out;
        watch->least = watch->least && watch->least < now ? watch->least : now;
    }
    if (watch->ticks % MINUTE_TICKS == 0) {
        if (watch->ticks >= WARM_UP_MINUTES * MINUTE_TICKS) {
            close_minute(watch);
        }
        watch->least = 0;
    }
}

bool heap_was_flat(const struct heap_watch *watch) {
    return watch->creep <= SLACK_BYTES;
}
