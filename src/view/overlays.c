#include "overlays.h"

#include <stdio.h>

#include "widgets.h"

enum {
    MIDDLE = CANVAS_WIDTH / 2,
    FIGHT_TICKS = 40,
    KILL_NEWS_TICKS = 90,
    ROW = 14,
    BOARD_WIDTH = 260,
    PROMPT_GAP = 14
};

/* Keys, or else an icon, and what they do. */
struct prompt {
    const char *keys[4];
    enum art_id icon;
    const char *action;
};

static void write_centred(const struct stage *stage, int y, int size, uint32_t colour,
                          const char *text) {
    stage_write(stage, (struct point){MIDDLE, y},
                (struct pen){.colour = colour, .align = ALIGN_CENTRE, .size = size}, text);
}

/* Large, on a plate, so that it can be read over lava. */
static void write_news(const struct stage *stage, int y, uint32_t colour, const char *text) {
    const int half = font_width(&stage->art->font, text) + 8;
    sheet_paint_panel(stage->canvas, &stage->art->own[ART_PLATE],
                      (struct rect){MIDDLE - half, y, 2 * half, 2 * FONT_HEIGHT + 3});
    write_centred(stage, y, 2, colour, text);
}

static void dim(const struct stage *stage, uint32_t alpha) {
    image_fill(stage->canvas, (struct rect){0, 0, CANVAS_WIDTH, CANVAS_HEIGHT},
               with_alpha(INK, alpha));
}

static int prompt_width(const struct stage *stage, const struct prompt *prompt) {
    int width = prompt->keys[0] ? 0 : 13;
    for (size_t i = 0; i < COUNT_OF(prompt->keys) && prompt->keys[i]; i++) {
        width += widget_key_width(stage, prompt->keys[i]) + 1;
    }
    return width + 3 + font_width(&stage->art->font, prompt->action);
}

static void paint_prompt(const struct stage *stage, struct point at, const struct prompt *prompt) {
    if (!prompt->keys[0]) {
        stage_icon(stage, prompt->icon, (struct point){at.x + 6, at.y + 7});
        at.x += 13;
    }
    for (size_t i = 0; i < COUNT_OF(prompt->keys) && prompt->keys[i]; i++) {
        at.x += widget_key(stage, at, prompt->keys[i]) + 1;
    }
    stage_write(stage, (struct point){at.x + 3, at.y + 1}, (struct pen){.colour = WHITE},
                prompt->action);
}

/* A row of prompts on a plate. `top` is the middle of its top edge. */
static void paint_prompts(const struct stage *stage, struct point top, const struct prompt *prompts,
                          size_t count) {
    int width = -PROMPT_GAP;
    for (size_t i = 0; i < count; i++) {
        width += prompt_width(stage, &prompts[i]) + PROMPT_GAP;
    }
    struct point at = {top.x - width / 2, top.y + 4};
    sheet_paint_panel(stage->canvas, &stage->art->own[ART_PLATE],
                      (struct rect){at.x - 8, top.y, width + 16, 23});
    for (size_t i = 0; i < count; i++) {
        paint_prompt(stage, at, &prompts[i]);
        at.x += prompt_width(stage, &prompts[i]) + PROMPT_GAP;
    }
}

static void paint_controls(const struct stage *stage, struct point top,
                           const struct key_labels *keys, const char *swap_key) {
    const struct prompt prompts[] = {
        {.keys = {keys->up, keys->left, keys->down, keys->right}, .action = "Move"},
        {.icon = ART_MOUSE, .action = "Aim"},
        {.icon = ART_MOUSE_LEFT, .action = "Fire"},
        {.keys = {"Space"}, .action = "Dash"},
        {.keys = {swap_key}, .action = "Swap"},
        {.keys = {"Tab"}, .action = "Scores"},
        {.keys = {"Esc"}, .action = "Pause"},
    };
    paint_prompts(stage, top, prompts, COUNT_OF(prompts));
}

