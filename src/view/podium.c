#include "podium.h"

#include "random.h"
#include "widgets.h"

/* In pixels of a wizard's sprite, before it is enlarged. */
enum {
    FEET_DROP = 8, /* from its middle */
    CROWN_RISE = 17,
    JUMP_HEIGHT = 4,
    FIGURE_HEIGHT = FEET_DROP + CROWN_RISE + JUMP_HEIGHT + 4, /* with the top half of the crown */
    FIGURE_WIDTH = 20,
    HUDDLED_WIDTH = 14
};

enum {
    MOST_ENLARGED = 4,
    MOST_ABREAST = 5,
    PLINTH_HEIGHT = 3, /* enlarged likewise */
    JUMP_TICKS = 22,
    JUMP_EVERY_TICKS = 48,
    JUMP_LAG_TICKS = 9, /* from one of a team to the next */
    IDLE_PACE = 10,     /* ticks to a frame */
    RAYS = 12,
    RAY_TURN_TICKS = 24 * TICKS_PER_SECOND,
    RAY_ALPHA = 150,
    CONFETTI_PIECES = 90,
    CONFETTI_SWAY_PIXELS = 7
};

static bool is_winner(const struct match_record *match, int player) {
    return match_are_allies(match, player, match->winner) ||
           (match->winning_team != NO_TEAM && match->players[player].team == match->winning_team);
}

struct podium podium_of(const struct match_record *match) {
    struct podium podium = {.is_draw = match->winning_team == NO_TEAM &&
                                       !match_winners_name(match) &&
                                       match->mode.sides != RKT_COOPERATIVE};
    int order[MAX_PLAYERS];
    bool has_team[TEAM_COUNT] = {false, false};
    match_standings(match, order);
    for (int place = 0; place < match->player_count; place++) {
        const struct player_record *player = &match->players[order[place]];
        const bool shares_lead = player->team == NO_TEAM
                                     ? player->score == match->players[order[0]].score
                                     : !has_team[player->team];
        if (podium.is_draw ? shares_lead : is_winner(match, order[place])) {
            podium.players[podium.count++] = order[place];
        }
        if (player->team != NO_TEAM) {
            has_team[player->team] = true;
        }
    }
    return podium;
}

static int row_width(int count) {
    return FIGURE_WIDTH + (count - 1) * HUDDLED_WIDTH;
}

static int size_for_height(int height) {
    return clamp_int(height / (FIGURE_HEIGHT + PLINTH_HEIGHT), 1, MOST_ENLARGED);
}

int podium_width(const struct podium *podium, int height) {
    return podium->count == 0
               ? 0
               : (row_width(min_int(podium->count, MOST_ABREAST)) + 8) * size_for_height(height);
}

/* Spokes of light that turn slowly, and fade toward the rim of a circle. */
static void paint_rays(const struct stage *stage, struct point middle, int radius,
                       uint32_t colour) {
    const float turn = stage_age(stage, stage->scene->match.phase_began) / RAY_TURN_TICKS;
    for (int y = -radius; y < radius; y++) {
        for (int x = -radius; x < radius; x++) {
            const float nearness = 1 - hypotf((float)x, (float)y) / (float)radius;
            const float round = atan2f((float)y, (float)x) / (2 * RKT_PI) - turn;
            const float strength = floor_int(round * 2 * RAYS) % 2 ? nearness : nearness / 4;
            if (nearness > 0) {
                image_fill(stage->canvas, (struct rect){middle.x + x, middle.y + y, 1, 1},
                           with_alpha(colour, (uint32_t)(RAY_ALPHA * strength)));
            }
        }
    }
}

static void paint_plinth(const struct stage *stage, struct rect area, int size, uint32_t colour) {
    const struct robe shades = robe_round(colour);
    widget_frame(stage, rect_grown(area, 1), INK, shades.shades[1]);
    image_fill(stage->canvas, (struct rect){area.x, area.y, area.width, size}, shades.shades[3]);
    image_fill(stage->canvas, (struct rect){area.x, area.y + size, area.width, size},
               shades.shades[2]);
}

