/* When two moving boxes first overlap, worked out in doubles and with none of the core's code, so
 * that a mistake there isn't repeated here. */
#ifndef ORACLE_H
#define ORACLE_H

#include <rocketmancer/geometry.h>

/* A box's move in one tick. One that isn't swept stands at its end all the while. */
struct course {
    rkt_box from, to;
    float stop_time; /* from 0 to 1 */
    bool swept;
};

enum {
    NEVER = 2
};

/* From 0 to 1, or NEVER. They count as overlapping only once they do so by more than `depth`, which
 * may be less than zero. Asking both ways leaves room for the rounding of floats. */
double oracle_meeting_time(const struct course *a, const struct course *b, double depth);

/* The box that holds all of the move. */
rkt_box oracle_bounds(const struct course *course);

static inline bool oracle_overlap(const rkt_box *a, const rkt_box *b) {
    return a->min.x < b->max.x && b->min.x < a->max.x && a->min.y < b->max.y && b->min.y < a->max.y;
}

#endif
