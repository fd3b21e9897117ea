#include "roster.h"

#include "widgets.h"

enum {
    COLUMNS = 4, /* more only if the teams are too uneven for that */
    FEWEST_COLUMNS = 3,
    MOST_ROWS = 4,
    GAP = 2,
    NARROW = 100,      /* a card that is less wide has no room for units */
    WIZARD_WIDTH = 24, /* of the usual sprite, without its clear edges */
    FEET = 9,          /* below its middle */
    FRAMES_PER_BREATH = 10,
    SLOW_PING = 120, /* milliseconds */
    AWAY_FADE = 170
};

/* ---- A card ---- */

struct player_card {
    const struct stage *stage;
    const struct player_record *record;
    int player;
    struct rect area;
    uint32_t frame;
};

static void paint_backing(const struct player_card *card) {
    const struct player_record *record = card->record;
    const uint32_t robe = robe_of(&card->stage->scene->match, card->player).shades[2];
    const bool is_present = !record->bot && !record->is_away;
    const bool is_own = viewers_include(card->stage->viewers, card->player);
    const uint32_t rim = is_own ? WHITE : colour_mix(robe, INK, is_present ? 50 : 165);
    const uint32_t face = colour_mix(robe, INK, is_present ? 175 : 222);
    widget_frame(card->stage, card->area, is_present && record->is_ready ? GREEN : rim, face);

    /* A floor to stand on. */
    const struct rect inside = rect_grown(card->area, -1);
    const int depth = inside.height * 2 / 5;
    image_fill(card->stage->canvas,
               (struct rect){inside.x, inside.y + inside.height - depth, inside.width, depth},
               with_alpha(INK, 70));
}

/* `middle` is within the card. */
static void paint_wizard(const struct player_card *card, struct point middle, int size) {
    const struct stage *stage = card->stage;
    const struct image canvas = image_part(stage->canvas, rect_grown(card->area, -1));
    const struct robe robe = robe_of(&stage->scene->match, card->player);
    const struct brush brush = {.robe = &robe, .fade = card->record->is_away ? AWAY_FADE : 0};
    const bool has_horns = wears_horns(&stage->scene->match, card->player);
    const struct sheet *own = art_sprite(stage->art, card->record->look);
    struct sheet posed =
        own ? *own : stage->art->own[has_horns ? ART_HORNED_IDLE : ART_WIZARD_IDLE];
    image_ellipse(canvas, (struct point){middle.x, middle.y + FEET * size},
                  (struct point){9 * size, 3 * size}, with_alpha(INK, 130));
    if (own && has_horns) {
        sheet_paint_enlarged(canvas, &stage->art->own[ART_HORNS], size, middle, &brush);
    }
    /* Only a sheet's first frame can be enlarged, so this copy starts at the one that is due. */
    if (!card->record->is_away) {
        posed.frames += (card->frame / FRAMES_PER_BREATH + (uint32_t)card->player) %
                        (uint32_t)posed.frame_count;
    }
    sheet_paint_enlarged(canvas, &posed, size, middle, &brush);
}

static void write_name(const struct player_card *card, struct point at, enum align align,
                       int width) {
    const struct stage *stage = card->stage;
    const bool is_faint = card->record->bot || card->record->is_away;
    stage_write(stage, at, (struct pen){.colour = is_faint ? GREY : WHITE, .align = align},
                widget_fit(stage, width, card->record->name).text);
}

/* How they come to be here. Only those at the server's own screen have no ping. */
static void write_line_state(const struct player_card *card, struct point at, enum align align) {
    const struct player_record *record = card->record;
    struct pen pen = {.colour = SILVER, .align = align};
    struct line text = line_of("%s", card->stage->scene->match.lobby.has_host ? "Host" : "");
    if (record->is_away) {
        pen.colour = ORANGE;
        text = line_of("Away");
    } else if (record->bot) {
        pen.colour = GREY;
        text = line_of("Bot");
    } else if (record->ping > 0) {
        pen.colour = record->ping > SLOW_PING ? ORANGE : SILVER;
        text = line_of("%d%s", record->ping, card->area.width < NARROW ? "" : " ms");
    }
    stage_write(card->stage, at, pen, text.text);
}

/* `at` is the top left, as for text. */
static void paint_wins(const struct player_card *card, struct point at) {
    if (card->record->career.wins > 0) {
        stage_icon(card->stage, ART_CROWN, (struct point){at.x + 6, at.y + 6});
        widget_number(card->stage, (struct point){at.x + 14, at.y}, (struct pen){.colour = YELLOW},
                      card->record->career.wins);
    }
}

static bool is_ready(const struct player_card *card) {
    return card->record->is_ready && !card->record->is_away;
}

/* `at` is the middle of its top edge. */
static void paint_ready(const struct player_card *card, struct point at) {
    if (is_ready(card)) {
        widget_frame(card->stage, (struct rect){at.x - 21, at.y, 42, FONT_HEIGHT + 2}, INK, GREEN);
        stage_write(card->stage, at,
                    (struct pen){.colour = INK, .align = ALIGN_CENTRE, .bare = true}, "Ready");
    }
}

