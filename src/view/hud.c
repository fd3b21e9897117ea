#include "hud.h"

#include <string.h>

#include "goals.h"
#include "vitals.h"
#include "widgets.h"

enum {
    MARGIN = 5,
    LINE = 14,
    LEADERS = 3,
    CLEARANCE = 18,
    NARROWEST_LEADERS = 112,
    HAT_AND_SCORE_WIDTH = 46,
    HINTS_HEIGHT = 23,
    HIGH_HINTS_Y = 134, /* just under the announcements */
    FEED_TICKS = 5 * TICKS_PER_SECOND,
    HURT_TICKS = 18,
    HIT_TICKS = 10
};

static void note_kill(struct hud *hud, const struct cue *cue) {
    const struct kill_line line = {rkt_tick(hud->scene->world), cue->player, cue->victim,
                                   cue->name};
    memmove(&hud->feed[1], &hud->feed[0], sizeof hud->feed - sizeof hud->feed[0]);
    hud->feed[0] = line;
    const int sole = viewers_sole(hud->viewers);
    if (line.victim == sole) {
        hud->own_death = line;
    } else if (line.killer == sole && sole != NO_PLAYER) {
        hud->own_kill = line;
    }
}

static void on_cue(const struct cue *cue, void *user) {
    struct hud *hud = user;
    const struct look *look = look_of(hud->scene->world, cue->id);
    if (cue->type == CUE_KILL) {
        note_kill(hud, cue);
    } else if (cue->type == CUE_DAMAGE && look && !look->damaged_sprite) {
        if (look->figure == FIGURE_WIZARD && look->player == viewers_sole(hud->viewers)) {
            hud->hurt_at = rkt_tick(hud->scene->world);
        } else if (cue->player != NO_PLAYER) {
            hud->hit_at[cue->player] = rkt_tick(hud->scene->world);
        }
    }
}

void hud_start(struct hud *hud, struct scene *scene, const struct viewers *viewers) {
    *hud = (struct hud){.scene = scene, .viewers = viewers};
    scene_on_cue(scene, on_cue, hud);
}

void hud_forget(struct hud *hud) {
    *hud = (struct hud){.scene = hud->scene, .viewers = hud->viewers};
}

/* When somebody leaves the players are renumbered, and the feed would name the wrong ones. */
void hud_update(struct hud *hud) {
    const struct match_record *match = &hud->scene->match;
    if (hud->last_ticket && match->players[hud->last_player].ticket != hud->last_ticket) {
        hud_forget(hud);
    }
    hud->last_player = max_int(0, match->player_count - 1);
    hud->last_ticket = match->players[hud->last_player].ticket;
}

void hud_stop(struct hud *hud) {
    scene_forget(hud->scene, hud);
}

/* In a corner of the arena the camera can't centre the viewer, so the HUD has to give way. */
static bool would_hide_viewer(const struct stage *stage, struct rect area) {
    const struct rect wider = {area.x - CLEARANCE, area.y - CLEARANCE, area.width + 2 * CLEARANCE,
                               area.height + 2 * CLEARANCE};
    for (int i = 0; i < stage->viewers->count; i++) {
        if (stage->scene->match.players[stage->viewers->players[i]].wizard &&
            rect_holds(wider, stage->viewer_spots[i])) {
            return true;
        }
    }
    return false;
}

/* The best three, and the viewers wherever they stand. */
static void paint_leaders(const struct stage *stage) {
    const struct match_record *match = &stage->scene->match;
    int order[MAX_PLAYERS];
    match_standings(match, order);
    int count = min_int(LEADERS, match->player_count);
    for (int place = LEADERS; place < match->player_count; place++) {
        if (viewers_include(stage->viewers, order[place])) {
            order[count++] = order[place];
        }
    }
    struct rect plate = {MARGIN, MARGIN, NARROWEST_LEADERS, count * LINE + 4};
    for (int row = 0; row < count; row++) {
        const int name_width = font_width(&stage->art->font, match->players[order[row]].name);
        plate.width = max_int(plate.width, name_width + HAT_AND_SCORE_WIDTH);
    }
    if (would_hide_viewer(stage, plate)) {
        return;
    }
    widget_plate(stage, plate);
    for (int row = 0; row < count; row++) {
        const int y = plate.y + 2 + row * LINE;
        const uint32_t colour = viewers_include(stage->viewers, order[row]) ? YELLOW : SILVER;
        widget_hat(stage, (struct point){plate.x + 10, y + 7}, order[row]);
        stage_write(stage, (struct point){plate.x + 19, y}, (struct pen){.colour = colour},
                    match->players[order[row]].name);
        widget_number(stage, (struct point){plate.x + plate.width - 5, y},
                      (struct pen){.colour = colour, .align = ALIGN_RIGHT},
                      match->players[order[row]].score);
    }
}

