/* The bitmap font: ASCII and Latin-1, and a box for anything else. Text is UTF-8. */
#ifndef FONT_H
#define FONT_H

#include "image.h"
#include "problem.h"

enum {
    FONT_HEIGHT = 12,
    FONT_FIRST = 32,
    FONT_GLYPHS = 256 - FONT_FIRST
};

struct font {
    struct image page;
    struct image glyphs[FONT_GLYPHS]; /* each as wide as its ink */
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

/* The byte at which the last character begins; zero if the text is empty. */
size_t font_last_character(const char *text);

/* `at` is the top of the line. */
void font_write(struct image canvas, const struct font *font, struct point at, struct pen pen,
                const char *text);

#endif
