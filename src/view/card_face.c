#include "card_face.h"

#include <string.h>

#include "spellbook_page.h"
#include "widgets.h"

enum {
    PADDING = 8,
    LABEL_HEIGHT = 13,
    ART = 32,
    LARGE_ART = 2 * ART,
    WINDOW_TOP = 21, /* the window is what a tall card's art is in */
    WINDOW_HEIGHT = LARGE_ART + 6,
    RULE_HEIGHT = 7, /* between a tall card's description and its numbers */
    COMPACT_TEXT_TOP = 40,
    CAPTION_TEXT_TOP = 18,
    GLOW_RINGS = 5,
    LOCKED_FADE = 150
};

static const uint32_t PLAIN_FRAME = 0xFF7D7A99;

static struct robe frame_of(const struct card *card) {
    if (card->is_locked) {
        return robe_round(colour_mix(SLATE, GREY, 60));
    }
    return robe_round(card->frame ? card->frame : PLAIN_FRAME);
}

/* ---- Measuring ---- */

static int text_top(struct card_face face) {
    if (face.form == CARD_TALL) {
        return WINDOW_TOP + WINDOW_HEIGHT + face.title_size * FONT_HEIGHT + 7;
    }
    return face.form == CARD_COMPACT ? COMPACT_TEXT_TOP : CAPTION_TEXT_TOP;
}

static int bottom_margin(struct card_face face) {
    return face.form == CARD_TALL ? PADDING : 5;
}

static int numbers_height(const struct stage *stage, struct card_face face, int width) {
    const int height = widget_paragraph_height(stage, width, face.card->numbers) +
                       widget_paragraph_height(stage, width, face.card->change);
    return height > 0 && face.form == CARD_TALL ? height + RULE_HEIGHT : height;
}

int card_face_height(const struct stage *stage, struct card_face face, int width) {
    if (face.form == CARD_TILE) {
        return CARD_TILE_HEIGHT;
    }
    const int inside = width - 2 * PADDING;
    return text_top(face) + widget_paragraph_height(stage, inside, face.card->description) +
           numbers_height(stage, face, inside) + bottom_margin(face);
}

bool card_face_fits_large_title(const struct stage *stage, const struct card *card, int width) {
    return 2 * font_width(&stage->art->font, card->title) <= width - 2 * PADDING;
}

/* ---- The parts that the forms share ---- */

static void paint_studs(const struct stage *stage, struct rect area, uint32_t colour) {
    for (int corner = 0; corner < 4; corner++) {
        const bool right = corner % 2;
        const bool low = corner / 2;
        const struct point far = {area.x + area.width, area.y + area.height};
        image_fill(
            stage->canvas,
            (struct rect){right ? far.x - 7 : area.x + 1, low ? far.y - 3 : area.y + 1, 6, 2},
            colour);
        image_fill(
            stage->canvas,
            (struct rect){right ? far.x - 3 : area.x + 1, low ? far.y - 7 : area.y + 1, 2, 6},
            colour);
    }
}

/* The frame keeps its colour when it is lit, since that says how rare the card is. */
static void paint_frame(const struct stage *stage, struct card_face face, struct rect area) {
    const struct robe frame = frame_of(face.card);
    if (face.is_lit) {
        widget_frame(stage, rect_grown(area, 2), YELLOW, WHITE);
    }
    widget_frame(stage, area, INK, frame.shades[face.is_lit ? 2 : 1]);
    widget_frame(stage, rect_grown(area, -2), frame.shades[face.is_lit ? 1 : 0],
                 colour_mix(colour_mix(INK, SLATE, face.is_lit ? 130 : 80), frame.shades[0], 40));
    paint_studs(stage, area, frame.shades[face.is_lit ? 3 : 2]);
}

