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
    } else if (watch->biggest_crowd_at > watch->last_began_at) {
        /* From its start, since a rise in one minute shows in the least of the next. */
        watch->fair_rise += excess(watch->least, watch->last);
    }
    watch->last = watch->least;
    watch->last_began_at = watch->ticks - MINUTE_TICKS;
    watch->peak += excess(watch->last, watch->peak);
    watch->creep += excess(watch->last, watch->first + watch->fair_rise + watch->creep);
}

void heap_watch_tick(struct heap_watch *watch, struct heap_load load) {
    watch->ticks++;
    if (load.entities > watch->most_entities || load.contacts > watch->most_contacts) {
        watch->most_entities += excess(load.entities, watch->most_entities);
        watch->most_contacts += excess(load.contacts, watch->most_contacts);
        watch->biggest_crowd_at = watch->ticks;
    }
    if (watch->ticks % LOOK_TICKS == 0 && load.is_in_first_arena) {
        const size_t now = heap_in_use() - load.left_out;
        watch->least = watch->least && watch->least < now ? watch->least : now;
    }
    if (watch->ticks % MINUTE_TICKS == 0) {
        if (watch->least && watch->ticks >= WARM_UP_MINUTES * MINUTE_TICKS) {
            close_minute(watch);
        }
        watch->least = 0;
    }
}

bool heap_was_flat(const struct heap_watch *watch) {
    return watch->creep <= SLACK_BYTES;
}
