/* Rows of hints: a key or a button, and what it does. */
#ifndef PROMPTS_H
#define PROMPTS_H

#include "stage.h"

/* A key cap with the text on it, or without any text an icon. */
struct glyph {
    char text[20];
    enum art_id icon;
};

struct prompt {
    struct glyph glyphs[4];
    int glyph_count;
    const char *action;
};

enum {
    MAX_PROMPTS = 8
};

struct prompts {
    struct prompt all[MAX_PROMPTS];
    int count;
};

/* Adds a prompt of one key. */
void prompts_add(struct prompts *prompts, const char *key, const char *action);

int glyph_width(const struct stage *stage, const struct glyph *glyph);
void glyph_paint(const struct stage *stage, struct point at, const struct glyph *glyph);

/* In one row, on a plate in the middle of the canvas. */
void prompts_paint(const struct stage *stage, int top, const struct prompts *prompts);

#endif
