#include "prompts.h"

#include <stdio.h>

#include "widgets.h"

enum {
    GAP = 14,
    ICON_WIDTH = 13
};

void prompts_add(struct prompts *prompts, const char *key, const char *action) {
    struct prompt *prompt = &prompts->all[prompts->count++];
    *prompt = (struct prompt){.glyph_count = 1, .action = action};
    snprintf(prompt->glyphs[0].text, sizeof prompt->glyphs[0].text, "%s", key);
}

int glyph_width(const struct stage *stage, const struct glyph *glyph) {
    return glyph->text[0] ? widget_key_width(stage, glyph->text) : ICON_WIDTH;
}

void glyph_paint(const struct stage *stage, struct point at, const struct glyph *glyph) {
    if (glyph->text[0]) {
        widget_key(stage, at, glyph->text);
    } else {
        stage_icon(stage, glyph->icon, (struct point){at.x + ICON_WIDTH / 2, at.y + 7});
    }
}

static int prompt_width(const struct stage *stage, const struct prompt *prompt) {
    int width = 3 + font_width(&stage->art->font, prompt->action);
    for (int i = 0; i < prompt->glyph_count; i++) {
        width += glyph_width(stage, &prompt->glyphs[i]) + 1;
    }
    return width;
}

static void paint_prompt(const struct stage *stage, struct point at, const struct prompt *prompt) {
    for (int i = 0; i < prompt->glyph_count; i++) {
        glyph_paint(stage, at, &prompt->glyphs[i]);
        at.x += glyph_width(stage, &prompt->glyphs[i]) + 1;
    }
    stage_write(stage, (struct point){at.x + 3, at.y + 1}, (struct pen){.colour = WHITE},
                prompt->action);
}

void prompts_paint(const struct stage *stage, int top, const struct prompts *prompts) {
    if (prompts->count == 0) {
        return;
    }
    int width = -GAP;
    for (int i = 0; i < prompts->count; i++) {
        width += prompt_width(stage, &prompts->all[i]) + GAP;
    }
    struct point at = {(CANVAS_WIDTH - width) / 2, top + 4};
    widget_plate(stage, (struct rect){at.x - 8, top, width + 16, 23});
    for (int i = 0; i < prompts->count; i++) {
        paint_prompt(stage, at, &prompts->all[i]);
        at.x += prompt_width(stage, &prompts->all[i]) + GAP;
    }
}
