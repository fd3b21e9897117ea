#include "honours.h"

#include "items.h"
#include "scoreboard.h"
#include "widgets.h"

enum {
    GAP = 4,
    MARGIN = 8,
    WIDTH = CANVAS_WIDTH - 2 * MARGIN,
    AWARDS_SHOWN = 3,
    AWARD_WIDTH = (WIDTH - (AWARDS_SHOWN - 1) * GAP) / AWARDS_SHOWN,
    AWARD_HEIGHT = 42,
    AWARD_GAP = 2, /* in a column */
    LINE = FONT_HEIGHT + 1,
    WIDEST_PODIUM = 150,
    TALL_TABLE_ROWS = 5, /* which is about as tall as a column of awards */
    TALLY_HEIGHT = 19,
    TALLY_GAP = 14,
    TALLY_NAME_WIDTH = 100
};

/* ---- The awards ---- */

struct awards {
    const struct hud_item *items[AWARDS_SHOWN];
    int count;
};

static struct awards awards_of(const struct stage *stage) {
    const struct match_record *match = &stage->scene->match;
    struct awards awards = {.count = 0};
    for (int i = 0; i < match->hud_count && awards.count < AWARDS_SHOWN; i++) {
        const struct hud_item *item = &match->hud[i];
        if (item->type == RKT_AWARD && item->about != NO_PLAYER &&
            item_is_seen(item, stage->viewers)) {
            awards.items[awards.count++] = item;
        }
    }
    return awards;
}

/* Its title, who has it, and what for. A viewer's own has a rim of gold. */
static void paint_award(const struct stage *stage, const struct hud_item *award, struct point at) {
    const struct match_record *match = &stage->scene->match;
    const struct robe robe = robe_of(match, award->about);
    const int left = at.x + 22;
    const int room = AWARD_WIDTH - 26;
    widget_frame(stage, (struct rect){at.x, at.y, AWARD_WIDTH, AWARD_HEIGHT},
                 viewers_include(stage->viewers, award->about) ? GOLD : robe.shades[1],
                 colour_mix(INK, robe.shades[1], 60));
    widget_icon(stage, award->icon, (struct point){at.x + 12, at.y + 9});
    stage_write(stage, (struct point){left, at.y + 2}, (struct pen){.colour = YELLOW},
                widget_fit(stage, room, award->text).text);
    widget_hat(stage, (struct point){at.x + 12, at.y + 9 + LINE}, award->about);
    stage_write(stage, (struct point){left, at.y + 2 + LINE},
                (struct pen){.colour = player_text_colour(match, award->about)},
                widget_fit(stage, room, match->players[award->about].name).text);
    stage_write(stage, (struct point){at.x + 6, at.y + 1 + 2 * LINE},
                (struct pen){.colour = SILVER},
                widget_fit(stage, AWARD_WIDTH - 10, award->detail).text);
}

/* ---- The tally ---- */

/* After a first match it would only repeat the table. */
static bool has_tally(const struct match_record *match) {
    bool has_earlier = false;
    for (int i = 0; i < match->player_count; i++) {
        const struct player_record *player = &match->players[i];
        has_earlier |= player->career.kills > player->kills ||
                       player->career.deaths > player->deaths || player->career.wins > 1;
    }
    return has_earlier && match->mode.sides != RKT_COOPERATIVE;
}

static bool is_ahead(const struct career *a, const struct career *b) {
    return a->wins != b->wins ? a->wins > b->wins : a->kills > b->kills;
}

static void rank_careers(const struct match_record *match, int order[MAX_PLAYERS]) {
    for (int player = 0; player < match->player_count; player++) {
        int place = player;
        while (place > 0 &&
               is_ahead(&match->players[player].career, &match->players[order[place - 1]].career)) {
            order[place] = order[place - 1];
            place--;
        }
        order[place] = player;
    }
}

/* These two return where they end. */
static int write_on(const struct stage *stage, struct point at, uint32_t colour, const char *text) {
    stage_write(stage, at, (struct pen){.colour = colour}, text);
    return at.x + font_width(&stage->art->font, text);
}

static int paint_career(const struct stage *stage, int player, struct point at) {
    const struct match_record *match = &stage->scene->match;
    const struct career *career = &match->players[player].career;
    at.x = write_on(stage, at, player_text_colour(match, player),
                    widget_fit(stage, TALLY_NAME_WIDTH, match->players[player].name).text);
    at.x = write_on(stage, at, career->wins ? YELLOW : GREY,
                    line_of("  %d win%s", career->wins, career->wins == 1 ? "" : "s").text);
    return write_on(stage, at, SILVER,
                    line_of(", %d kill%s", career->kills, career->kills == 1 ? "" : "s").text);
}