static void paint_small_card(const struct player_card *card) {
    const struct rect area = card->area;
    const int left = area.x + WIZARD_WIDTH + 5;
    const int right = area.x + area.width - 4;
    const int middle = area.y + area.height / 2;
    paint_wizard(card, (struct point){WIZARD_WIDTH / 2 + 1, area.height / 2 + 2}, 1);
    write_name(card, (struct point){left, middle - FONT_HEIGHT - 1}, ALIGN_LEFT, right - left);
    paint_wins(card, (struct point){left - 1, middle + 1});
    write_line_state(card, (struct point){right, middle + 1}, ALIGN_RIGHT);
    if (is_ready(card)) {
        const struct rect badge = {area.x + 1, area.y + area.height - 14, 15, 13};
        image_outline(card->stage->canvas, rect_grown(area, -1), GREEN);
        image_fill(card->stage->canvas, badge, GREEN);
        sheet_paint(card->stage->canvas, &card->stage->art->own[ART_TICK], 0,
                    (struct point){badge.x + 8, badge.y + 7}, &(struct brush){.silhouette = INK});
    }
}

static void paint_medium_card(const struct player_card *card) {
    const struct rect area = card->area;
    const int left = area.x + 2 * WIZARD_WIDTH + 6;
    paint_wizard(card, (struct point){WIZARD_WIDTH + 3, area.height / 2 + 10}, 2);
    write_name(card, (struct point){area.x + area.width - 5, area.y + 3}, ALIGN_RIGHT,
               area.width - 10);
    write_line_state(card, (struct point){area.x + area.width - 5, area.y + 16}, ALIGN_RIGHT);
    paint_wins(card, (struct point){max_int(left, area.x + area.width - 30), area.y + 31});
    paint_ready(card, (struct point){area.x + area.width - 25, area.y + area.height - 18});
}

static void paint_large_card(const struct player_card *card) {
    const struct rect area = card->area;
    const int middle = area.x + area.width / 2;
    const int foot = area.y + area.height - FONT_HEIGHT - 4;
    paint_wizard(card, (struct point){area.width / 2, area.height / 2 + 4}, 3);
    write_name(card, (struct point){middle, area.y + 4}, ALIGN_CENTRE, area.width - 8);
    paint_wins(card, (struct point){area.x + 4, foot});
    write_line_state(card, (struct point){area.x + area.width - 5, foot}, ALIGN_RIGHT);
    paint_ready(card, (struct point){middle, foot - 16});
}

/* ---- The grid ---- */

/* A team, or everybody. People come before bots. */
struct side {
    int players[MAX_PLAYERS];
    int count;
};

static struct side side_of(const struct match_record *match, int team) {
    struct side side = {.count = 0};
    for (int bots = 0; bots < 2; bots++) {
        for (int i = 0; i < match->player_count; i++) {
            if (match->players[i].bot == bots && max_int(0, match->players[i].team) == team) {
                side.players[side.count++] = i;
            }
        }
    }
    return side;
}

/* Each team has whole columns to itself. The second starts at `border`. */
struct grid {
    int rows, columns, border;
};

static struct grid grid_of_rows(int rows, const struct side sides[TEAM_COUNT], bool has_teams) {
    const int first = (sides[0].count + rows - 1) / rows;
    const int second = (sides[1].count + rows - 1) / rows;
    if (!has_teams) {
        return (struct grid){rows, max_int(FEWEST_COLUMNS, first), max_int(FEWEST_COLUMNS, first)};
    }
    const int columns = max_int(COLUMNS, max_int(1, first) + max_int(1, second));
    return (struct grid){rows, columns,
                         clamp_int(columns / 2, first, columns - max_int(1, second))};
}

static void paint_cell(struct player_card *card, int rows) {
    paint_backing(card);
    if (rows == 1) {
        paint_large_card(card);
    } else if (rows == 2) {
        paint_medium_card(card);
    } else {
        paint_small_card(card);
    }
}

void roster_paint(const struct stage *stage, struct rect area, uint32_t frame) {
    const struct match_record *match = &stage->scene->match;
    const struct side sides[TEAM_COUNT] = {side_of(match, 0), side_of(match, 1)};
    const bool has_teams = match->mode.sides == RKT_TEAMS;
    struct grid grid = grid_of_rows(1, sides, has_teams);
    while (grid.columns > COLUMNS && grid.rows < MOST_ROWS) {
        grid = grid_of_rows(grid.rows + 1, sides, has_teams);
    }
    const struct point step = {(area.width + GAP) / grid.columns, (area.height + GAP) / grid.rows};
    for (int cell = 0; cell < grid.rows * grid.columns; cell++) {
        const int row = cell / grid.columns;
        const int column = cell % grid.columns;
        const int team = column >= grid.border;
        const int place = team ? row * (grid.columns - grid.border) + column - grid.border
                               : row * grid.border + column;
        const struct rect room = {area.x + column * step.x, area.y + row * step.y, step.x - GAP,
                                  step.y - GAP};
        if (place < sides[team].count) {
            const int player = sides[team].players[place];
            paint_cell(&(struct player_card){stage, &match->players[player], player, room, frame},
                       grid.rows);
        } else {
            const uint32_t tint = has_teams ? robe_in(team).shades[0] : SLATE;
            image_fill(stage->canvas, room, with_alpha(colour_mix(tint, INK, 170), 190));
        }
    }
}
