/* A rectangle that never turns: an axis-aligned bounding box, or AABB. */
#ifndef BOX_H
#define BOX_H

#include "kit.h"

struct box {
    struct vec centre;
    struct vec half; /* half its width, and half its height */
};

static inline bool boxes_overlap(struct box a, struct box b) {
    return fabsf(a.centre.x - b.centre.x) < a.half.x + b.half.x &&
           fabsf(a.centre.y - b.centre.y) < a.half.y + b.half.y;
}

#endif
