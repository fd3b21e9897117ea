#include "oracle.h"

#include <math.h>

/* Two boxes overlap when each has got past the other's near side, on both axes. */
enum {
    SIDES = 4
};

struct reaches {
    double past[SIDES];
};

static double edge_at(const struct course *course, float from, float to, double time) {
    const double stop = (double)course->stop_time;
    return time >= stop ? (double)to : (double)from + ((double)to - (double)from) * time / stop;
}

static struct reaches reaches_at(const struct course *a, const struct course *b, double time) {
    return (struct reaches){{
        edge_at(a, a->from.max.x, a->to.max.x, time) - edge_at(b, b->from.min.x, b->to.min.x, time),
        edge_at(b, b->from.max.x, b->to.max.x, time) - edge_at(a, a->from.min.x, a->to.min.x, time),
        edge_at(a, a->from.max.y, a->to.max.y, time) - edge_at(b, b->from.min.y, b->to.min.y, time),
        edge_at(b, b->from.max.y, b->to.max.y, time) - edge_at(a, a->from.min.y, a->to.min.y, time),
    }};
}

/* Over a stretch in which neither stops, each reach changes steadily, and so cuts off either the
 * stretch's start or its end. They overlap in whatever is left. */
static double time_within(const struct course *a, const struct course *b, double depth,
                          const double stretch[2]) {
    const struct reaches before = reaches_at(a, b, stretch[0]);
    const struct reaches after = reaches_at(a, b, stretch[1]);
    double first = 0;
    double last = 1;
    for (int side = 0; side < SIDES; side++) {
        const double from = before.past[side] - depth;
        const double to = after.past[side] - depth;
        if (from <= 0 && to <= 0) {
            return NEVER;
        }
        if (from <= 0) {
            first = fmax(first, from / (from - to));
        } else if (to <= 0) {
            last = fmin(last, from / (from - to));
        }
    }
    return first < last ? stretch[0] + (stretch[1] - stretch[0]) * first : NEVER;
}

double oracle_meeting_time(const struct course *a, const struct course *b, double depth) {
    const double stops[] = {0, (double)fminf(a->stop_time, b->stop_time),
                            (double)fmaxf(a->stop_time, b->stop_time), 1};
    for (int i = 0; i < 3; i++) {
        const double time = time_within(a, b, depth, &stops[i]);
        if (time < NEVER) {
            return a->swept || b->swept ? time : 1;
        }
    }
    return NEVER;
}

rkt_box oracle_bounds(const struct course *course) {
    const rkt_box from = course->from;
    const rkt_box to = course->to;
    return (rkt_box){{fminf(from.min.x, to.min.x), fminf(from.min.y, to.min.y)},
                     {fmaxf(from.max.x, to.max.x), fmaxf(from.max.y, to.max.y)}};
}
