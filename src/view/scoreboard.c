#include "scoreboard.h"

#include "text.h"
#include "widgets.h"

enum {
    ROW = 14,
    WIDTH = 270,
    PING_WIDTH = 36,
    NAME_WIDTH = 100, /* unless a name needs more */
    BOARD_GAP = 4,
    TALLEST = MAX_PLAYERS / 2 /* rows; any more go on a second board */
};

struct board {
    int players[MAX_PLAYERS];
    int count;
    int first_place;
    int stretch; /* how much wider than usual the names are */
    struct line title;
    uint32_t colour;
};

static int width_of(const struct match_record *match) {
    bool has_pings = false;
    for (int i = 0; i < match->player_count; i++) {
        has_pings = has_pings || match->players[i].ping > 0;
    }
    return WIDTH + (has_pings ? PING_WIDTH : 0);
}

/* Twelve Chinese characters are twice as wide as most names. */
static int stretch_for_names(const struct stage *stage, int board_count) {
    const struct match_record *match = &stage->scene->match;
    int widest = 0;
    for (int i = 0; i < match->player_count; i++) {
        widest = max_int(widest, font_width(&stage->art->font, match->players[i].name));
    }
    return clamp_int(widest - NAME_WIDTH, 0,
                     CANVAS_WIDTH / board_count - BOARD_GAP - width_of(match));
}

static void paint_row(const struct stage *stage, struct point at, const struct board *board,
                      int row) {
    const int place = board->first_place + row;
    const int player = board->players[row];
    const struct match_record *match = &stage->scene->match;
    const struct player_record *record = &match->players[player];
    const struct pen figures = {.colour = SILVER, .align = ALIGN_RIGHT};
    const bool own = viewers_include(stage->viewers, player);
    if (own || place % 2 == 0) {
        image_fill(stage->canvas,
                   (struct rect){at.x + 7, at.y, width_of(match) + board->stretch - 14, ROW},
                   own ? with_alpha(GOLD, 70) : with_alpha(SLATE, 130));
    }
    const bool behind = record->team != NO_TEAM &&
                        match->team_scores[record->team] < match->team_scores[1 - record->team];
    const bool is_draw =
        match->phase == MATCH_OVER && match->winning_team == NO_TEAM && !match_winners_name(match);
    if (place == 0 && record->score > 0 && !behind && !is_draw) {
        stage_icon(stage, ART_CROWN, (struct point){at.x + 19, at.y + 7});
    } else {
        widget_number(stage, (struct point){at.x + 23, at.y}, figures, place + 1);
    }
    widget_hat(stage, (struct point){at.x + 36, at.y + 7}, player);
    stage_write(stage, (struct point){at.x + 47, at.y},
                (struct pen){.colour = player_text_colour(match, player)},
                widget_fit(stage, NAME_WIDTH + board->stretch, record->name).text);
    at.x += board->stretch;
    if (match->mode.score_name[0]) {
        widget_number(stage, (struct point){at.x + 170, at.y},
                      (struct pen){.colour = YELLOW, .align = ALIGN_RIGHT}, record->score);
    }
    widget_number(stage, (struct point){at.x + 210, at.y}, figures, record->kills);
    widget_number(stage, (struct point){at.x + 254, at.y}, figures, record->deaths);
    if (record->ping > 0) {
        widget_number(stage, (struct point){at.x + 254 + PING_WIDTH, at.y}, figures, record->ping);
    }
}

static void paint_board(const struct stage *stage, struct rect area, const struct board *board) {
    const struct pen heading = {.colour = GOLD, .align = ALIGN_RIGHT};
    const int figures = area.x + board->stretch;
    const int room =
        board->stretch + 170 - 47 - font_width(&stage->art->font, board->title.text) - 6;
    widget_panel(stage, area);
    stage_write(stage, (struct point){area.x + 47, area.y + 8},
                (struct pen){.colour = board->colour}, board->title.text);
    stage_write(stage, (struct point){figures + 170, area.y + 8}, heading,
                widget_fit(stage, room, stage->scene->match.mode.score_name).text);
    stage_write(stage, (struct point){figures + 210, area.y + 8}, heading, "Kills");
    stage_write(stage, (struct point){figures + 254, area.y + 8}, heading, "Deaths");
    stage_write(stage, (struct point){figures + 254 + PING_WIDTH, area.y + 8}, heading,
                width_of(&stage->scene->match) > WIDTH ? "Ping" : "");
    for (int row = 0; row < board->count; row++) {
        paint_row(stage, (struct point){area.x, area.y + 10 + (row + 1) * ROW}, board, row);
    }
}

/* One for each team, or as many as it takes. Returns how many. */
static int deal_boards(const struct match_record *match, struct board boards[2]) {
    const bool teams = match->mode.sides == RKT_TEAMS;
    const int first_half = match->player_count > TALLEST ? (match->player_count + 1) / 2 : TALLEST;
    for (int i = 0; i < 2; i++) {
        boards[i] =
            teams ? (struct board){.title = line_of("%s: %d", TEAM_NAMES[i], match->team_scores[i]),
                                   .colour = robe_in(i).shades[3]}
                  : (struct board){
                        .first_place = i * first_half, .title = {"Wizard"}, .colour = GOLD};
    }
    int order[MAX_PLAYERS];
    match_standings(match, order);
    for (int place = 0; place < match->player_count; place++) {
        struct board *board =
            &boards[teams ? match->players[order[place]].team == 1 : place >= first_half];
        board->players[board->count++] = order[place];
    }
    return teams || boards[1].count > 0 ? 2 : 1;
}

int scoreboard_boards(const struct match_record *match) {
    struct board boards[2];
    return deal_boards(match, boards);
}

int scoreboard_width(const struct stage *stage) {
    const int count = scoreboard_boards(&stage->scene->match);
    return count * (width_of(&stage->scene->match) + stretch_for_names(stage, count) + BOARD_GAP) -
           BOARD_GAP;
}

int scoreboard_height(const struct match_record *match) {
    struct board boards[2];
    deal_boards(match, boards);
    return (max_int(boards[0].count, boards[1].count) + 1) * ROW + 20;
}

void scoreboard_paint(const struct stage *stage, struct rect area) {
    const struct match_record *match = &stage->scene->match;
    struct board boards[2];
    const int count = deal_boards(match, boards);
    const int stretch = stretch_for_names(stage, count);
    const int width = width_of(match) + stretch;
    const int left = area.x + (area.width - scoreboard_width(stage)) / 2;
    for (int i = 0; i < count; i++) {
        boards[i].stretch = stretch;
        paint_board(stage,
                    (struct rect){left + i * (width + BOARD_GAP), area.y, width, area.height},
                    &boards[i]);
    }
}
