#include "widgets.h"

#include <rocketmancer/actions.h>
#include <stdio.h>
#include <string.h>

#include "items.h"
#include "unicode.h"

enum {
    KEY_HEIGHT = 15,
    KEY_PADDING = 8,
    MOST_ENLARGED = 4,
    HEADLINE_MARGIN = 8,
    LONGEST_LINE = 400, /* bytes */

    PROMPT_GAP = 14,
    ICON_WIDTH = 13
};

void widget_bar(const struct stage *stage, struct rect area, float fullness, uint32_t colour) {
    const int filled = (int)ceilf((float)area.width * clamp_float(fullness, 0, 1));
    image_fill(stage->canvas, (struct rect){area.x - 1, area.y, area.width + 2, area.height}, INK);
    image_fill(stage->canvas, (struct rect){area.x, area.y - 1, area.width, area.height + 2}, INK);
    image_fill(stage->canvas, area, SLATE);
    image_fill(stage->canvas, (struct rect){area.x, area.y, filled, area.height},
               colour_mix(colour, INK, 70));
    image_fill(stage->canvas, (struct rect){area.x, area.y, filled, (area.height + 1) * 2 / 3},
               colour);
    if (area.height > 3) {
        image_fill(stage->canvas, (struct rect){area.x, area.y, filled, 1},
                   colour_mix(colour, WHITE, 130));
    }
}

static int key_width(const struct stage *stage, const char *label) {
    return max_int(KEY_HEIGHT, font_width(&stage->art->font, label) + KEY_PADDING);
}

/* A keyboard key, with its left edge at `at`. */
static void paint_key(const struct stage *stage, struct point at, const char *label) {
    const int width = key_width(stage, label);
    sheet_paint_panel(stage->canvas, &stage->art->own[ART_KEYCAP],
                      (struct rect){at.x, at.y, width, KEY_HEIGHT});
    stage_write(stage, (struct point){at.x + width / 2, at.y},
                (struct pen){.colour = INK, .align = ALIGN_CENTRE, .bare = true}, label);
}

void widget_icon(const struct stage *stage, rkt_name sprite, struct point middle) {
    if (art_sprite(stage->art, sprite)) {
        sheet_paint(stage->canvas, art_sprite(stage->art, sprite), 0, middle, NULL);
    }
}

void widget_hat(const struct stage *stage, struct point middle, int player) {
    const struct robe robe = robe_of(&stage->scene->match, player);
    sheet_paint(
        stage->canvas,
        &stage->art->own[wears_horns(&stage->scene->match, player) ? ART_HORNED_HAT : ART_HAT], 0,
        middle, &(struct brush){.robe = &robe});
}

void widget_number(const struct stage *stage, struct point at, struct pen pen, int number) {
    stage_write(stage, at, pen, line_of("%d", number).text);
}

void widget_picture(const struct stage *stage, rkt_name sprite, struct rect square,
                    const struct brush *brush) {
    const struct sheet *sheet = art_sprite(stage->art, sprite);
    if (sheet) {
        const int side = max_int(sheet->frame_width, sheet->strip.height);
        const struct point middle = {square.width / 2 + min_int(0, square.x),
                                     square.height / 2 + min_int(0, square.y)};
        sheet_paint_enlarged(image_part(stage->canvas, square), sheet,
                             clamp_int(square.width / side, 1, MOST_ENLARGED), middle, brush);
    }
}

void widget_rune(const struct stage *stage, const struct rune_slot *rune, struct point middle) {
    const struct sheet *icon = art_sprite(stage->art, rune->icon);
    sheet_paint(stage->canvas, icon ? icon : &stage->art->own[ART_SPELL], 0, middle, NULL);
    image_fill(stage->canvas, (struct rect){middle.x - 6, middle.y + 5, 12, 3}, INK);
    for (int pip = 0; pip < RKT_MAX_LEVEL; pip++) {
        image_fill(stage->canvas, (struct rect){middle.x - 5 + 4 * pip, middle.y + 6, 2, 2},
                   pip < rune->level ? YELLOW : SLATE);
    }
}