/* It is measured by painting it on no canvas at all. */
static int career_width(const struct stage *stage, int player) {
    struct stage nowhere = *stage;
    nowhere.canvas.width = nowhere.canvas.height = 0;
    return paint_career(&nowhere, player, (struct point){0, 0}) + TALLY_GAP;
}

/* The leader and the viewers have first call on the room, and then the rest from the top down. */
static void paint_tally(const struct stage *stage, int top) {
    const struct match_record *match = &stage->scene->match;
    const char *title = "All matches";
    int order[MAX_PLAYERS];
    bool is_shown[MAX_PLAYERS] = {false};
    int width = font_width(&stage->art->font, title) + TALLY_GAP;
    rank_careers(match, order);
    for (int round = 0; round < 2; round++) {
        for (int place = 0; place < match->player_count; place++) {
            if ((place == 0 || viewers_include(stage->viewers, order[place])) != (round == 0)) {
                continue;
            }
            if (width + career_width(stage, order[place]) > WIDTH) {
                break;
            }
            is_shown[place] = true;
            width += career_width(stage, order[place]);
        }
    }
    struct point at = {(CANVAS_WIDTH - width + TALLY_GAP) / 2, top + 3};
    widget_plate(stage, (struct rect){(CANVAS_WIDTH - width) / 2, top, width, TALLY_HEIGHT});
    at.x = write_on(stage, at, GOLD, title);
    for (int place = 0; place < match->player_count; place++) {
        if (is_shown[place]) {
            image_fill(stage->canvas, (struct rect){at.x + TALLY_GAP / 2, at.y + 2, 1, 9}, SLATE);
            at.x = paint_career(stage, order[place], (struct point){at.x + TALLY_GAP, at.y});
        }
    }
}

/* ---- Sharing out the room ---- */

bool honours_have_the_podium(const struct match_record *match) {
    return scoreboard_boards(match) == 1 && match->player_count >= TALL_TABLE_ROWS;
}

static int column_height(const struct awards *awards) {
    return awards->count * (AWARD_HEIGHT + AWARD_GAP) - AWARD_GAP;
}

/* Of all but the tally. */
static int main_height(const struct stage *stage) {
    const struct match_record *match = &stage->scene->match;
    const struct awards awards = awards_of(stage);
    if (!honours_have_the_podium(match)) {
        return scoreboard_height(match) + (awards.count > 0 ? GAP + AWARD_HEIGHT : 0);
    }
    const int least = podium_of(match).count > 0 ? AWARDS_SHOWN * (AWARD_HEIGHT + AWARD_GAP) : 0;
    return max_int(max_int(scoreboard_height(match), column_height(&awards)), least - AWARD_GAP);
}

int honours_height(const struct stage *stage) {
    return main_height(stage) + (has_tally(&stage->scene->match) ? GAP + TALLY_HEIGHT : 0);
}

/* The podium, the table, and a column of awards. */
static void paint_abreast(const struct stage *stage, int top) {
    const struct match_record *match = &stage->scene->match;
    const struct awards awards = awards_of(stage);
    const struct podium podium = podium_of(match);
    const int height = main_height(stage);
    const int table_width = scoreboard_width(stage);
    const int rest = table_width + (awards.count > 0 ? GAP + AWARD_WIDTH : 0);
    const int width = podium.count > 0 ? min_int(WIDEST_PODIUM, WIDTH - rest) : 0;
    const int left = (CANVAS_WIDTH - width - rest) / 2;
    podium_paint(stage, &podium, (struct rect){left, top, width - GAP, height});
    scoreboard_paint(stage, (struct rect){left + width, top, table_width, height});
    for (int i = 0; i < awards.count; i++) {
        paint_award(stage, awards.items[i],
                    (struct point){left + width + table_width + GAP,
                                   top + (height - column_height(&awards)) / 2 +
                                       i * (AWARD_HEIGHT + AWARD_GAP)});
    }
}

/* The table, over a row of awards. */
static void paint_stacked(const struct stage *stage, int top) {
    const struct awards awards = awards_of(stage);
    const int height = scoreboard_height(&stage->scene->match);
    const int left = (CANVAS_WIDTH + GAP - awards.count * (AWARD_WIDTH + GAP)) / 2;
    scoreboard_paint(stage, (struct rect){0, top, CANVAS_WIDTH, height});
    for (int i = 0; i < awards.count; i++) {
        paint_award(stage, awards.items[i],
                    (struct point){left + i * (AWARD_WIDTH + GAP), top + height + GAP});
    }
}

void honours_paint(const struct stage *stage, int top) {
    (honours_have_the_podium(&stage->scene->match) ? paint_abreast : paint_stacked)(stage, top);
    if (has_tally(&stage->scene->match)) {
        paint_tally(stage, top + main_height(stage) + GAP);
    }
}
