/* The two questions that we ask of a pair of boxes: how do they lie now, and when will they meet?
 * Both are easy because an axis-aligned box is just two ranges, one on x and one on y. */
#include <rocketmancer/geometry.h>

#include "scalar.h"

/* The part of a move during which two ranges overlap. */
struct interval {
    float enter, leave;
};

rkt_vec rkt_box_nearest(rkt_box box, rkt_vec point) {
    return rkt_xy(clamp_float(point.x, box.min.x, box.max.x),
                  clamp_float(point.y, box.min.y, box.max.y));
}

static inline rkt_vec middle_of_overlap(rkt_box a, rkt_box b) {
    return rkt_box_centre((rkt_box){{max_float(a.min.x, b.min.x), max_float(a.min.y, b.min.y)},
                                    {min_float(a.max.x, b.max.x), min_float(a.max.y, b.max.y)}});
}

rkt_touch rkt_box_touch(rkt_box a, rkt_box b) {
    /* How far a would have to go to leave b by each side. The shortest way out is the side that
     * it came in by. */
    const float left = a.max.x - b.min.x;
    const float right = b.max.x - a.min.x;
    const float top = a.max.y - b.min.y;
    const float bottom = b.max.y - a.min.y;
    const float across = min_float(left, right);
    const float down = min_float(top, bottom);
    const float sideways = 0.5F - copysignf(0.5F, across - down); /* 1 if across is less, or 0 */

    return (rkt_touch){
        .normal = {copysignf(sideways, left - right), copysignf(1 - sideways, top - bottom)},
        .point = middle_of_overlap(a, b),
        .depth = min_float(across, down),
        .time = 1,
    };
}

/* On one axis, the ranges overlap while the distance moved is between `near` and `far`. */
static struct interval overlap_times(float near, float far, float motion) {
    if (motion > 0) {
        return (struct interval){near / motion, far / motion};
    }
    if (motion < 0) {
        return (struct interval){far / motion, near / motion};
    }
    const bool always = near < 0 && far > 0;
    return always ? (struct interval){-INFINITY, INFINITY} : (struct interval){INFINITY, -INFINITY};
}

bool rkt_box_sweep(rkt_box a, rkt_vec motion, rkt_box b, rkt_touch *touch) {
    if (rkt_box_overlaps(a, b)) {
        *touch = rkt_box_touch(a, b);
        touch->time = 0;
        return true;
    }

    /* The boxes overlap only while both axes do: from the later entry to the earlier exit. */
    const struct interval x = overlap_times(b.min.x - a.max.x, b.max.x - a.min.x, motion.x);
    const struct interval y = overlap_times(b.min.y - a.max.y, b.max.y - a.min.y, motion.y);
    const float enter = max_float(x.enter, y.enter);
    const float leave = min_float(x.leave, y.leave);
    if (enter >= leave || enter < 0 || enter >= 1) {
        return false;
    }

    /* The axis that was the last to overlap is the side that was struck. */
    const rkt_vec moved = rkt_scale(motion, enter);
    *touch = (rkt_touch){
        .normal = x.enter > y.enter ? rkt_xy(motion.x > 0 ? -1.0F : 1.0F, 0)
                                    : rkt_xy(0, motion.y > 0 ? -1.0F : 1.0F),
        .point = middle_of_overlap((rkt_box){rkt_add(a.min, moved), rkt_add(a.max, moved)}, b),
        .depth = 0,
        .time = enter,
    };
    return true;
}
