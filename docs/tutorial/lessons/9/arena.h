/* The room: where its walls are, and how they stop things. */
#ifndef ARENA_H
#define ARENA_H

#include "box.h"

bool arena_blocks(struct box box);
void arena_draw(void);

/* Moves the box as the walls allow. True if one was in the way. */
bool arena_move(struct box *box, struct vec step);

/* The same, but it keeps to a straight line, and stops at the first wall however long the step. */
bool arena_fly(struct box *box, struct vec step);

#endif
