/* Small pieces that the HUD and the menus are made of: bars, plates, text and rows of hints. */
#ifndef WIDGETS_H
#define WIDGETS_H

#include "stage.h"
#include "text.h"

/* `area` is the inside; the outline goes round it. */
void widget_bar(const struct stage *stage, struct rect area, float fullness, uint32_t colour);

/* A sprite that the rules named, if there is one. */
void widget_icon(const struct stage *stage, rkt_name sprite, struct point middle);
void widget_hat(const struct stage *stage, struct point middle, int player);
void widget_number(const struct stage *stage, struct point at, struct pen pen, int number);

/* A sprite in the middle of a square, at the greatest whole multiple of its size that fits. */
void widget_picture(const struct stage *stage, rkt_name sprite, struct rect square,
                    const struct brush *brush);

/* Its icon, over a pip for each level. */
void widget_rune(const struct stage *stage, const struct rune_slot *rune, struct point middle);

/* "Star shower" for the name "star-shower". */
struct line widget_title(const char *name);

uint32_t health_colour(float fullness);

void widget_plate(const struct stage *stage, struct rect area);
void widget_panel(const struct stage *stage, struct rect area);
/* A box with a rim of one pixel, and its corners cut. */
void widget_frame(const struct stage *stage, struct rect area, uint32_t rim, uint32_t face);
void widget_dim(const struct stage *stage, uint32_t alpha);

/* Centred on the canvas, at a whole multiple of the usual size. */
void widget_headline(const struct stage *stage, int y, int size, uint32_t colour, const char *text);

/* The greatest size, up to `most`, at which a headline fits across the canvas. */
int widget_size_to_fit(const struct stage *stage, int most, const char *text);

/* The text, or if it is too wide as much of it as fits, and three dots. */
struct line widget_fit(const struct stage *stage, int width, const char *text);

/* A HUD item's text, after the name of the player whom it is for if there could be any doubt. */
struct line widget_item_text(const struct stage *stage, const struct hud_item *item);

/* One line in the middle of the canvas, on a plate. */
void widget_caption(const struct stage *stage, int y, uint32_t colour, const char *text);

/* Wraps the text at spaces, and leaves out what doesn't fit. Returns the height that it took. */
int widget_paragraph(const struct stage *stage, struct rect area, struct pen pen, const char *text);
int widget_paragraph_height(const struct stage *stage, int width, const char *text);

/* The second team differs in shape as well as colour. */
static inline bool wears_horns(const struct match_record *match, int player) {
    return player != NO_PLAYER && match->players[player].team == 1;
}

/* ---- Rows of hints: a key or a button, and what it does ---- */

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
    MAX_PROMPTS = 9
};

struct prompts {
    struct prompt all[MAX_PROMPTS];
    int count;
};

/* Adds a prompt of one key. */
void prompts_add(struct prompts *prompts, const char *key, const char *action);

int glyph_width(const struct stage *stage, const struct glyph *glyph);
void glyph_paint(const struct stage *stage, struct point at, const struct glyph *glyph);

/* In one row, on a plate in the middle of the canvas, which it returns. */
struct rect prompts_paint(const struct stage *stage, int top, const struct prompts *prompts);
/* The same in two rows, within `room`. If they don't fit, the plate is empty. */
struct rect prompts_paint_folded(const struct stage *stage, struct rect room,
                                 const struct prompts *prompts);

#endif
