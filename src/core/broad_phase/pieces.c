#include "pieces.h"

#include "sweep.h"

enum {
    SAMPLED = 256,
    MEASURED = 9,
    PIECES_PER_BODY = 8, /* at most, so that a world of nothing but long paths fits in memory */
    SPARE_PIECES = 4096
};

static const float NEIGHBOUR_DISTANCES = 5; /* to a piece */
static const float ROUNDING = 1e-6F;        /* what a few steps with floats may be out by */

static float distance_to_nearest(const rkt_vec *points, size_t count, size_t from) {
    float nearest = INFINITY; /* squared */
    for (size_t i = 0; i < count; i++) {
        const rkt_vec gap = rkt_sub(points[i], points[from]);
        nearest = i == from ? nearest : min_float(nearest, rkt_dot(gap, gap));
    }
    return sqrtf(nearest);
}

/* It goes by the median, so that a stray body, or two on one spot, make no difference. */
float pieces_length(const struct entity_store *store) {
    rkt_vec points[SAMPLED];
    size_t count = 0;
    const size_t step = store->bodies.count / SAMPLED + 1;
    for (size_t slot = 0; slot < store->bodies.count; slot += step) {
        points[count] = store->bodies.items[slot].position;
        count += store->bodies.items[slot].life != LIFE_VACANT;
    }
    if (count * step <= FEW_BOXES || count < MEASURED) {
        return INFINITY;
    }
    float distances[MEASURED];
    for (size_t i = 0; i < MEASURED; i++) {
        const float distance = distance_to_nearest(points, count, i * count / MEASURED);
        size_t place = i;
        for (; place > 0 && distances[place - 1] > distance; place--) {
            distances[place] = distances[place - 1];
        }
        distances[place] = distance;
    }
    /* In a sample of one in four, neighbours are twice as far apart as they really are. */
    return NEIGHBOUR_DISTANCES * distances[MEASURED / 2] / sqrtf((float)step);
}

/* A path along an axis fills its box already, and so does one that is little longer than its body.
 * Nor need it have more pieces than would cross a square world. */
static inline float pieces_wanted(struct path path, float length, size_t bodies) {
    const rkt_vec motion = rkt_sub(path.end, path.start);
    const rkt_vec piece = bigger_of(rkt_scale(path.half_size, 4), rkt_xy(length, length));
    if (fabsf(motion.x) <= 2 * piece.x || fabsf(motion.y) <= 2 * piece.y) {
        return 1;
    }
    return min_float(sqrtf(fabsf(motion.x / piece.x * motion.y / piece.y)),
                     2 * sqrtf((float)bodies));
}

static inline rkt_box box_between(rkt_vec from, rkt_vec to, rkt_vec half_size) {
    return (rkt_box){rkt_sub(smaller_of(from, to), half_size),
                     rkt_add(bigger_of(from, to), half_size)};
}

/* The first piece takes the place of the whole path, and the others go at the end. */
static void cut_up(entry_list *entries, size_t index, struct path path, size_t pieces) {
    const struct grid_entry whole = entries->items[index];
    const rkt_vec farthest = bigger_of(whole.box.max, rkt_scale(whole.box.min, -1));
    const rkt_vec margin = rkt_add(path.half_size, rkt_scale(farthest, ROUNDING));
    for (size_t i = 0; i < pieces; i++) {
        const rkt_box box =
            box_between(rkt_lerp(path.start, path.end, (float)i / (float)pieces),
                        rkt_lerp(path.start, path.end, (float)(i + 1) / (float)pieces), margin);
        entries->items[i == 0 ? index : entries->count++] = (struct grid_entry){
            {bigger_of(box.min, whole.box.min), smaller_of(box.max, whole.box.max)}, whole.slot};
    }
}

bool pieces_add(entry_list *entries, const struct entity_store *store, const uint32_t *slots,
                size_t count, float length) {
    const size_t first = entries->count;
    const size_t bodies = store->bodies.count;
    if (!ARRAY_RESERVE(entries, first + count)) {
        return false;
    }
    double extra = 0;
    for (size_t i = 0; i < count; i++) {
        const struct path path = path_of(store, slots[i]);
        entries->items[first + i].box = box_between(path.start, path.end, path.half_size);
        entries->items[first + i].slot = slots[i];
        extra += (double)pieces_wanted(path, length, bodies) - 1;
    }
    entries->count += count;

    const double allowed = (double)(PIECES_PER_BODY * bodies + SPARE_PIECES);
    const double share = extra > allowed ? allowed / extra : 1;
    for (size_t i = 0; extra > 0 && i < count; i++) {
        const struct path path = path_of(store, slots[i]);
        const size_t pieces = (size_t)((double)pieces_wanted(path, length, bodies) * share);
        if (!ARRAY_RESERVE(entries, entries->count + pieces)) {
            return false;
        }
        if (pieces > 1) {
            cut_up(entries, first + i, path, pieces);
        }
    }
    return true;
}

/* Seen from b, a travels along a line. This is true if the line clearly goes by to one side of b,
 * or ends short of it. It needs no division and no branch, and leaves close calls to paths_meet. */
static inline bool clearly_misses(const struct path *a, const struct path *b) {
    const rkt_vec from = rkt_sub(a->start, b->start);
    const rkt_vec to = rkt_sub(a->end, b->end);
    const rkt_vec motion = rkt_sub(to, from);
    const float rounding =
        ROUNDING * (fabsf(a->start.x) + fabsf(a->start.y) + fabsf(a->end.x) + fabsf(a->end.y) +
                    fabsf(from.x) + fabsf(from.y) + fabsf(to.x) + fabsf(to.y) + a->half_size.x +
                    a->half_size.y + b->half_size.x + b->half_size.y);
    const rkt_vec reach = rkt_add(rkt_add(a->half_size, b->half_size), rkt_xy(rounding, rounding));
    const float aside = fabsf(from.x * motion.y - from.y * motion.x);
    return (a->stop_time == 1) & (b->stop_time == 1) &
           ((aside > reach.x * fabsf(motion.y) + reach.y * fabsf(motion.x)) |
            (fabsf(from.x + to.x) > 2 * reach.x + fabsf(motion.x)) |
            (fabsf(from.y + to.y) > 2 * reach.y + fabsf(motion.y)));
}

/* Each loop has less to do than the one before, and only the last has branches that are hard to
 * guess. The pairs that are certain gather at the front, and the doubtful ones follow them. */
size_t pieces_drop_misses(const struct entity_store *store, pair *pairs, size_t count) {
    const struct body *bodies = store->bodies.items;
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const pair each = pairs[i];
        pairs[i] = pairs[kept];
        pairs[kept] = each;
        kept += boxes_overlap(body_box(&bodies[pair_a(each)]), body_box(&bodies[pair_b(each)]));
    }
    size_t likely = kept;
    for (size_t i = kept; i < count; i++) {
        const struct path a = path_of(store, pair_a(pairs[i]));
        const struct path b = path_of(store, pair_b(pairs[i]));
        pairs[likely] = pairs[i];
        likely += !clearly_misses(&a, &b);
    }
    for (size_t i = kept; i < likely; i++) {
        rkt_touch touch;
        pairs[kept] = pairs[i];
        kept += paths_meet(store, pair_a(pairs[i]), pair_b(pairs[i]), &touch);
    }
    return kept;
}
