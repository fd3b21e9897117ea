/* Pictures of a whole arena: a small one for choosing it, and one at full size. */
#ifndef PREVIEW_H
#define PREVIEW_H

#include "arena.h"
#include "image.h"
#include "problem.h"

/* As big as will fit in `room`. A vast arena shows only its middle. The caller frees the pixels. */
bool preview_make(const struct arena *arena, struct point room, struct image *preview,
                  struct problem *problem);

/* Only the map's own layers, unlit, and clear where it has none. The caller frees the pixels, even
 * if this fails. */
bool preview_full_size(const struct arena *arena, struct image *picture, struct problem *problem);

#endif
