#include "banners.h"

#include <stdio.h>

#include "clearing.h"
#include "items.h"
#include "top_bar.h"
#include "widgets.h"

enum {
    MIDDLE = CANVAS_WIDTH / 2,
    DETAIL_WIDTH = CANVAS_WIDTH - 40,
    FLASH_TICKS = 4, /* for which something new is bigger, and white */
    LONGEST_COUNTED_SECONDS = 600,
    FIGHT_TICKS = 40,
    KILL_NEWS_TICKS = 90,
    DEATH_NEWS_TICKS = 150,
    CALLOUT_TOP = 90, /* under the kill feed */
    CALLOUT_HEIGHT = 42,
    WIDEST_CALLOUT = 190,
    CALLOUT_ICON_WIDTH = 32,
    SLIDE_TICKS = 7
};

static void write_detail(const struct stage *stage, int y, const char *text) {
    widget_paragraph(stage,
                     (struct rect){MIDDLE - DETAIL_WIDTH / 2, y, DETAIL_WIDTH, CANVAS_HEIGHT},
                     (struct pen){.colour = WHITE, .align = ALIGN_CENTRE}, text);
}

static void paint_band(const struct stage *stage, uint32_t colour, const char *title,
                       const char *detail) {
    const int height =
        36 + max_int(FONT_HEIGHT, widget_paragraph_height(stage, DETAIL_WIDTH, detail));
    image_fill(stage->canvas, (struct rect){0, 0, CANVAS_WIDTH, height}, with_alpha(INK, 205));
    image_fill(stage->canvas, (struct rect){0, height, CANVAS_WIDTH, 1}, with_alpha(GOLD, 150));
    widget_headline(stage, *detail ? 4 : 11, widget_size_to_fit(stage, 2, title), colour, title);
    write_detail(stage, 31, detail);
    top_bar_paint_under(stage, height);
}

static void paint_banner_as_band(const struct stage *stage, const struct hud_item *banner,
                                 const char *usual_detail) {
    paint_band(stage, item_colour(&stage->scene->match, banner, GOLD),
               widget_item_text(stage, banner).text,
               banner->detail[0] ? banner->detail : usual_detail);
}

/* The mode's description can't know what limit the players have chosen, so that is added here. */
static struct line describe_limit(const struct match_record *match) {
    const char *who = match->mode.sides == RKT_TEAMS ? "The first team" : "First";
    return match->score_limit > 0 ? line_of(" %s to %d wins.", who, match->score_limit)
                                  : (struct line){""};
}

static void paint_countdown(const struct stage *stage, const struct hud_item *banner) {
    const struct match_record *match = &stage->scene->match;
    char aim[DETAIL_BYTES + sizeof(struct line)];
    snprintf(aim, sizeof aim, "%s%s", match->mode.description, describe_limit(match).text);
    if (banner) {
        paint_banner_as_band(stage, banner, aim);
    } else {
        paint_band(stage, GOLD, stage->scene->arena->title, aim);
    }

    const uint32_t left = match->phase_ends - stage->tick - 1;
    const bool fresh =
        left % COUNTDOWN_BEAT_TICKS >= COUNTDOWN_BEAT_TICKS - FLASH_TICKS && stage->flashes > 0;
    const int size = fresh ? 7 : 6;
    /* Above the viewer's wizard, unless that is where they are. */
    const bool high_up =
        stage->viewers->count == 1 && stage->viewer_spots[0].y < CANVAS_HEIGHT / 2 - 20;
    widget_headline(stage, (high_up ? 210 : 100) - size * 7, size, fresh ? WHITE : YELLOW,
                    line_of("%u", left / COUNTDOWN_BEAT_TICKS + 1).text);
}

/* Nobody can move, so even a mode that says nothing gets a band to explain why. */
static void paint_interval(const struct stage *stage, const struct hud_item *banner) {
    if (banner) {
        paint_banner_as_band(stage, banner, "");
    } else if (stage_seconds_left(stage) > LONGEST_COUNTED_SECONDS) {
        paint_band(stage, GOLD, "Take your time", "");
    } else {
        paint_band(stage, GOLD, "Get ready",
                   line_of("Play goes on in %u", stage_seconds_left(stage)).text);
    }
}

static void shout(const struct stage *stage, uint32_t since, uint32_t colour, const char *text,
                  const char *detail) {
    const int top = 72;
    /* A boss doesn't wait while its taunt is read, so that mustn't hide the fight. */
    const int most = items_have_a_top_bar(&stage->scene->match, stage->viewers) ? 3 : 5;
    const int size = widget_size_to_fit(stage, most, text);
    if (since && stage->tick - since < FLASH_TICKS && stage->flashes > 0) {
        widget_headline(stage, top - FONT_HEIGHT / 2, widget_size_to_fit(stage, size + 1, text),
                        WHITE, text);
    } else {
        widget_headline(stage, top, size, colour, text);
    }
    write_detail(stage, top + size * FONT_HEIGHT + 4, detail);
    const int half = font_width(&stage->art->font, text) * size / 2 + size;
    clearing_apply(stage, (struct rect){MIDDLE - half, top, 2 * half, size * FONT_HEIGHT + 3},
                   CLEARS_A_LITTLE);
}

/* On a plate, so that it can be read over lava. */
static void write_news(const struct stage *stage, int y, uint32_t colour, const char *text) {
    const int size = widget_size_to_fit(stage, 2, text);
    const int half = font_width(&stage->art->font, text) * size / 2 + 8;
    const struct rect plate = {MIDDLE - half, y, 2 * half, size * FONT_HEIGHT + 3};
    widget_plate(stage, plate);
    widget_headline(stage, y, size, colour, text);
    clearing_apply(stage, plate, CLEARS_A_LITTLE);
}