struct line widget_title(const char *name) {
    struct line title = line_capitalised(name);
    for (char *gap = strpbrk(title.text, "-_"); gap; gap = strpbrk(gap, "-_")) {
        *gap = ' ';
    }
    return title;
}

uint32_t health_colour(float fullness) {
    if (fullness > 0.6F) {
        return GREEN;
    }
    return fullness > 0.3F ? GOLD : RED;
}

void widget_plate(const struct stage *stage, struct rect area) {
    sheet_paint_panel(stage->canvas, &stage->art->own[ART_PLATE], area);
}

void widget_panel(const struct stage *stage, struct rect area) {
    sheet_paint_panel(stage->canvas, &stage->art->own[ART_PANEL], area);
}

void widget_frame(const struct stage *stage, struct rect area, uint32_t rim, uint32_t face) {
    image_fill(stage->canvas, (struct rect){area.x + 1, area.y, area.width - 2, area.height}, rim);
    image_fill(stage->canvas, (struct rect){area.x, area.y + 1, area.width, area.height - 2}, rim);
    image_fill(stage->canvas, rect_grown(area, -1), face);
}

void widget_dim(const struct stage *stage, uint32_t alpha) {
    image_fill(stage->canvas, (struct rect){0, 0, CANVAS_WIDTH, CANVAS_HEIGHT},
               with_alpha(INK, alpha));
}

void widget_headline(const struct stage *stage, int y, int size, uint32_t colour,
                     const char *text) {
    stage_write(stage, (struct point){CANVAS_WIDTH / 2, y},
                (struct pen){.colour = colour, .align = ALIGN_CENTRE, .size = size}, text);
}

int widget_size_to_fit(const struct stage *stage, int most, const char *text) {
    const int width = max_int(1, font_width(&stage->art->font, text));
    return clamp_int((CANVAS_WIDTH - 2 * HEADLINE_MARGIN) / width, 1, most);
}

struct line widget_fit(const struct stage *stage, int width, const char *text) {
    struct line kept = line_of("%s", text);
    struct line shown = kept;
    while (kept.text[0] && font_width(&stage->art->font, shown.text) > width) {
        kept.text[unicode_last_start(kept.text)] = '\0';
        shown = line_of("%s...", kept.text);
    }
    return shown;
}

struct line widget_item_text(const struct stage *stage, const struct hud_item *item) {
    if (!item_needs_a_name(item, stage->viewers)) {
        return line_of("%s", item->text);
    }
    return line_of("%s%s%s", stage->scene->match.players[item->to].name, item->text[0] ? ": " : "",
                   item->text);
}

void widget_caption(const struct stage *stage, int y, uint32_t colour, const char *text) {
    const int half = font_width(&stage->art->font, text) / 2 + 8;
    widget_plate(stage, (struct rect){CANVAS_WIDTH / 2 - half, y - 2, 2 * half, FONT_HEIGHT + 4});
    widget_headline(stage, y, 1, colour, text);
}

/* The last space at which the line may end, or zero. The one in "4 s" doesn't count. */
static size_t last_gap(const char *line) {
    for (size_t i = strlen(line); i > 0; i--) {
        if (line[i] == ' ' &&
            !(SDL_isdigit(line[i - 1]) && line[i + 1] == 's' && !SDL_isalpha(line[i + 2]))) {
            return i;
        }
    }
    return 0;
}

/* Copies as much of the text as fits on a line, ending at a space if it can. Returns the rest. */
static const char *take_line(const struct font *font, const char *text, int width,
                             char line[LONGEST_LINE]) {
    snprintf(line, LONGEST_LINE, "%.*s", (int)strcspn(text, "\n"), text);
    if (strlen(line) == LONGEST_LINE - 1) {
        text_mend_cut(line);
    }
    size_t length = strlen(line);
    while (unicode_last_start(line) > 0 && font_width(font, line) > width) {
        const size_t gap = last_gap(line);
        length = gap > 0 ? gap : unicode_last_start(line);
        line[length] = '\0';
    }
    return text + length + (text[length] == ' ' || text[length] == '\n');
}

