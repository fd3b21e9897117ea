/* A sprite, ready to paint: a row of frames, and how long each lasts. The middle of a frame goes on
 * the position of the entity. */
#ifndef SHEET_H
#define SHEET_H

#include "image.h"
#include "scene.h"

enum {
    TICKS_PER_FRAME = 3,
    SHEET_DIRECTIONS = 32
};

/* Four pixels of one row of a frame, of which some may be clear. */
struct dab {
    uint32_t colours[4];
    int16_t x, y; /* of the leftmost, from the middle of the frame */
};

/* Most of a frame is clear, so we list only the parts that aren't. */
struct frame {
    struct dab *dabs;
    size_t dab_count;
    int dot_count; /* the pixels that aren't clear */
    bool solid;    /* none of them is see-through */
    bool has_robe; /* some are the magenta that a robe replaces */
};

struct sheet {
    struct image strip;
    int frame_count, frame_width;
    struct sprite_frames timing; /* from its JSON, or all zeros */
    int reach;                   /* no frame, turned or not, has a pixel this far from its middle */
    struct rect ink;             /* what the first frame covers, from its middle */
    int most_dots;               /* of any frame */
    bool may_turn;               /* it is to be turned once that is needed */
    struct frame *frames;
    struct frame *turned; /* all the frames again for each direction, or NULL */
};

/* All zeros paints a frame as it is. */
struct brush {
    bool mirrored;
    const struct robe *robe;
    uint32_t silhouette; /* if not zero, every pixel is this colour */
    uint32_t tint;       /* if not zero, every pixel is multiplied by it */
    uint32_t fade;       /* from 0 up to 256, which is invisible */
    int dimming;         /* no pixel is left lighter than 255 less this */

    /* If set, a byte for each pixel of the canvas; zero keeps the paint off. */
    const uint8_t *stencil;
};

/* Takes over the pixels of the strip, whether or not it succeeds. `frames` may be NULL. */
bool sheet_cut(struct sheet *sheet, struct image strip, const struct sprite_frames *frames);
void sheet_free(struct sheet *sheet);

/* Makes the turned frames of a sheet that is drawn pointing right. Its top stays uppermost.
 * One that is too big is left as it is. */
bool sheet_turn(struct sheet *sheet);

/* The frame that is showing at that age. `pace` is the ticks to a frame, for a sheet that has no
 * durations of its own. */
int sheet_frame_at(const struct sheet *sheet, uint32_t age, int pace);

/* How long it takes to play once, at TICKS_PER_FRAME if it has no durations. */
uint32_t sheet_ticks(const struct sheet *sheet);

/* The pixels of one frame, as it was drawn. */
struct image sheet_frame_image(const struct sheet *sheet, int frame);

/* Frame numbers wrap round. `brush` may be NULL. */
void sheet_paint(struct image canvas, const struct sheet *sheet, int frame, struct point middle,
                 const struct brush *brush);
void sheet_paint_turned(struct image canvas, const struct sheet *sheet, int frame, float angle,
                        struct point middle, const struct brush *brush);

/* The first frame, with each of its pixels as a square of that side. */
void sheet_paint_enlarged(struct image canvas, const struct sheet *sheet, int side,
                          struct point middle, const struct brush *brush);

/* Fills an area with a frame cut in nine: corners as they are, and the rest repeated. */
void sheet_paint_panel(struct image canvas, const struct sheet *sheet, struct rect area);

#endif
