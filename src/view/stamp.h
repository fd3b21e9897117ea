/* Paints a picture that may be stretched, flipped, turned and tinted.
 *
 * Walking over the picture would leave holes in the canvas where it is stretched. So we walk over
 * the canvas, and work out which pixel of the picture lies under the middle of each. */
#ifndef STAMP_H
#define STAMP_H

#include <rocketmancer/geometry.h>

#include "image.h"

struct stamp {
    struct image image;
    rkt_vec corner;       /* where on the canvas the picture's top left corner goes */
    rkt_vec across, down; /* where one step along a row of it leads, and one step down */
    uint32_t tint;
};

/* Returns how many pixels of the canvas it had to look at. */
int64_t stamp_paint(struct image canvas, const struct stamp *stamp);

#endif