static void paint_kill_line(const struct stage *stage, const struct kill_line *line, int y) {
    const struct player_record *players = stage->scene->match.players;
    const char *killer = line->killer == NO_PLAYER ? "" : players[line->killer].name;
    const int killer_width = font_width(&stage->art->font, killer);
    const int width = killer_width + font_width(&stage->art->font, players[line->victim].name) + 28;
    const int slide = (int)max_float(0, (6 - stage_age(stage, line->tick)) * 12);
    const int x = CANVAS_WIDTH - MARGIN - width + slide;
    const struct sheet *icon = stage->art->named[line->icon];

    const struct rect plate = {x, y, width, LINE + 1};
    if (would_hide_viewer(stage, plate)) {
        return;
    }
    widget_plate(stage, plate);
    stage_write(stage, (struct point){x + 5, y + 1},
                (struct pen){.colour = player_text_colour(&stage->scene->match, line->killer)},
                killer);
    sheet_paint(stage->canvas, icon ? icon : &stage->art->own[ART_SKULL], 0,
                (struct point){x + killer_width + 14, y + 7}, NULL);
    stage_write(stage, (struct point){x + killer_width + 23, y + 1},
                (struct pen){.colour = player_text_colour(&stage->scene->match, line->victim)},
                players[line->victim].name);
}

/* The edges of the screen redden, in bands that grow fainter inward. */
static void paint_pain(const struct stage *stage, float strength) {
    const int band = 3;
    for (int i = 0; i < 8; i++) {
        const uint32_t colour =
            with_alpha(RED, (uint32_t)(strength * (float)((8 - i) * (8 - i) * 2)));
        const int in = i * band;
        const struct rect rim = {in, in, CANVAS_WIDTH - 2 * in, CANVAS_HEIGHT - 2 * in};
        image_fill(stage->canvas, (struct rect){in, in, rim.width, band}, colour);
        image_fill(stage->canvas, (struct rect){in, in + rim.height - band, rim.width, band},
                   colour);
        image_fill(stage->canvas, (struct rect){in, in + band, band, rim.height - 2 * band},
                   colour);
        image_fill(stage->canvas,
                   (struct rect){in + rim.width - band, in + band, band, rim.height - 2 * band},
                   colour);
    }
}

void hud_paint(const struct hud *hud, const struct stage *stage) {
    if (hud->hurt_at && stage_age(stage, hud->hurt_at) < HURT_TICKS) {
        paint_pain(stage, stage->flashes * (1 - stage_age(stage, hud->hurt_at) / HURT_TICKS));
    }
    if (stage->scene->match.phase != MATCH_PLAYING) {
        return;
    }
    if (stage->scene->match.mode != MODE_RANGE) {
        goals_paint(stage);
        paint_leaders(stage);
    }
    for (int i = 0; i < KILL_FEED_LINES; i++) {
        if (hud->feed[i].tick > stage->scene->match.phase_began &&
            stage->tick - hud->feed[i].tick < FEED_TICKS) {
            paint_kill_line(stage, &hud->feed[i], MARGIN + i * (LINE + 2));
        }
    }
    vitals_paint(stage);
}

/* At the very bottom unless the vitals are there, and out of the way of a viewer who is. */
void hud_paint_hints(const struct stage *stage, const struct prompts *hints) {
    const bool playing = stage->scene->match.phase == MATCH_PLAYING;
    const int bottom = playing ? vitals_top(stage) - 4 : CANVAS_HEIGHT - 2;
    const struct rect row = {0, bottom - HINTS_HEIGHT, CANVAS_WIDTH, HINTS_HEIGHT};
    prompts_paint(stage, playing && would_hide_viewer(stage, row) ? HIGH_HINTS_Y : row.y, hints);
}

void hud_paint_crosshair(const struct hud *hud, const struct stage *stage, int player,
                         struct point at) {
    const bool hit = hud->hit_at[player] && stage->tick - hud->hit_at[player] < HIT_TICKS;
    sheet_paint(stage->canvas, &stage->art->own[ART_CROSSHAIR], 0, at,
                &(struct brush){.silhouette = hit ? RED : 0});
    const float charge = vitals_charge(stage, stage->scene->match.players[player].reload);
    if (charge < 1) {
        widget_bar(stage, (struct rect){at.x - 6, at.y + 11, 13, 1}, charge, GOLD);
    }
}