static void paint_own_death(const struct stage *stage, const struct kill_line *death, int player) {
    const int top = 56;
    const struct match_record *match = &stage->scene->match;
    const struct hud_item *waiting = items_waiting(match, player);
    const uint32_t respawn_at = match->players[player].respawn_at;
    const bool fresh = death->tick && (respawn_at || stage->tick - death->tick < DEATH_NEWS_TICKS);
    if (!fresh) {
        const char *usual = respawn_at ? "Back in a moment" : "Out until the next round";
        write_news(stage, top, SILVER, waiting && waiting->text[0] ? waiting->text : usual);
    } else if (death->killer != NO_PLAYER) {
        write_news(stage, top, player_text_colour(match, death->killer),
                   line_of("Undone by %s", match->players[death->killer].name).text);
    } else {
        write_news(stage, top, SILVER,
                   match->mode.sides == RKT_COOPERATIVE ? "You have fallen" : "Your own undoing");
    }
    if (fresh && respawn_at > death->tick) {
        widget_bar(stage, (struct rect){MIDDLE - 40, top + 32, 80, 4},
                   stage_age(stage, death->tick) / (float)(respawn_at - death->tick), BLUE);
    }
}

/* There is room for one thing. A banner that has no time may stay for good, so it gives way to the
 * news of the viewer's death. */
static void paint_in_play(const struct stage *stage, const struct hud *hud,
                          const struct hud_item *banner) {
    const struct match_record *match = &stage->scene->match;
    const int sole = viewers_sole(stage->viewers);
    const bool is_dead = sole != NO_PLAYER && !match->players[sole].wizard;
    if (banner && (banner->until || !is_dead)) {
        shout(stage, banner->since, item_colour(match, banner, YELLOW),
              widget_item_text(stage, banner).text, banner->detail);
    } else if (stage->tick - match->phase_began < FIGHT_TICKS && !match->mode.is_practice) {
        shout(stage, match->phase_began, YELLOW, "FIGHT!", "");
    } else if (is_dead) {
        paint_own_death(stage, &hud->own_death, sole);
    } else if (hud->own_kill.tick && stage->tick - hud->own_kill.tick < KILL_NEWS_TICKS) {
        write_news(stage, 40, YELLOW,
                   line_of("You got %s!", match->players[hud->own_kill.victim].name).text);
    }
}

static const struct hud_item *newest_callout(const struct stage *stage) {
    const struct match_record *match = &stage->scene->match;
    const struct hud_item *newest = NULL;
    for (int i = 0; i < match->hud_count; i++) {
        const struct hud_item *item = &match->hud[i];
        if (item->type == RKT_CALLOUT && item_is_seen(item, stage->viewers) &&
            (!newest || item->since >= newest->since)) {
            newest = item;
        }
    }
    return newest;
}

/* How much of it is off the screen, as it slides in and out again. */
static float callout_hidden(const struct stage *stage, const struct hud_item *callout) {
    const float age = stage_age(stage, callout->since);
    const float left = (float)(callout->until - callout->since) - age;
    const float out = clamp_float(1 - min_float(age, left) / SLIDE_TICKS, 0, 1);
    return callout->until ? out * out : 0;
}

/* At the right edge, so that it is never over the viewer or the news in the middle. */
static void paint_callout(const struct stage *stage, const struct hud_item *callout) {
    const struct font *font = &stage->art->font;
    const uint32_t colour = item_colour(&stage->scene->match, callout, YELLOW);
    const struct line text = widget_fit(stage, WIDEST_CALLOUT, callout->text);
    const struct line detail = widget_fit(stage, WIDEST_CALLOUT, callout->detail);
    const int size = 2 * font_width(font, text.text) <= WIDEST_CALLOUT ? 2 : 1;
    const int indent = 6 + (callout->icon ? CALLOUT_ICON_WIDTH - 4 : 2);
    const int width =
        indent + max_int(size * font_width(font, text.text), font_width(font, detail.text)) + 7;
    const int shown = round_int((float)width * (1 - callout_hidden(stage, callout)));
    const struct rect plate = {CANVAS_WIDTH - shown, CALLOUT_TOP, width + 2, CALLOUT_HEIGHT};
    const bool is_fresh = stage->tick - callout->since < 2 * SLIDE_TICKS && stage->flashes > 0;
    widget_frame(stage, plate, colour, with_alpha(INK, 215));
    widget_picture(stage, callout->icon, (struct rect){plate.x + 5, plate.y + 9, 24, 24}, NULL);
    stage_write(stage, (struct point){plate.x + indent, plate.y + 14 - size * FONT_HEIGHT / 2},
                (struct pen){.colour = is_fresh ? WHITE : colour, .size = size}, text.text);
    stage_write(stage, (struct point){plate.x + indent, plate.y + 26},
                (struct pen){.colour = WHITE}, detail.text);
    clearing_apply(stage, plate, CLEARS_MOSTLY);
}

void banners_paint(const struct stage *stage, const struct hud *hud) {
    const struct match_record *match = &stage->scene->match;
    const struct hud_item *banner = items_banner(match, stage->viewers);
    if (match->phase == MATCH_PLAYING) {
        if (newest_callout(stage)) {
            paint_callout(stage, newest_callout(stage));
        }
        paint_in_play(stage, hud, banner);
    } else if (match->phase == MATCH_COUNTDOWN && !match->mode.is_practice) {
        paint_countdown(stage, banner);
    } else if (match->phase == MATCH_INTERVAL) {
        paint_interval(stage, banner);
    } else if (banner) {
        paint_banner_as_band(stage, banner, "");
    }
}
