#include "banners.h"

#include "top_bar.h"
#include "widgets.h"

enum {
    MIDDLE = CANVAS_WIDTH / 2,
    FIGHT_TICKS = 40,
    WAVE_TICKS = 80,
    KILL_NEWS_TICKS = 90,
    DEATH_NEWS_TICKS = 150
};

/* Large, on a plate, so that it can be read over lava. */
static void write_news(const struct stage *stage, int y, uint32_t colour, const char *text) {
    const int half = font_width(&stage->art->font, text) + 8;
    widget_plate(stage, (struct rect){MIDDLE - half, y, 2 * half, 2 * FONT_HEIGHT + 3});
    widget_headline(stage, y, 2, colour, text);
}

static void paint_band(const struct stage *stage, uint32_t colour, const char *title,
                       const char *subtitle) {
    image_fill(stage->canvas, (struct rect){0, 0, CANVAS_WIDTH, 48}, with_alpha(INK, 205));
    image_fill(stage->canvas, (struct rect){0, 48, CANVAS_WIDTH, 1}, with_alpha(GOLD, 150));
    widget_headline(stage, 4, 2, colour, title);
    widget_headline(stage, 31, 1, WHITE, subtitle);
}

static void paint_countdown(const struct stage *stage) {
    const struct match_record *match = &stage->scene->match;
    const uint32_t left = match->phase_ends - stage->tick - 1;
    const bool fresh =
        left % COUNTDOWN_BEAT_TICKS >= COUNTDOWN_BEAT_TICKS - 4 && stage->flashes > 0;
    const int size = fresh ? 7 : 6;
    const bool later_round = match->mode == MODE_ROUNDS && match->round > 1;
    paint_band(stage, GOLD,
               later_round ? line_of("Round %d", match->round).text : stage->scene->arena->title,
               top_bar_describe(match).text);

    /* Above the viewer's wizard, unless that is where they are. */
    const bool high_up =
        stage->viewers->count == 1 && stage->viewer_spots[0].y < CANVAS_HEIGHT / 2 - 20;
    widget_headline(stage, (high_up ? 210 : 100) - size * 7, size, fresh ? WHITE : YELLOW,
                    line_of("%u", left / COUNTDOWN_BEAT_TICKS + 1).text);
}

static void paint_interval(const struct stage *stage) {
    const struct match_record *match = &stage->scene->match;
    const uint32_t seconds = stage_seconds_left(stage);
    const bool survival = match->mode == MODE_SURVIVAL;
    const struct line next =
        line_of("%s %d in %u", survival ? "Wave" : "Round", match->round + 1, seconds);
    if (survival) {
        paint_band(stage, GREEN, line_of("Wave %d cleared", match->round).text, next.text);
    } else if (match->winner == NO_PLAYER) {
        const char *departed = match_winners_name(match);
        paint_band(stage, SILVER,
                   departed ? line_of("%s took the round", departed).text
                            : "Nobody is left standing",
                   next.text);
    } else {
        const struct player_record *winner = &match->players[match->winner];
        const struct line title = match->winner == viewers_sole(stage->viewers)
                                      ? line_of("The round is yours")
                                      : line_of("%s takes the round", winner->name);
        paint_band(
            stage, player_text_colour(match, match->winner), title.text,
            line_of("That is %d of %d. %s", winner->score, match->score_limit, next.text).text);
    }
}

static void paint_own_death(const struct stage *stage, const struct kill_line *death,
                            const struct player_record *own) {
    const struct match_record *match = &stage->scene->match;
    const bool fresh =
        death->tick && (own->respawn_at || stage->tick - death->tick < DEATH_NEWS_TICKS);
    if (!fresh) {
        write_news(stage, 56, SILVER,
                   own->grave ? "Waiting to be revived" : "Out until the next round");
    } else if (death->killer != NO_PLAYER) {
        write_news(stage, 56, player_text_colour(match, death->killer),
                   line_of("Undone by %s", match->players[death->killer].name).text);
    } else {
        write_news(stage, 56, SILVER,
                   match->mode == MODE_SURVIVAL ? "You have fallen" : "Your own undoing");
    }
    if (fresh && own->respawn_at > death->tick) {
        widget_bar(stage, (struct rect){MIDDLE - 40, 88, 80, 4},
                   stage_age(stage, death->tick) / (float)(own->respawn_at - death->tick), BLUE);
    }
}

static void paint_opening(const struct stage *stage, uint32_t age, const char *text) {
    const bool fresh = age < 4 && stage->flashes > 0;
    widget_headline(stage, fresh ? 66 : 72, fresh ? 6 : 5, fresh ? WHITE : YELLOW, text);
}

void banners_paint(const struct stage *stage, const struct hud *hud) {
    const struct match_record *match = &stage->scene->match;
    const uint32_t age = stage->tick - match->phase_began;
    const int sole = viewers_sole(stage->viewers);
    if (match->phase == MATCH_COUNTDOWN) {
        paint_countdown(stage);
    } else if (match->phase == MATCH_INTERVAL) {
        paint_interval(stage);
    } else if (age < WAVE_TICKS && match->mode == MODE_SURVIVAL) {
        paint_opening(stage, age, line_of("WAVE %d", match->round).text);
    } else if (age < FIGHT_TICKS && match->mode != MODE_RANGE) {
        paint_opening(stage, age, "FIGHT!");
    } else if (sole != NO_PLAYER && !match->players[sole].wizard) {
        paint_own_death(stage, &hud->own_death, &match->players[sole]);
    } else if (hud->own_kill.tick && stage->tick - hud->own_kill.tick < KILL_NEWS_TICKS) {
        write_news(stage, 40, YELLOW,
                   line_of("You got %s!", match->players[hud->own_kill.victim].name).text);
    }
}
