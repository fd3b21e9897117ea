#include "clutter.h"

#include "scalar.h"

/* A coat is enough paint to cover a cell once. */
static const float FREE_COATS = 0.5F;
static const float FADE_PER_COAT = 130;
static const float FREE_SHARE = 0.04F; /* of the whole canvas */
static const float FADE_PER_SHARE = 1300;
static const float TOO_FAINT = 225; /* to be worth painting */

static int column_at(int x) {
    return clamp_int(x / CLUTTER_CELL, 0, CLUTTER_COLUMNS - 1);
}

static int row_at(int y) {
    return clamp_int(y / CLUTTER_CELL, 0, CLUTTER_ROWS - 1);
}

/* Evenly, over the cells under a square of that many pixels. */
static void spread(struct clutter *clutter, struct point middle, int pixels) {
    const int half = (int)sqrtf((float)pixels) / 2;
    const struct point first = {column_at(middle.x - half), row_at(middle.y - half)};
    const struct point last = {column_at(middle.x + half), row_at(middle.y + half)};
    const int each = pixels / ((last.x - first.x + 1) * (last.y - first.y + 1));
    for (int row = first.y; row <= last.y; row++) {
        for (int column = first.x; column <= last.x; column++) {
            clutter->painted[row][column] += each;
        }
    }
    clutter->total += pixels;
}

uint32_t clutter_add(struct clutter *clutter, struct image canvas, struct point middle,
                     int pixels) {
    const float coats = (float)clutter->painted[row_at(middle.y)][column_at(middle.x)] /
                        (CLUTTER_CELL * CLUTTER_CELL);
    const float share = (float)clutter->total / (float)(canvas.width * canvas.height);
    /* However full the screen is, one that has a place to itself is still seen. */
    const float fade = max_float(0, coats - FREE_COATS) * FADE_PER_COAT +
                       clamp_float((share - FREE_SHARE) * FADE_PER_SHARE, 0, FAINTEST);
    if (fade > TOO_FAINT) {
        return LEFT_OUT;
    }
    spread(clutter, middle, pixels);
    return (uint32_t)fade;
}
