#include "top_bar.h"

#include "clearing.h"
#include "items.h"
#include "widgets.h"

enum {
    TOP = 5,
    MARGIN = 5,
    MIDDLE = CANVAS_WIDTH / 2,
    PLATE_HEIGHT = 18,
    TEAM_WIDTH = 62,
    BAR_WIDTH = 220,
    BAR_HEIGHT = 6,
    WIDEST = 384, /* between the leaders and the kill feed */
    LOWEST = 130, /* no row begins below this, so that no number of them hides the fight */
    HURRY_SECONDS = 30
};

/* An icon and two texts, on a plate. */
struct counter {
    const struct sheet *icon; /* or NULL */
    uint32_t colour;
    struct line text, detail;
};

static int counter_width(const struct stage *stage, const struct counter *counter) {
    const struct font *font = &stage->art->font;
    const int narrowest = counter->detail.text[0] ? 24 : 0; /* so that a clock doesn't twitch */
    return (counter->icon ? 27 : 12) + max_int(narrowest, font_width(font, counter->text.text)) +
           (counter->detail.text[0] ? 13 + font_width(font, counter->detail.text) : 0);
}

bool top_bar_has_the_corner(const struct stage *stage) {
    const struct mode_record *mode = &stage->scene->match.mode;
    return !mode->is_practice && !mode->score_name[0] && mode->sides == RKT_COOPERATIVE;
}

/* Returns its plate. */
static struct rect paint_counter(const struct stage *stage, int y, const struct counter *counter) {
    const int half = counter_width(stage, counter) / 2;
    const int left = top_bar_has_the_corner(stage) ? MARGIN : MIDDLE - half;
    const struct rect plate = {left, y, 2 * half, PLATE_HEIGHT};
    widget_plate(stage, plate);
    if (counter->icon) {
        sheet_paint(stage->canvas, counter->icon, 0, (struct point){plate.x + 11, y + 9}, NULL);
    }
    stage_write(stage, (struct point){plate.x + (counter->icon ? 21 : 6), y + 2},
                (struct pen){.colour = counter->colour}, counter->text.text);
    stage_write(stage, (struct point){plate.x + plate.width - 6, y + 2},
                (struct pen){.colour = SILVER, .align = ALIGN_RIGHT}, counter->detail.text);
    clearing_apply(stage, plate, CLEARS_MOSTLY);
    return plate;
}

/* As much of it as the match has limits for. With neither, the plate is empty. */
static struct rect paint_clock(const struct stage *stage) {
    const struct match_record *match = &stage->scene->match;
    const struct line target =
        match->score_limit > 0 ? line_of("First to %d", match->score_limit) : (struct line){""};
    if (match->phase_ends != UINT32_MAX) {
        const uint32_t seconds = stage_seconds_left(stage);
        return paint_counter(
            stage, TOP,
            &(struct counter){&stage->art->own[ART_CLOCK], seconds <= HURRY_SECONDS ? RED : WHITE,
                              line_of("%u:%02u", seconds / 60, seconds % 60), target});
    }
    if (match->score_limit > 0) {
        return paint_counter(stage, TOP,
                             &(struct counter){&stage->art->own[ART_CROWN], WHITE, .text = target});
    }
    return (struct rect){MIDDLE, TOP, 0, 0};
}

static void paint_team_score(const struct stage *stage, int team, bool on_the_left, int edge) {
    const struct robe robe = robe_in(team);
    const struct line score = line_of("%d", stage->scene->match.team_scores[team]);
    const int width = max_int(TEAM_WIDTH, 51 + font_width(&stage->art->font, score.text));
    const int left = on_the_left ? edge - width : edge;
    widget_plate(stage, (struct rect){left, TOP, width, PLATE_HEIGHT});
    image_fill(stage->canvas, (struct rect){left + 1, TOP + 1, width - 2, PLATE_HEIGHT - 2},
               with_alpha(robe.shades[1], 170));
    sheet_paint(stage->canvas, &stage->art->own[team == 0 ? ART_HAT : ART_HORNED_HAT], 0,
                (struct point){left + 10, TOP + 9}, &(struct brush){.robe = &robe});
    stage_write(stage, (struct point){left + 19, TOP + 2}, (struct pen){.colour = robe.shades[3]},
                TEAM_NAMES[team]);
    stage_write(stage, (struct point){left + width - 5, TOP + 2},
                (struct pen){.colour = WHITE, .align = ALIGN_RIGHT}, score.text);
    clearing_apply(stage, (struct rect){left, TOP, width, PLATE_HEIGHT}, CLEARS_MOSTLY);
}

/* Twice as dark as others, since these rows lie across a room's busy back wall. */
static void paint_dark_plate(const struct stage *stage, struct rect plate) {
    widget_plate(stage, plate);
    widget_plate(stage, plate);
}

