#include "grid.h"

#include <stdlib.h>
#include <string.h>

#include "scalar.h"

void grid_free(struct grid *self) {
    free(self->added.items);
    free(self->filed.items);
    free(self->cell_start.items);
}

static int32_t column_at(const struct grid *self, float x) {
    return (int32_t)(x * self->cells_per_pixel.x);
}

static int32_t row_at(const struct grid *self, float y) {
    return (int32_t)(y * self->cells_per_pixel.y);
}

static uint32_t cell_at(const struct grid *self, int32_t column, int32_t row) {
    return ((uint32_t)row * self->row_length + (uint32_t)column) & (self->cell_count - 1);
}

static uint32_t home_cell(const struct grid *self, rkt_box box) {
    return cell_at(self, column_at(self, box.min.x), row_at(self, box.min.y));
}

static void choose_cells(struct grid *self) {
    rkt_vec biggest = {1, 1};
    for (size_t i = 0; i < self->added.count; i++) {
        const rkt_box box = self->added.items[i].box;
        biggest.x = max_float(biggest.x, box.max.x - box.min.x);
        biggest.y = max_float(biggest.y, box.max.y - box.min.y);
    }
    self->reach = rkt_scale(biggest, 1.000001F); /* the subtractions may have rounded down */
    self->cells_per_pixel = rkt_xy(1 / biggest.x, 1 / biggest.y);

    self->cell_count = 1;
    while (self->cell_count < self->added.count) {
        self->cell_count *= 2;
    }
    self->row_length = (uint32_t)sqrtf((float)self->cell_count) | 1;
}

bool grid_build(struct grid *self) {
    choose_cells(self);
    const size_t count = self->added.count;
    if (!ARRAY_RESERVE(&self->filed, count) ||
        !ARRAY_RESERVE(&self->cell_start, self->cell_count + 1)) {
        return false;
    }
    uint32_t *start = self->cell_start.items;
    memset(start, 0, (self->cell_count + 1) * sizeof *start);
    for (size_t i = 0; i < count; i++) {
        start[home_cell(self, self->added.items[i].box)]++;
    }
    for (size_t cell = 1; cell <= self->cell_count; cell++) {
        start[cell] += start[cell - 1];
    }
    for (size_t i = 0; i < count; i++) {
        const struct grid_entry *entry = &self->added.items[i];
        self->filed.items[--start[home_cell(self, entry->box)]] = *entry;
    }
    self->filed.count = count;
    return true;
}

static void test_run(const struct grid *self, const struct grid_entry *probe, uint32_t from,
                     uint32_t to, uint32_t lowest_slot, pair_list *found) {
    for (uint32_t i = from; i < to; i++) {
        const struct grid_entry *other = &self->filed.items[i];
        if (other->slot >= lowest_slot && rkt_box_overlaps(probe->box, other->box)) {
            found->items[found->count++] = pair_of(probe->slot, other->slot);
        }
    }
}

static void search(const struct grid *self, const struct grid_entry *probe, uint32_t lowest_slot,
                   pair_list *found) {
    const int32_t left = column_at(self, probe->box.min.x - self->reach.x);
    const int32_t top = row_at(self, probe->box.min.y - self->reach.y);
    const uint32_t columns = (uint32_t)(column_at(self, probe->box.max.x) - left) + 1;
    const uint32_t rows = (uint32_t)(row_at(self, probe->box.max.y) - top) + 1;
    if (columns > self->row_length || (uint64_t)rows * self->row_length > self->cell_count) {
        test_run(self, probe, 0, (uint32_t)self->filed.count, lowest_slot, found);
        return;
    }
    const uint32_t *start = self->cell_start.items;
    for (uint32_t row = 0; row < rows; row++) {
        const uint32_t first = cell_at(self, left, top + (int32_t)row);
        uint32_t end = first + columns;
        if (end > self->cell_count) {
            test_run(self, probe, 0, start[end - self->cell_count], lowest_slot, found);
            end = self->cell_count;
        }
        test_run(self, probe, start[first], start[end], lowest_slot, found);
    }
}

static bool search_all(const struct grid *a, const struct grid *b, pair_list *found, size_t limit) {
    for (size_t i = 0; i < a->filed.count && found->count <= limit; i++) {
        if (!ARRAY_RESERVE(found, found->count + b->filed.count)) {
            return false;
        }
        search(b, &a->filed.items[i], a == b ? a->filed.items[i].slot + 1 : 0, found);
    }
    return found->count <= limit;
}

bool grid_pairs_within(const struct grid *self, pair_list *found, size_t limit) {
    return search_all(self, self, found, limit);
}

bool grid_pairs_between(const struct grid *a, const struct grid *b, pair_list *found,
                        size_t limit) {
    return search_all(a, b, found, limit);
}
