#include "cards.h"

#include "text.h"
#include "widgets.h"

enum {
    WIDEST = 190,
    GAP = 6,
    PADDING = 8,
    DESCRIPTION_TOP = 22,
    FRAME_HEIGHT = 32, /* of a card, less its description */
    HEADING = 14,
    MIDDLE_Y = 196,
    BOTTOM_IN_PLAY = 292, /* above the hints and the vitals... */
    NAMES_HEIGHT = 13,    /* ...which on a shared screen have names over them */
    ROOM = 280,           /* for everybody's rows */
    FADING = 70,          /* out of 255: they must still be easy to read */
    LOCKED_FADING = 140
};

static const struct offer *offer_of(const struct stage *stage, int viewer) {
    return &stage->scene->match.players[stage->viewers->players[viewer]].offer;
}

static bool is_in_play(const struct stage *stage) {
    return stage->scene->match.phase == MATCH_PLAYING;
}

static bool is_on_show(const struct stage *stage, const struct offer *offer) {
    const struct match_record *match = &stage->scene->match;
    const bool too_soon = match->phase == MATCH_INTERVAL && offer->since >= match->phase_began &&
                          rkt_tick(stage->scene->world) - match->phase_began < CARDS_DELAY_TICKS;
    return offer->count > 0 && match->phase != MATCH_OVER && !too_soon;
}

static int card_width(const struct offer *offer) {
    return min_int(WIDEST, (CANVAS_WIDTH - GAP) / offer->count - GAP);
}

/* All are as tall as the longest description needs, as far as there is room for that. */
static int card_height(const struct stage *stage) {
    int needed = 2 * FONT_HEIGHT;
    for (int viewer = 0; viewer < stage->viewers->count; viewer++) {
        const struct offer *offer = offer_of(stage, viewer);
        for (int card = 0; card < offer->count; card++) {
            needed = max_int(needed, widget_paragraph_height(stage, card_width(offer) - 2 * PADDING,
                                                             offer->cards[card].description));
        }
    }
    return min_int(FRAME_HEIGHT + needed,
                   min_int(ROOM / stage->viewers->count, ROOM / 2) - HEADING);
}

/* Each viewer keeps their row, so that nothing moves when somebody else has chosen. In play it
 * matters more that the fight can be seen, and the rows settle toward the bottom. */
static int row_top(const struct stage *stage, int viewer, int row_height) {
    if (!is_in_play(stage)) {
        return MIDDLE_Y - stage->viewers->count * row_height / 2 + viewer * row_height;
    }
    int top = BOTTOM_IN_PLAY - (stage->viewers->count > 1 ? NAMES_HEIGHT : 0);
    for (int below = viewer; below < stage->viewers->count; below++) {
        top -= offer_of(stage, below)->count > 0 ? row_height : 0;
    }
    return top;
}

struct rect cards_area(const struct stage *stage, int viewer, int card) {
    const struct offer *offer = offer_of(stage, viewer);
    if (!is_on_show(stage, offer) || card >= offer->count) {
        return (struct rect){0};
    }
    const int width = card_width(offer);
    const int height = card_height(stage);
    const int left = (CANVAS_WIDTH - offer->count * (width + GAP) + GAP) / 2;
    return (struct rect){left + card * (width + GAP),
                         row_top(stage, viewer, HEADING + height) + HEADING, width, height};
}

static void paint_card(const struct stage *stage, struct rect area, const struct card *card,
                       bool lit) {
    const int left = area.x + (stage->art->named[card->icon] ? 27 : PADDING);
    const int right = area.x + area.width - PADDING;
    const int title_room = right - left - font_width(&stage->art->font, card->note) - 4;
    sheet_paint_panel(stage->canvas, &stage->art->own[lit ? ART_BUTTON_LIT : ART_BUTTON], area);
    widget_icon(stage, card->icon, (struct point){area.x + 15, area.y + 12});
    stage_write(stage, (struct point){left, area.y + 5},
                (struct pen){.colour = lit ? YELLOW : WHITE},
                widget_fit(stage, title_room, card->title).text);
    stage_write(stage, (struct point){right, area.y + 5},
                (struct pen){.colour = card->colour ? with_alpha(card->colour, 255) : VIOLET,
                             .align = ALIGN_RIGHT},
                card->note);
    widget_paragraph(stage,
                     (struct rect){area.x + PADDING, area.y + DESCRIPTION_TOP,
                                   area.width - 2 * PADDING, area.height - FRAME_HEIGHT},
                     (struct pen){.colour = lit ? WHITE : SILVER}, card->description);
}

static void paint_heading(const struct stage *stage, int viewer, int cards_top) {
    const struct match_record *match = &stage->scene->match;
    const int player = stage->viewers->players[viewer];
    const struct offer *offer = offer_of(stage, viewer);
    const char *title = offer->title[0] ? offer->title : "Choose a card";
    if (stage->viewers->count > 1) {
        widget_headline(stage, cards_top - HEADING + 1, 1, player_text_colour(match, player),
                        line_of("%s: %s", match->players[player].name, title).text);
    } else if (is_in_play(stage)) {
        widget_headline(stage, cards_top - HEADING + 1, 1, WHITE, title);
    } else {
        widget_headline(stage, cards_top - 34, widget_size_to_fit(stage, 2, title), WHITE, title);
    }
}

/* An interval counts itself down. At any other time, only this says how long there is to choose. */
static void paint_time_left(const struct stage *stage, const struct offer *offer, int y) {
    if (stage->scene->match.phase != MATCH_INTERVAL && offer->until > offer->since) {
        widget_bar(stage, (struct rect){CANVAS_WIDTH / 2 - 40, y, 80, 2},
                   1 - stage_age(stage, offer->since) / (float)(offer->until - offer->since), GOLD);
    }
}

static void paint_row(const struct stage *stage, int viewer, int cursor, bool can_choose) {
    const struct offer *offer = offer_of(stage, viewer);
    struct rect area = cards_area(stage, viewer, 0);
    paint_heading(stage, viewer, area.y);
    for (int i = 0; i < offer->count; i++, area.x += area.width + GAP) {
        const struct card *card = &offer->cards[i];
        paint_card(stage, area, card, can_choose && i == cursor && !card->is_locked);
        if (card->is_locked || !can_choose) {
            image_fill(stage->canvas, area,
                       with_alpha(INK, card->is_locked ? LOCKED_FADING : FADING));
        }
    }
    paint_time_left(stage, offer, area.y + area.height - 2);
}

void cards_paint(const struct stage *stage, const int cursors[MAX_SEATS],
                 const bool can_choose[MAX_SEATS]) {
    bool needs_dimming = !is_in_play(stage);
    for (int viewer = 0; viewer < stage->viewers->count; viewer++) {
        if (!is_on_show(stage, offer_of(stage, viewer))) {
            continue;
        }
        if (needs_dimming) {
            widget_dim(stage, 110);
            needs_dimming = false;
        }
        paint_row(stage, viewer, cursors[viewer], can_choose[viewer]);
    }
}