/* Each of the mods' rows is painted below `y`, and returns where it ends. */

static int paint_caption(const struct stage *stage, int y, uint32_t colour, const char *text) {
    if (!*text) {
        return y;
    }
    const int width = min_int(WIDEST, font_width(&stage->art->font, text));
    const int height = widget_paragraph_height(stage, WIDEST, text);
    const int half = width / 2 + 8;
    const struct rect plate = {MIDDLE - half, y + 2, 2 * half, height + 4};
    paint_dark_plate(stage, plate);
    widget_paragraph(stage, (struct rect){MIDDLE - WIDEST / 2, y + 4, WIDEST, height},
                     (struct pen){.colour = colour, .align = ALIGN_CENTRE}, text);
    clearing_apply(stage, plate, CLEARS_A_LITTLE);
    return y + height + 6;
}

static int paint_line(const struct stage *stage, int y, const struct hud_item *item) {
    return paint_caption(stage, y, item_colour(&stage->scene->match, item, WHITE),
                         widget_item_text(stage, item).text);
}

static int paint_bar(const struct stage *stage, int y, const struct hud_item *item) {
    const struct line text = widget_item_text(stage, item);
    const int half = max_int(BAR_WIDTH, font_width(&stage->art->font, text.text)) / 2 + 4;
    const struct rect plate = {MIDDLE - half, y + 1, 2 * half,
                               13 + (text.text[0] ? FONT_HEIGHT - 1 : 0)};
    paint_dark_plate(stage, plate);
    widget_bar(stage, (struct rect){MIDDLE - BAR_WIDTH / 2, y + 5, BAR_WIDTH, BAR_HEIGHT},
               item->value, item_colour(&stage->scene->match, item, RED));
    widget_headline(stage, y + 12, 1, WHITE, text.text);
    clearing_apply(stage, plate, CLEARS_A_LITTLE);
    return plate.y + plate.height;
}

/* A detail that won't fit on the plate goes under it. `room` is the widest that the plate may be.
 */
static int paint_mods_counter(const struct stage *stage, int y, const struct hud_item *item,
                              int room, struct rect *plate) {
    struct counter counter = {art_sprite(stage->art, item->icon),
                              item_colour(&stage->scene->match, item, WHITE),
                              widget_fit(stage, room - 27, widget_item_text(stage, item).text),
                              line_of("%s", item->detail)};
    const bool fits = counter_width(stage, &counter) <= room;
    counter.detail = fits ? counter.detail : (struct line){""};
    *plate = paint_counter(stage, y, &counter);
    return paint_caption(stage, y + PLATE_HEIGHT, SILVER, fits ? "" : item->detail);
}

static bool is_row(const struct stage *stage, const struct hud_item *item, rkt_hud_type type) {
    return item->type == type && item_is_seen(item, stage->viewers) &&
           !(type == RKT_BAR && item->entity);
}

int top_bar_paint_under(const struct stage *stage, int y) {
    const struct match_record *match = &stage->scene->match;
    for (int i = 0; i < match->hud_count && y < LOWEST; i++) {
        y = is_row(stage, &match->hud[i], RKT_BAR) ? paint_bar(stage, y, &match->hud[i]) : y;
    }
    for (int i = 0; i < match->hud_count && y < LOWEST; i++) {
        y = is_row(stage, &match->hud[i], RKT_LINE) ? paint_line(stage, y, &match->hud[i]) : y;
    }
    return y;
}

int top_bar_paint(const struct stage *stage) {
    const struct match_record *match = &stage->scene->match;
    const bool has_teams = match->mode.sides == RKT_TEAMS && !match->mode.is_practice;
    const int room = WIDEST - (has_teams ? 2 * TEAM_WIDTH : 0);
    struct rect first = {0}; /* the topmost plate, which the teams' scores flank */
    int y = match->mode.is_practice ? TOP + PLATE_HEIGHT : TOP - 1; /* under the damage meter */
    for (int i = 0; i < match->hud_count && y < LOWEST; i++) {
        if (is_row(stage, &match->hud[i], RKT_COUNTER)) {
            struct rect plate;
            y = paint_mods_counter(stage, y + 1, &match->hud[i], room, &plate);
            first = first.width ? first : plate;
        }
    }
    if (!first.width && !match->mode.is_practice) {
        first = paint_clock(stage);
        y = first.width || has_teams ? TOP + PLATE_HEIGHT : y;
    }
    if (has_teams) {
        paint_team_score(stage, 0, true, first.x - 2);
        paint_team_score(stage, 1, false, first.x + first.width + 2);
    }
    return top_bar_paint_under(stage, y);
}
