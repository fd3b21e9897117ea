#include "cards.h"

#include "text.h"
#include "widgets.h"

enum {
    WIDTH = 190,
    HEIGHT = 56,
    GAP = 6,
    HEADING = 14,
    MIDDLE_Y = 196,
    FADING = 70 /* out of 255: they must still be easy to read */
};

static const struct player_record *record_of(const struct stage *stage, int viewer) {
    return &stage->scene->match.players[stage->viewers->players[viewer]];
}

/* Each viewer keeps their row, so that nothing moves when somebody else has chosen. */
struct rect cards_area(const struct stage *stage, int viewer, int card) {
    const struct match_record *match = &stage->scene->match;
    const int cards = record_of(stage, viewer)->offer_count;
    if (match->phase != MATCH_INTERVAL ||
        rkt_tick(stage->scene->world) - match->phase_began < CARDS_DELAY_TICKS || card >= cards) {
        return (struct rect){0};
    }
    const int top = MIDDLE_Y - stage->viewers->count * (HEADING + HEIGHT) / 2;
    const int left = (CANVAS_WIDTH - cards * (WIDTH + GAP) + GAP) / 2;
    return (struct rect){left + card * (WIDTH + GAP), top + viewer * (HEADING + HEIGHT) + HEADING,
                         WIDTH, HEIGHT};
}

static void paint_card(const struct stage *stage, struct rect area, const struct rune_offer *offer,
                       bool lit) {
    const struct line name = line_capitalised(rkt_name_text(stage->scene->world, offer->rune.name));
    sheet_paint_panel(stage->canvas, &stage->art->own[lit ? ART_BUTTON_LIT : ART_BUTTON], area);
    widget_icon(stage, offer->rune.icon, (struct point){area.x + 15, area.y + 12});
    stage_write(stage, (struct point){area.x + 27, area.y + 5},
                (struct pen){.colour = lit ? YELLOW : WHITE}, name.text);
    stage_write(
        stage, (struct point){area.x + area.width - 8, area.y + 5},
        (struct pen){.colour = offer->rune.level > 1 ? GREEN : VIOLET, .align = ALIGN_RIGHT},
        offer->rune.level > 1 ? line_of("Level %d", offer->rune.level).text : "New");
    widget_paragraph(stage,
                     (struct rect){area.x + 8, area.y + 22, area.width - 16, 2 * FONT_HEIGHT},
                     (struct pen){.colour = lit ? WHITE : SILVER}, offer->description);
}

void cards_paint(const struct stage *stage, const int cursors[MAX_SEATS],
                 const bool can_choose[MAX_SEATS]) {
    bool dimmed = false;
    for (int viewer = 0; viewer < stage->viewers->count; viewer++) {
        const struct player_record *record = record_of(stage, viewer);
        const struct rect first = cards_area(stage, viewer, 0);
        if (first.width == 0) {
            continue;
        }
        if (!dimmed) {
            widget_dim(stage, 110);
            dimmed = true;
        }
        if (stage->viewers->count == 1) {
            widget_headline(stage, first.y - 34, 2, WHITE, "Choose a rune");
        } else {
            widget_headline(
                stage, first.y - HEADING + 1, 1,
                player_text_colour(&stage->scene->match, stage->viewers->players[viewer]),
                line_of("%s, choose a rune", record->name).text);
        }
        for (int card = 0; card < record->offer_count; card++) {
            const struct rect area = cards_area(stage, viewer, card);
            paint_card(stage, area, &record->offers[card],
                       can_choose[viewer] && card == cursors[viewer]);
            if (!can_choose[viewer]) {
                image_fill(stage->canvas, area, with_alpha(INK, FADING));
            }
        }
    }
}
