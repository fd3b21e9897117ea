#include "top_bar.h"

#include "widgets.h"

enum {
    TOP = 5,
    HEIGHT = 18,
    MIDDLE = CANVAS_WIDTH / 2,
    HURRY_SECONDS = 30,
    TEAM_WIDTH = 62,
    BOSS_BAR_WIDTH = 220
};

struct line top_bar_describe(const struct match_record *match) {
    switch (match->mode) {
    case MODE_TEAMS:
        return line_of("Blue hats against red horns. The first team to %d wins.",
                       match->score_limit);
    case MODE_ROUNDS:
        return line_of("Be the last wizard standing. First to %d round%s wins.", match->score_limit,
                       match->score_limit == 1 ? "" : "s");
    case MODE_SURVIVAL:
        return line_of("Hold out for as many waves as you can.%s",
                       match->player_count > 1 ? " Stand on a friend's grave to revive them." : "");
    case MODE_RANGE:
        return line_of("Try every weapon and rune on the dummies.");
    default:
        return line_of("Every wizard for themselves. First to %d wins.", match->score_limit);
    }
}

/* An icon and two texts on a plate in the middle. Returns half its width. */
static int paint_banner(const struct stage *stage, enum art_id icon, uint32_t colour,
                        const char *left, const char *right) {
    const int half = (max_int(24, font_width(&stage->art->font, left)) +
                      font_width(&stage->art->font, right) + 40) /
                     2;
    widget_plate(stage, (struct rect){MIDDLE - half, TOP, 2 * half, HEIGHT});
    stage_icon(stage, icon, (struct point){MIDDLE - half + 11, TOP + 9});
    stage_write(stage, (struct point){MIDDLE - half + 21, TOP + 2}, (struct pen){.colour = colour},
                left);
    stage_write(stage, (struct point){MIDDLE + half - 6, TOP + 2},
                (struct pen){.colour = SILVER, .align = ALIGN_RIGHT}, right);
    return half;
}

static int paint_clock(const struct stage *stage) {
    const struct match_record *match = &stage->scene->match;
    const uint32_t seconds = stage_seconds_left(stage);
    return paint_banner(stage, ART_CLOCK, seconds <= HURRY_SECONDS ? RED : WHITE,
                        line_of("%u:%02u", seconds / 60, seconds % 60).text,
                        line_of("First to %d", match->score_limit).text);
}

static void paint_team_score(const struct stage *stage, int team, int left) {
    const struct robe robe = robe_in(team);
    widget_plate(stage, (struct rect){left, TOP, TEAM_WIDTH, HEIGHT});
    image_fill(stage->canvas, (struct rect){left + 1, TOP + 1, TEAM_WIDTH - 2, HEIGHT - 2},
               with_alpha(robe.shades[1], 170));
    sheet_paint(stage->canvas, &stage->art->own[team == 0 ? ART_HAT : ART_HORNED_HAT], 0,
                (struct point){left + 10, TOP + 9}, &(struct brush){.robe = &robe});
    stage_write(stage, (struct point){left + 19, TOP + 2}, (struct pen){.colour = robe.shades[3]},
                TEAM_NAMES[team]);
    widget_number(stage, (struct point){left + TEAM_WIDTH - 5, TOP + 2},
                  (struct pen){.colour = WHITE, .align = ALIGN_RIGHT},
                  stage->scene->match.team_scores[team]);
}

static void paint_round(const struct stage *stage) {
    const struct match_record *match = &stage->scene->match;
    int standing = 0;
    for (int i = 0; i < match->player_count; i++) {
        standing += match->players[i].wizard != 0;
    }
    paint_banner(stage, ART_CROWN, WHITE, line_of("Round %d", match->round).text,
                 line_of("%d standing. First to %d", standing, match->score_limit).text);
    if (match->closing_in) {
        widget_caption(stage, TOP + HEIGHT + 4, WHITE, "The storm is closing in. Stay out of it!");
    }
}

static void paint_wave(const struct stage *stage) {
    const struct match_record *match = &stage->scene->match;
    const struct look *boss = look_of(stage->scene->world, match->boss);
    paint_banner(
        stage, ART_SKULL, WHITE, line_of("Wave %d", match->round).text,
        line_of("%d monster%s left", match->monsters_left, match->monsters_left == 1 ? "" : "s")
            .text);
    if (boss) {
        widget_bar(stage,
                   (struct rect){MIDDLE - BOSS_BAR_WIDTH / 2, TOP + HEIGHT + 5, BOSS_BAR_WIDTH, 6},
                   (float)boss->health / (float)boss->max_health, RED);
        widget_headline(stage, TOP + HEIGHT + 12, 1, WHITE,
                        rkt_name_text(stage->scene->world, boss->label));
    }
}

void top_bar_paint(const struct stage *stage) {
    const enum game_mode mode = stage->scene->match.mode;
    if (mode == MODE_DEATHMATCH) {
        paint_clock(stage);
    } else if (mode == MODE_TEAMS) {
        const int half = paint_clock(stage);
        paint_team_score(stage, 0, MIDDLE - half - TEAM_WIDTH - 2);
        paint_team_score(stage, 1, MIDDLE + half + 2);
    } else if (mode == MODE_ROUNDS) {
        paint_round(stage);
    } else if (mode == MODE_SURVIVAL) {
        paint_wave(stage);
    }
}