static void paint_art(const struct stage *stage, struct card_face face, struct rect window,
                      int side) {
    const struct robe frame = frame_of(face.card);
    const struct robe robe = robe_of(&stage->scene->match, face.player);
    const struct point middle = {window.x + window.width / 2, window.y + window.height / 2};
    const struct image inside = image_part(stage->canvas, window);
    image_fill(stage->canvas, window, INK);
    for (int ring = 1; ring <= GLOW_RINGS; ring++) {
        const int radius = side * (ring + 1) / GLOW_RINGS;
        image_ellipse(inside, (struct point){window.width / 2, window.height / 2},
                      (struct point){radius, radius * 3 / 4},
                      with_alpha(frame.shades[2], face.is_lit ? 34 : 18));
    }
    const int bob =
        face.is_lit && side > ART ? round_int(1.4F * sinf(stage_age(stage, 0) / 14)) : 0;
    widget_picture(stage, art_for_card(stage->art, face.card->icon),
                   (struct rect){middle.x - side / 2, middle.y - side / 2 + bob, side, side},
                   &(struct brush){.robe = &robe, .fade = face.card->is_locked ? LOCKED_FADE : 0});
    if (face.card->is_locked) {
        sheet_paint_enlarged(stage->canvas, &stage->art->own[ART_LOCK], side / ART, middle, NULL);
    }
}

/* A rune's label has the colour of its link in the spellbook. */
static uint32_t label_colour(const struct card *card) {
    for (enum moment moment = MOMENT_FIRE; !card->is_locked && moment < MOMENT_COUNT; moment++) {
        if (strcmp(card->moment, MOMENT_NAMES[moment]) == 0) {
            return moment_colour(moment);
        }
    }
    return GREY;
}

/* The note at the right of the row. Returns the width that it leaves. */
static int write_note(const struct stage *stage, const struct card *card, struct rect row) {
    stage_write(stage, (struct point){row.x + row.width, row.y},
                (struct pen){.colour = card->colour ? with_alpha(card->colour, 255) : VIOLET,
                             .align = ALIGN_RIGHT},
                card->note);
    return row.width - font_width(&stage->art->font, card->note) - 4;
}

/* The moment on a label, at the left of the row. Returns the width that it took. */
static int paint_label(const struct stage *stage, const struct card *card, struct rect row) {
    if (!card->moment[0]) {
        return 0;
    }
    const struct robe shades = robe_round(label_colour(card));
    const struct line text = widget_fit(stage, row.width - 8, card->moment);
    const int width = font_width(&stage->art->font, text.text) + 8;
    widget_frame(stage, (struct rect){row.x, row.y, width, LABEL_HEIGHT + 1}, shades.shades[2],
                 shades.shades[0]);
    stage_write(stage, (struct point){row.x + 4, row.y}, (struct pen){WHITE, .bare = true},
                text.text);
    return width + 5;
}

static void paint_label_and_note(const struct stage *stage, const struct card *card,
                                 struct rect row) {
    row.width = write_note(stage, card, row);
    paint_label(stage, card, row);
}

static void write_title(const struct stage *stage, struct card_face face, struct rect row,
                        struct pen pen) {
    pen.colour = face.is_lit ? YELLOW : WHITE;
    pen.colour = face.card->is_locked ? GREY : pen.colour;
    stage_write(stage,
                (struct point){row.x + (pen.align == ALIGN_CENTRE ? row.width / 2 : 0), row.y}, pen,
                widget_fit(stage, row.width, face.card->title).text);
}

/* The numbers are at the bottom, so that those of a row of cards line up. If there isn't room for
 * everything, they are what is left out. */