void overlay_controls(const struct stage *stage, const struct key_labels *keys) {
    /* At the very bottom until the HUD arrives there, and then just above it. */
    const bool counting = stage->scene->match.phase == MATCH_COUNTDOWN;
    paint_controls(stage,
                   (struct point){MIDDLE, counting ? CANVAS_HEIGHT - 28 : CANVAS_HEIGHT - 66}, keys,
                   keys->swap);
}

static void paint_countdown(const struct stage *stage) {
    const struct match_record *match = &stage->scene->match;
    const uint32_t left = match->phase_ends - stage->tick - 1;
    const bool fresh = left % COUNTDOWN_BEAT_TICKS >= COUNTDOWN_BEAT_TICKS - 4;
    const int size = fresh ? 7 : 6;
    char text[96];
    snprintf(text, sizeof text, "%u", left / COUNTDOWN_BEAT_TICKS + 1);
    image_fill(stage->canvas, (struct rect){0, 0, CANVAS_WIDTH, 48}, with_alpha(INK, 205));
    image_fill(stage->canvas, (struct rect){0, 48, CANVAS_WIDTH, 1}, with_alpha(GOLD, 150));
    write_centred(stage, 4, 2, GOLD, stage->scene->arena->title);
    /* Above the viewer's wizard, unless that is where they are. */
    const rkt_id own = stage->viewer == NO_PLAYER ? 0 : match->players[stage->viewer].wizard;
    const bool high_up = own && stage_point(stage, rkt_position(stage->scene->world, own)).y <
                                    CANVAS_HEIGHT / 2 - 20;
    write_centred(stage, (high_up ? 210 : 100) - size * 7, size, fresh ? WHITE : YELLOW, text);
    snprintf(text, sizeof text, "Every wizard for themselves. First to %d wins.",
             match->score_limit);
    write_centred(stage, 31, 1, WHITE, text);
}

static void paint_own_death(const struct stage *stage, const struct kill_line *death) {
    const struct match_record *match = &stage->scene->match;
    char text[96];
    if (death->killer == NO_PLAYER) {
        snprintf(text, sizeof text, "Your own undoing");
    } else {
        snprintf(text, sizeof text, "Undone by %s", match->players[death->killer].name);
    }
    write_news(stage, 56, death->killer == NO_PLAYER ? SILVER : player_text_colour(death->killer),
               text);
    const float wait = (float)(match->players[stage->viewer].respawn_at - death->tick);
    widget_bar(stage, (struct rect){MIDDLE - 40, 88, 80, 4}, stage_age(stage, death->tick) / wait,
               BLUE);
}

void overlay_announcements(const struct stage *stage, const struct hud *hud) {
    const struct match_record *match = &stage->scene->match;
    const uint32_t age = stage->tick - match->phase_began;
    if (match->phase == MATCH_COUNTDOWN) {
        paint_countdown(stage);
    } else if (age < FIGHT_TICKS && match->mode != MODE_RANGE) {
        write_centred(stage, age < 4 ? 66 : 72, age < 4 ? 6 : 5, age < 4 ? WHITE : YELLOW,
                      "FIGHT!");
    } else if (stage->viewer != NO_PLAYER && !match->players[stage->viewer].wizard) {
        paint_own_death(stage, &hud->own_death);
    } else if (hud->own_kill.tick && stage->tick - hud->own_kill.tick < KILL_NEWS_TICKS) {
        char text[96];
        snprintf(text, sizeof text, "You got %s!", match->players[hud->own_kill.victim].name);
        write_news(stage, 28, stage->tick - hud->own_kill.tick < 5 ? WHITE : YELLOW, text);
    }
}

