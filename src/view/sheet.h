/* A sprite sheet is a strip of square frames, so its PNG needs no description beside it. The middle
 * of a frame goes on the position of the entity. */
#ifndef SHEET_H
#define SHEET_H

#include "image.h"

enum {
    TICKS_PER_FRAME = 3,
    SHEET_DIRECTIONS = 32
};

/* Trimmed to its ink, since most of a frame is usually clear. */
struct frame {
    struct image image;
    struct point offset; /* of its corner, from the middle of the untrimmed frame */
};

struct sheet {
    struct image strip;
    int frame_count;
    struct frame *frames;
    struct sheet *turned; /* the whole strip in each direction, made when first needed */
};

/* Takes over the pixels of the strip, whether or not it succeeds. */
bool sheet_cut(struct sheet *sheet, struct image strip);
void sheet_free(struct sheet *sheet);

/* A sheet drawn pointing right, turned to the nearest direction. Its top stays uppermost. */
const struct sheet *sheet_turned(struct sheet *sheet, float angle);

/* Frame numbers wrap round. `brush` may be NULL. */
void sheet_paint(struct image canvas, const struct sheet *sheet, int frame, struct point middle,
                 const struct brush *brush);

/* Fills an area with a frame cut in nine: corners as they are, and the rest repeated. */
void sheet_paint_panel(struct image canvas, const struct sheet *sheet, struct rect area);

#endif