static void write_text(const struct stage *stage, struct card_face face, struct rect area) {
    const struct card *card = face.card;
    const enum align align = face.form == CARD_TALL ? ALIGN_CENTRE : ALIGN_LEFT;
    const int bottom = area.y + area.height - bottom_margin(face);
    struct rect room = {area.x + PADDING, area.y + text_top(face), area.width - 2 * PADDING, 0};
    room.height = bottom - room.y;
    const uint32_t colour = face.is_lit ? WHITE : SILVER;
    room.y += widget_paragraph(stage, room,
                               (struct pen){card->is_locked ? GREY : colour, align, .size = 1},
                               card->description);

    const int numbers = numbers_height(stage, face, room.width);
    room.y = max_int(room.y, bottom - numbers);
    if (face.form == CARD_TALL && numbers > 0) {
        image_fill(stage->canvas, (struct rect){room.x + 8, room.y + 4, room.width - 16, 1},
                   frame_of(card).shades[1]);
        room.y += RULE_HEIGHT;
    }
    const char *const lines[] = {card->numbers, card->change};
    const uint32_t colours[] = {GREEN, card->frame ? frame_of(card).shades[3] : GREY};
    for (size_t i = 0; i < COUNT_OF(lines); i++) {
        room.height = widget_paragraph_height(stage, room.width, lines[i]);
        if (room.y + room.height <= bottom) {
            const struct pen pen = {.colour = card->is_locked ? GREY : colours[i], .align = align};
            widget_paragraph(stage, room, pen, lines[i]);
        }
        room.y += room.height;
    }
}

/* ---- The forms ---- */

static void paint_tall(const struct stage *stage, struct card_face face, struct rect area) {
    const int left = area.x + PADDING;
    const int width = area.width - 2 * PADDING;
    const struct rect window = {left, area.y + WINDOW_TOP + 2, width, WINDOW_HEIGHT};
    paint_label_and_note(stage, face.card, (struct rect){left, area.y + 6, width, 0});
    paint_art(stage, face, window, LARGE_ART);
    image_outline(stage->canvas, window, frame_of(face.card).shades[face.is_lit ? 2 : 1]);
    write_title(stage, face, (struct rect){left, window.y + window.height + 2, width, 0},
                (struct pen){.align = ALIGN_CENTRE, .size = face.title_size});
    write_text(stage, face, area);
}

static void paint_compact(const struct stage *stage, struct card_face face, struct rect area) {
    const struct rect window = {area.x + 5, area.y + 5, ART + 2, ART + 2};
    const int left = window.x + window.width + 4;
    const int width = area.x + area.width - PADDING - left;
    paint_art(stage, face, window, ART);
    paint_label_and_note(stage, face.card, (struct rect){left, area.y + 6, width, 0});
    write_title(stage, face, (struct rect){left, area.y + 23, width, 0}, (struct pen){.size = 1});
    write_text(stage, face, area);
}

static void paint_tile(const struct stage *stage, struct card_face face, struct rect area) {
    const struct rect row = {area.x + 4, area.y + ART + 4, area.width - 8, 0};
    const struct card *card = face.card;
    paint_art(stage, face, (struct rect){row.x, area.y + 4, row.width, ART + 1}, ART);
    if (font_width(&stage->art->font, card->note) + ART / 2 < row.width / 2) {
        write_note(stage, card, (struct rect){row.x, area.y + 3, row.width - 2, 0});
    }
    write_title(stage, face, row, (struct pen){.align = ALIGN_CENTRE});
}

static void paint_caption(const struct stage *stage, struct card_face face, struct rect area) {
    struct rect row = {area.x + PADDING, area.y + 4, area.width - 2 * PADDING, 0};
    row.width = write_note(stage, face.card, row);
    const int taken = paint_label(stage, face.card, row);
    write_title(stage, face, (struct rect){row.x + taken, row.y, row.width - taken, 0},
                (struct pen){.size = 1});
    write_text(stage, face, area);
}

void card_face_paint(const struct stage *stage, struct card_face face, struct rect area) {
    if (face.form == CARD_CAPTION) {
        widget_frame(stage, area, frame_of(face.card).shades[1], colour_mix(INK, SLATE, 80));
        paint_caption(stage, face, area);
        return;
    }
    paint_frame(stage, face, area);
    if (face.form == CARD_TALL) {
        paint_tall(stage, face, area);
    } else if (face.form == CARD_COMPACT) {
        paint_compact(stage, face, area);
    } else {
        paint_tile(stage, face, area);
    }
}