/* `middle` is the sprite's. */
static void paint_wizard(const struct stage *stage, int player, struct point middle, int size,
                         bool mirrored) {
    const struct match_record *match = &stage->scene->match;
    const struct robe robe = robe_of(match, player);
    const bool has_horns = wears_horns(match, player);
    const struct sheet *own = art_posed(stage->art, match->players[player].look, POSE_IDLE);
    struct sheet sheet =
        own ? *own : stage->art->own[has_horns ? ART_HORNED_IDLE : ART_WIZARD_IDLE];
    sheet.frames += sheet_frame_at(&sheet, stage->tick, IDLE_PACE) % sheet.frame_count;
    if (own && has_horns) {
        sheet_paint_enlarged(stage->canvas, &stage->art->own[ART_HORNS], size, middle, NULL);
    }
    sheet_paint_enlarged(stage->canvas, &sheet, size, middle,
                         &(struct brush){.robe = &robe, .mirrored = mirrored});
}

/* From 0, on the ground, to 1. */
static float jump_of(const struct stage *stage, int place) {
    const uint32_t tick = (stage->tick + (uint32_t)place * JUMP_LAG_TICKS) % JUMP_EVERY_TICKS;
    const float done = min_float(1, ((float)tick + stage->between) / JUMP_TICKS);
    return 4 * done * (1 - done);
}

void podium_paint(const struct stage *stage, const struct podium *podium, struct rect area) {
    const struct match_record *match = &stage->scene->match;
    if (podium->count == 0) {
        return;
    }
    int count = min_int(podium->count, MOST_ABREAST);
    const int size =
        min_int(size_for_height(area.height), max_int(2, area.width / row_width(count)));
    while (count > 1 && row_width(count) * size > area.width) {
        count--;
    }
    const struct point feet = {area.x + area.width / 2,
                               area.y + area.height - PLINTH_HEIGHT * size};
    const int width = row_width(count) * size;
    if (!podium->is_draw) {
        paint_rays(stage, (struct point){feet.x, feet.y - FIGURE_HEIGHT * size * 2 / 5},
                   FIGURE_HEIGHT * size * 3 / 4, player_text_colour(match, podium->players[0]));
    }
    paint_plinth(stage, (struct rect){feet.x - width / 2, feet.y, width, PLINTH_HEIGHT * size},
                 size, podium->is_draw ? GREY : GOLD);
    /* The best stands in the middle and in front, and the rest go to each side in turn. */
    for (int place = count - 1; place >= 0; place--) {
        const int slot = (count - 1) / 2 + (place % 2 ? (place + 1) / 2 : -place / 2);
        const float jump = podium->is_draw ? 0 : jump_of(stage, place);
        const struct point middle = {feet.x + (2 * slot + 1 - count) * HUDDLED_WIDTH * size / 2,
                                     feet.y - FEET_DROP * size -
                                         round_int(jump * JUMP_HEIGHT * (float)size)};
        paint_wizard(stage, podium->players[place], middle, size, middle.x > feet.x);
        if (place == 0 && !podium->is_draw) {
            sheet_paint_enlarged(stage->canvas, &stage->art->own[ART_CROWN], (size + 1) / 2,
                                 (struct point){middle.x, middle.y - CROWN_RISE * size}, NULL);
        }
    }
}

/* Each piece is worked out from its number and the time, so there is nothing to update. */
void podium_paint_confetti(const struct stage *stage, const struct podium *podium) {
    const struct match_record *match = &stage->scene->match;
    if (podium->count == 0 || podium->is_draw) {
        return;
    }
    const struct robe robe = robe_of(match, podium->players[0]);
    const uint32_t colours[] = {robe.shades[2], robe.shades[3], robe.shades[2], YELLOW};
    const float age = stage_age(stage, match->phase_began);
    for (uint64_t piece = 0; piece < CONFETTI_PIECES; piece++) {
        const uint64_t luck = random_mix(piece + 1);
        const float pixels_per_tick = 0.5F + (float)(luck % 64) / 100;
        const float fallen = age * pixels_per_tick + (float)((luck >> 8) % CANVAS_HEIGHT);
        const float flutter = sinf(fallen / 11 + (float)piece);
        const struct point at = {(int)((luck >> 24) % CANVAS_WIDTH) +
                                     round_int(flutter * CONFETTI_SWAY_PIXELS),
                                 round_int(fmodf(fallen, CANVAS_HEIGHT))};
        image_fill(stage->canvas, (struct rect){at.x, at.y, fabsf(flutter) > 0.6F ? 2 : 3, 2},
                   colours[piece % COUNT_OF(colours)]);
    }
}