int widget_paragraph(const struct stage *stage, struct rect area, struct pen pen,
                     const char *text) {
    const int x = area.x + (pen.align == ALIGN_CENTRE ? area.width / 2 : 0);
    int height = 0;
    while (*text && height + FONT_HEIGHT <= area.height) {
        char line[LONGEST_LINE];
        text = take_line(&stage->art->font, text, area.width, line);
        const int line_height = font_line_height(&stage->art->font, line);
        stage_write(stage, (struct point){x, area.y + height + (line_height - FONT_HEIGHT) / 2},
                    pen, line);
        height += line_height;
    }
    return height;
}

int widget_paragraph_height(const struct stage *stage, int width, const char *text) {
    int height = 0;
    while (*text) {
        char line[LONGEST_LINE];
        text = take_line(&stage->art->font, text, width, line);
        height += font_line_height(&stage->art->font, line);
    }
    return height;
}

void prompts_add(struct prompts *prompts, const char *key, const char *action) {
    struct prompt *prompt = &prompts->all[prompts->count++];
    *prompt = (struct prompt){.glyph_count = 1, .action = action};
    unicode_copy(prompt->glyphs[0].text, sizeof prompt->glyphs[0].text, key);
}

int glyph_width(const struct stage *stage, const struct glyph *glyph) {
    return glyph->text[0] ? key_width(stage, glyph->text) : ICON_WIDTH;
}

void glyph_paint(const struct stage *stage, struct point at, const struct glyph *glyph) {
    if (glyph->text[0]) {
        paint_key(stage, at, glyph->text);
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

static int row_width(const struct stage *stage, const struct prompt *row, int count) {
    int width = -PROMPT_GAP;
    for (int i = 0; i < count; i++) {
        width += prompt_width(stage, &row[i]) + PROMPT_GAP;
    }
    return width;
}

/* `at` is the middle of its top edge. */
static void paint_row(const struct stage *stage, struct point at, const struct prompt *row,
                      int count) {
    at.x = (2 * at.x - row_width(stage, row, count)) / 2;
    for (int i = 0; i < count; i++) {
        paint_prompt(stage, at, &row[i]);
        at.x += prompt_width(stage, &row[i]) + PROMPT_GAP;
    }
}

struct rect prompts_paint(const struct stage *stage, int top, const struct prompts *prompts) {
    if (prompts->count == 0) {
        return (struct rect){0};
    }
    const int width = row_width(stage, prompts->all, prompts->count);
    const struct rect plate = {(CANVAS_WIDTH - width) / 2 - 8, top, width + 16, 23};
    widget_plate(stage, plate);
    paint_row(stage, (struct point){CANVAS_WIDTH / 2, top + 4}, prompts->all, prompts->count);
    return plate;
}

struct rect prompts_paint_folded(const struct stage *stage, struct rect room,
                                 const struct prompts *prompts) {
    const int upper = prompts->count / 2;
    const int lower = prompts->count - upper;
    const int width = 16 + max_int(row_width(stage, prompts->all, upper),
                                   row_width(stage, prompts->all + upper, lower));
    if (upper == 0 || width > room.width) {
        return (struct rect){0};
    }
    const int middle =
        clamp_int(CANVAS_WIDTH / 2, room.x + width / 2, room.x + room.width - width / 2);
    const int fold = room.y + room.height / 2;
    const struct rect plate = {middle - width / 2, room.y, width, room.height};
    widget_plate(stage, plate);
    paint_row(stage, (struct point){middle, fold - KEY_HEIGHT - 1}, prompts->all, upper);
    paint_row(stage, (struct point){middle, fold}, prompts->all + upper, lower);
    return plate;
}