static void paint_board_row(const struct stage *stage, struct point at, int place, int player) {
    const struct player_record *record = &stage->scene->match.players[player];
    const struct pen figures = {.colour = SILVER, .align = ALIGN_RIGHT};
    if (player == stage->viewer || place % 2 == 0) {
        image_fill(stage->canvas, (struct rect){at.x + 7, at.y, BOARD_WIDTH - 14, ROW},
                   player == stage->viewer ? with_alpha(GOLD, 70) : with_alpha(SLATE, 130));
    }
    if (place == 0 && record->score > 0) {
        stage_icon(stage, ART_CROWN, (struct point){at.x + 19, at.y + 7});
    } else {
        widget_number(stage, (struct point){at.x + 23, at.y}, figures, place + 1);
    }
    widget_hat(stage, (struct point){at.x + 36, at.y + 7}, player);
    stage_write(stage, (struct point){at.x + 47, at.y},
                (struct pen){.colour = player_text_colour(player)}, record->name);
    widget_number(stage, (struct point){at.x + 160, at.y},
                  (struct pen){.colour = YELLOW, .align = ALIGN_RIGHT}, record->score);
    widget_number(stage, (struct point){at.x + 200, at.y}, figures, record->kills);
    widget_number(stage, (struct point){at.x + 244, at.y}, figures, record->deaths);
}

static void paint_verdict(const struct stage *stage, struct rect board) {
    static const struct prompt PROMPTS[] = {{.keys = {"Enter"}, .action = "Rematch"},
                                            {.keys = {"Esc"}, .action = "Menu"}};
    const struct match_record *match = &stage->scene->match;
    char text[96];
    if (match->winner == NO_PLAYER || match->winner == stage->viewer) {
        snprintf(text, sizeof text, "%s", match->winner == NO_PLAYER ? "A draw!" : "You win!");
    } else {
        snprintf(text, sizeof text, "%s wins!", match->players[match->winner].name);
    }
    write_centred(stage, board.y - 42, 3, YELLOW, text);
    paint_prompts(stage, (struct point){MIDDLE, board.y + board.height + 5}, PROMPTS,
                  COUNT_OF(PROMPTS));
}

void overlay_scoreboard(const struct stage *stage) {
    const struct match_record *match = &stage->scene->match;
    const int height = (match->player_count + 1) * ROW + 20;
    const struct rect board = {MIDDLE - BOARD_WIDTH / 2, (CANVAS_HEIGHT - height) / 2 + 7,
                               BOARD_WIDTH, height};
    const struct pen heading = {.colour = GOLD, .align = ALIGN_RIGHT};
    dim(stage, 110);
    sheet_paint_panel(stage->canvas, &stage->art->own[ART_PANEL], board);
    stage_write(stage, (struct point){board.x + 47, board.y + 8}, (struct pen){.colour = GOLD},
                "Wizard");
    stage_write(stage, (struct point){board.x + 160, board.y + 8}, heading, "Score");
    stage_write(stage, (struct point){board.x + 200, board.y + 8}, heading, "Kills");
    stage_write(stage, (struct point){board.x + 244, board.y + 8}, heading, "Deaths");

    int order[MAX_PLAYERS];
    match_standings(match, order);
    for (int place = 0; place < match->player_count; place++) {
        paint_board_row(stage, (struct point){board.x, board.y + 10 + (place + 1) * ROW}, place,
                        order[place]);
    }
    if (match->phase == MATCH_OVER) {
        paint_verdict(stage, board);
    }
}

void overlay_pause(const struct stage *stage, const struct key_labels *keys) {
    const struct prompt prompts[] = {{.keys = {"Esc"}, .action = "Resume"},
                                     {.keys = {keys->restart}, .action = "Restart"},
                                     {.keys = {"F11"}, .action = "Fullscreen"},
                                     {.keys = {keys->swap}, .action = "Quit"}};
    const struct image logo = stage->art->logo;
    dim(stage, 170);
    image_paint(stage->canvas, logo, (struct point){MIDDLE - logo.width / 2, 66});
    write_centred(stage, 150, 2, WHITE, "Paused");
    paint_prompts(stage, (struct point){MIDDLE, 186}, prompts, COUNT_OF(prompts));
    /* Here the swap key quits, so it mustn't be shown as both. */
    paint_controls(stage, (struct point){MIDDLE, 250}, keys, "Scroll");
}
