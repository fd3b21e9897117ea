#include "sieve.h"

#include <string.h>

enum {
    SMALLEST_CROWD = 512,
    CROWD_PER_OTHER = 8,
    MARKS_PER_BODY = 4,
    STAMP = 4 /* the marks round a box are a square with so many on a side */
};

static const float SQUARES_ACROSS = STAMP - 1.01F;
static const float SMALLEST_SQUARE = 1e-9F;

bool sieve_pays(size_t crowd, size_t others) {
    return crowd >= SMALLEST_CROWD && crowd >= CROWD_PER_OTHER * others;
}

bool sieve_reset(struct sieve *sieve, size_t crowd, rkt_vec crowd_size, rkt_vec other_size) {
    uint32_t count = 1;
    while (count < MARKS_PER_BODY * crowd) {
        count *= 2;
    }
    if (!ARRAY_RESERVE(&sieve->marks, count)) {
        return false;
    }
    memset(sieve->marks.items, 0, count);
    sieve->mask = count - 1;
    sieve->row_length = (uint32_t)sqrtf((float)count) | 1;
    sieve->reach = rkt_scale(crowd_size, 0.5F);
    const rkt_vec both =
        bigger_of(rkt_add(crowd_size, other_size), rkt_xy(SMALLEST_SQUARE, SMALLEST_SQUARE));
    sieve->squares_per_unit = rkt_xy(SQUARES_ACROSS / both.x, SQUARES_ACROSS / both.y);
    return true;
}

struct square {
    int64_t column, row;
};

static struct square square_at(const struct sieve *sieve, rkt_vec point) {
    return (struct square){(int64_t)(point.x * sieve->squares_per_unit.x),
                           (int64_t)(point.y * sieve->squares_per_unit.y)};
}

/* Squares wrap round just as the cells of a grid do. */
static uint32_t mark_at(const struct sieve *sieve, int64_t column, int64_t row) {
    return ((uint32_t)row * sieve->row_length + (uint32_t)column) & sieve->mask;
}

/* Nearly always, a stamp of the usual size covers them and doesn't wrap round. */
static inline void mark_squares(const struct sieve *sieve, struct square first,
                                struct square last) {
    const uint32_t corner = mark_at(sieve, first.column, first.row);
    if (last.column - first.column < STAMP && last.row - first.row < STAMP &&
        corner + STAMP * sieve->row_length <= sieve->mask) {
        for (uint32_t row = 0; row < STAMP; row++) {
            memset(&sieve->marks.items[corner + row * sieve->row_length], 1, STAMP);
        }
        return;
    }
    for (int64_t row = first.row; row <= last.row; row++) {
        for (int64_t column = first.column; column <= last.column; column++) {
            sieve->marks.items[mark_at(sieve, column, row)] = 1;
        }
    }
}

/* A body of the crowd is looked up by its middle. */
void sieve_mark(struct sieve *sieve, const struct grid *others) {
    const struct sieve fixed = *sieve;
    for (size_t i = 0; i < others->count; i++) {
        const rkt_box box = others->filed.boxes[i];
        mark_squares(&fixed, square_at(&fixed, rkt_sub(box.min, fixed.reach)),
                     square_at(&fixed, rkt_add(box.max, fixed.reach)));
    }
}

bool sieve_sift(const struct sieve *sieve, const struct entity_store *store, const slot_list *crowd,
                entry_list *kept) {
    if (!ARRAY_RESERVE(kept, crowd->count)) {
        return false;
    }
    const struct sieve fixed = *sieve;
    const struct body *bodies = store->bodies.items;
    const uint32_t *end = crowd->items + crowd->count;
    struct grid_entry *next = kept->items;
    for (const uint32_t *slot = crowd->items; slot < end; slot++) {
        const struct square square = square_at(&fixed, bodies[*slot].position);
        next->slot = *slot;
        next += fixed.marks.items[mark_at(&fixed, square.column, square.row)];
    }
    kept->count = (size_t)(next - kept->items);
    for (struct grid_entry *entry = kept->items; entry < next; entry++) {
        entry->box = body_box(&bodies[entry->slot]);
    }
    return true;
}
