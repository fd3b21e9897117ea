#include "sieve.h"

#include <string.h>

#include "scalar.h"

enum {
    SMALLEST_CROWD = 512,
    CROWD_PER_OTHER = 8,
    MARKS_PER_BOX = 4
};

/* A power of two, so that dividing by it is exact however far from zero. */
static const float SQUARE_PIXELS = 16;

bool sieve_pays(size_t crowd, size_t others) {
    return crowd >= SMALLEST_CROWD && crowd >= CROWD_PER_OTHER * others;
}

bool sieve_reset(struct sieve *sieve, size_t crowd) {
    uint32_t count = 1;
    while (count < MARKS_PER_BOX * crowd) {
        count *= 2;
    }
    if (!ARRAY_RESERVE(&sieve->marks, count)) {
        return false;
    }
    memset(sieve->marks.items, 0, count);
    sieve->mask = count - 1;
    sieve->row_length = (uint32_t)sqrtf((float)count) | 1;
    return true;
}

static int32_t square_at(float coordinate) {
    return (int32_t)(coordinate / SQUARE_PIXELS);
}

/* Squares wrap round just as the cells of a grid do. */
static uint32_t mark_at(const struct sieve *sieve, int32_t column, int32_t row) {
    return ((uint32_t)row * sieve->row_length + (uint32_t)column) & sieve->mask;
}

/* A box of the crowd is looked up by its top left corner, and is at most one square across. */
void sieve_mark(struct sieve *sieve, const struct grid *others) {
    const struct sieve fixed = *sieve;
    for (size_t i = 0; i < others->added.count; i++) {
        const rkt_box box = others->added.items[i].box;
        const int32_t left = square_at(box.min.x) - 1;
        const int32_t right = square_at(box.max.x);
        const int32_t bottom = square_at(box.max.y);
        for (int32_t row = square_at(box.min.y) - 1; row <= bottom; row++) {
            for (int32_t column = left; column <= right; column++) {
                fixed.marks.items[mark_at(&fixed, column, row)] = 1;
            }
        }
    }
}

void sieve_sift(const struct sieve *sieve, struct grid *crowd) {
    const struct sieve fixed = *sieve;
    struct grid_entry *entries = crowd->added.items;
    const size_t count = crowd->added.count;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const struct grid_entry entry = entries[i];
        const bool too_big = max_float(entry.box.max.x - entry.box.min.x,
                                       entry.box.max.y - entry.box.min.y) >= SQUARE_PIXELS;
        entries[kept] = entry;
        kept += too_big |
                fixed.marks
                    .items[mark_at(&fixed, square_at(entry.box.min.x), square_at(entry.box.min.y))];
    }
    crowd->added.count = kept;
}
