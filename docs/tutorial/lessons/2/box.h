/* A rectangle that never turns: an axis-aligned bounding box, or AABB. */
#ifndef BOX_H
#define BOX_H

#include "kit.h"

struct box {
    struct vec centre;
    struct vec half; /* half its width, and half its height */
};

#endif
