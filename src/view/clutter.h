/* Thins out effects as they pile up. A strong build fills the screen with fire, and the player must
 * still be able to see through it.
 *
 * It is a coarse grid, of how much paint has gone on each part of the canvas in this frame. The
 * first effect in a place is painted whole, the next is fainter, and soon they are left out. That
 * also puts a limit on what they cost. Paint the newest first, and it is the old ones that fade. */
#ifndef CLUTTER_H
#define CLUTTER_H

#include "scalar.h"
#include "sheet.h"

enum {
    CLUTTER_CELL = 32, /* pixels */
    CLUTTER_COLUMNS = WIDE_WIDTH / CLUTTER_CELL,
    CLUTTER_ROWS = WIDE_HEIGHT / CLUTTER_CELL + 1,
    FAINTEST = 176, /* as a brush's fade: for what is thinned but must never vanish */
    LEFT_OUT = 256
};

/* It starts out zeroed, for each layer of each frame. */
struct clutter {
    int painted[CLUTTER_ROWS][CLUTTER_COLUMNS]; /* in pixels */
    int total;
};

/* A ring has few pixels, but a heap of rings is as hard to see through as anything. */
static inline int clutter_weight(const struct sheet *sheet) {
    return max_int(sheet->most_dots, sheet->reach * sheet->reach);
}

/* Counts an effect of that many pixels, and returns the fade to paint it with, or LEFT_OUT. */
uint32_t clutter_add(struct clutter *clutter, struct image canvas, struct point middle, int pixels);

#endif
