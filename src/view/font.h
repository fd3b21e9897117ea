/* The bitmap font. It has the Latin, Greek and Cyrillic alphabets, turns to Unifont for the rest,
 * and draws a box for what neither has. Text is UTF-8, and always runs from left to right. */
#ifndef FONT_H
#define FONT_H

#include "image.h"
#include "problem.h"

enum {
    FONT_HEIGHT = 12,
    FONT_SPACE_WIDTH = 3
};

/* A character's shape. The lowest bit of a row is its leftmost pixel. */
struct letter {
    uint32_t rows[FONT_HEIGHT];
    int width;
};

struct font {
    struct letter *letters; /* one for each cell of the picture; an empty one has no width */
    struct unifont *fallback;
};

enum align {
    ALIGN_LEFT,
    ALIGN_CENTRE,
    ALIGN_RIGHT
};

struct pen {
    uint32_t colour;
    enum align align;
    int size;  /* a whole multiple; zero is one */
    bool bare; /* no dark outline */
};

bool font_load(struct font *font, const char *assets, struct problem *problem);
void font_free(struct font *font);

int font_width(const struct font *font, const char *text);

/* From its top to the next line's. Unifont's characters fill the line, so they need a gap. */
int font_line_height(const struct font *font, const char *text);

/* `at` is the top of the line. */
void font_write(struct image canvas, const struct font *font, struct point at, struct pen pen,
                const char *text);

#endif
