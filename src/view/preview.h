/* A small picture of a whole arena, for choosing one. */
#ifndef PREVIEW_H
#define PREVIEW_H

#include "arena.h"
#include "image.h"
#include "problem.h"

/* As big as will fit in `room`. A vast arena shows only its middle. The caller frees the pixels. */
bool preview_make(const struct arena *arena, struct point room, struct image *preview,
                  struct problem *problem);

#endif
