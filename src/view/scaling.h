/* Making a picture bigger or smaller. */
#ifndef SCALING_H
#define SCALING_H

#include "image.h"

/* Fills `to`, which is no smaller than `from` and no wider than WIDE_WIDTH. Pixels stay
 * square and sharp: only where one of `to` straddles two of `from` are they mixed. */
void scale_up(struct image to, struct image from);

/* Fills `to`, each of whose pixels is the average of those that it covers. */
void scale_down(struct image to, struct image from);

/* Lays a see-through layer, painted with colour_over, on a picture that is twice its size. */
void overlay_doubled(struct image picture, struct image layer);

#endif
