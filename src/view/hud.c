#include "hud.h"

#include <stdio.h>
#include <string.h>

#include "widgets.h"

enum {
    MARGIN = 5,
    LINE = 14,
    LEADERS = 3,
    CLEARANCE = 18,
    WEAPONS_SHOWN = 5,
    FEED_TICKS = 5 * TICKS_PER_SECOND,
    HURT_TICKS = 18,
    HIT_TICKS = 10,
    HURRY_SECONDS = 30,
    MARKER_INSET = 9
};

static const float MARKER_RANGE = 520;

static void note_kill(struct hud *hud, const struct cue *cue) {
    const struct kill_line line = {rkt_tick(hud->scene->world), cue->player, cue->victim,
                                   cue->name};
    memmove(&hud->feed[1], &hud->feed[0], sizeof hud->feed - sizeof hud->feed[0]);
    hud->feed[0] = line;
    if (line.victim == hud->viewer) {
        hud->own_death = line;
    } else if (line.killer == hud->viewer && hud->viewer != NO_PLAYER) {
        hud->own_kill = line;
    }
}

static void on_cue(const struct cue *cue, void *user) {
    struct hud *hud = user;
    const struct look *look = look_of(hud->scene->world, cue->id);
    if (cue->type == CUE_KILL) {
        note_kill(hud, cue);
    } else if (cue->type == CUE_DAMAGE && look && !look->damaged_sprite) {
        if (look->figure == FIGURE_WIZARD && look->player == hud->viewer) {
            hud->hurt_at = rkt_tick(hud->scene->world);
        } else if (cue->player == hud->viewer) {
            hud->hit_at = rkt_tick(hud->scene->world);
        }
    }
}

void hud_start(struct hud *hud, struct scene *scene, int viewer) {
    *hud = (struct hud){.scene = scene, .viewer = viewer};
    scene_on_cue(scene, on_cue, hud);
}

void hud_stop(struct hud *hud) {
    scene_forget(hud->scene, hud);
}

static void paint_plate(const struct stage *stage, struct rect area) {
    sheet_paint_panel(stage->canvas, &stage->art->own[ART_PLATE], area);
}

/* In a corner of the arena the camera can't centre the viewer, so the HUD has to give way. */
static bool would_hide_viewer(const struct stage *stage, struct rect area) {
    const rkt_id own =
        stage->viewer == NO_PLAYER ? 0 : stage->scene->match.players[stage->viewer].wizard;
    const struct point at = stage_point(stage, rkt_position(stage->scene->world, own));
    return own && at.x > area.x - CLEARANCE && at.x < area.x + area.width + CLEARANCE &&
           at.y > area.y - CLEARANCE && at.y < area.y + area.height + CLEARANCE;
}

static float charge_of(const struct stage *stage, struct recharge timer) {
    return stage->tick >= timer.until
               ? 1
               : stage_age(stage, timer.from) / (float)(timer.until - timer.from);
}

static void paint_charge(const struct stage *stage, struct point at, const struct sheet *icon,
                         struct recharge timer, uint32_t colour) {
    const float charge = charge_of(stage, timer);
    if (icon) {
        sheet_paint(stage->canvas, icon, 0, at, NULL);
    }
    widget_bar(stage, (struct rect){at.x + 10, at.y - 2, 40, 4}, charge,
               charge < 1 ? GREY : colour);
}

static void paint_vitals(const struct stage *stage, const struct player_record *player) {
    const struct look *look = look_of(stage->scene->world, player->wizard);
    const float health = look ? (float)look->health / (float)look->max_health : 0;
    const struct rect plate = {MARGIN, CANVAS_HEIGHT - MARGIN - 34, 132, 34};
    const struct point heart = {plate.x + 11, plate.y + 10};
    paint_plate(stage, plate);
    stage_icon(stage, ART_HEART, heart);
    widget_bar(stage, (struct rect){heart.x + 10, heart.y - 4, 84, 8}, health,
               health_colour(health));
    widget_number(stage, (struct point){plate.x + plate.width - 6, heart.y - 7},
                  (struct pen){.colour = WHITE, .align = ALIGN_RIGHT}, look ? look->health : 0);
    paint_charge(stage, (struct point){heart.x, heart.y + LINE},
                 stage->art->named[player->weapons[player->held].icon], player->reload, GOLD);
    paint_charge(stage, (struct point){heart.x + 64, heart.y + LINE}, &stage->art->own[ART_DASH],
                 player->dash, BLUE);
}

/* The weapons along the bottom right, with the one in hand lit, and the runes above the health. */
static void paint_inventory(const struct stage *stage, const struct player_record *player) {
    const int shown = min_int(player->weapon_count, WEAPONS_SHOWN);
    const int first = clamp_int(player->held - shown / 2, 0, player->weapon_count - shown);
    for (int i = 0; i < shown; i++) {
        const struct weapon_slot *slot = &player->weapons[first + i];
        const struct rect plate = {CANVAS_WIDTH - MARGIN - (shown - i) * 26 + 2,
                                   CANVAS_HEIGHT - MARGIN - 34, 24, 34};
        const bool held = first + i == player->held;
        const struct pen pen = {.colour = held ? WHITE : GREY, .align = ALIGN_CENTRE};
        paint_plate(stage, plate);
        if (held) {
            image_fill(stage->canvas,
                       (struct rect){plate.x + 1, plate.y + 1, plate.width - 2, plate.height - 2},
                       with_alpha(GOLD, 80));
            image_fill(stage->canvas,
                       (struct rect){plate.x + 2, plate.y + plate.height - 2, plate.width - 4, 2},
                       GOLD);
        }
        widget_icon(stage, slot->icon, (struct point){plate.x + 12, plate.y + 10});
        if (slot->ammo == ENDLESS) {
            stage_write(stage, (struct point){plate.x + 12, plate.y + 18}, pen, "--");
        } else {
            widget_number(stage, (struct point){plate.x + 12, plate.y + 18}, pen, slot->ammo);
        }
    }
    struct point at = {MARGIN + 8, CANVAS_HEIGHT - MARGIN - 47};
    for (int i = 0; i < MAX_RUNES; i++) {
        for (int pip = 0; pip < player->runes[i].level; pip++) {
            image_fill(stage->canvas, (struct rect){at.x - 6 + 4 * pip, at.y + 7, 4, 4}, INK);
            image_fill(stage->canvas, (struct rect){at.x - 5 + 4 * pip, at.y + 8, 2, 2}, YELLOW);
        }
        if (player->runes[i].level > 0) {
            widget_icon(stage, player->runes[i].icon, at);
            at.x += 16;
        }
    }
}

static void paint_clock(const struct stage *stage) {
    const struct match_record *match = &stage->scene->match;
    const uint32_t seconds =
        (match->phase_ends - stage->tick + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
    char text[64];
    snprintf(text, sizeof text, "%u:%02u", seconds / 60, seconds % 60);
    const struct rect plate = {CANVAS_WIDTH / 2 - 58, MARGIN, 116, 18};
    paint_plate(stage, plate);
    stage_icon(stage, ART_CLOCK, (struct point){plate.x + 11, plate.y + 9});
    stage_write(stage, (struct point){plate.x + 21, plate.y + 2},
                (struct pen){.colour = seconds <= HURRY_SECONDS ? RED : WHITE}, text);
    snprintf(text, sizeof text, "First to %d", match->score_limit);
    stage_write(stage, (struct point){plate.x + plate.width - 6, plate.y + 2},
                (struct pen){.colour = SILVER, .align = ALIGN_RIGHT}, text);
}

/* The best three, and the viewer wherever they stand. */
static void paint_leaders(const struct stage *stage) {
    const struct match_record *match = &stage->scene->match;
    int order[MAX_PLAYERS];
    match_standings(match, order);
    int count = min_int(LEADERS, match->player_count);
    for (int place = LEADERS; place < match->player_count; place++) {
        if (order[place] == stage->viewer) {
            order[count++] = stage->viewer;
        }
    }
    const struct rect plate = {MARGIN, MARGIN, 96, count * LINE + 4};
    if (would_hide_viewer(stage, plate)) {
        return;
    }
    paint_plate(stage, plate);
    for (int row = 0; row < count; row++) {
        const int y = plate.y + 2 + row * LINE;
        const uint32_t colour = order[row] == stage->viewer ? YELLOW : SILVER;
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
    paint_plate(stage, plate);
    stage_write(stage, (struct point){x + 5, y + 1},
                (struct pen){.colour = player_text_colour(line->killer)}, killer);
    sheet_paint(stage->canvas, icon ? icon : &stage->art->own[ART_SKULL], 0,
                (struct point){x + killer_width + 14, y + 7}, NULL);
    stage_write(stage, (struct point){x + killer_width + 23, y + 1},
                (struct pen){.colour = player_text_colour(line->victim)},
                players[line->victim].name);
}

static void paint_markers(const struct stage *stage) {
    const struct match_record *match = &stage->scene->match;
    const rkt_vec middle = {CANVAS_WIDTH / 2.0F, CANVAS_HEIGHT / 2.0F};
    for (int i = 0; i < match->player_count; i++) {
        const struct point at =
            stage_point(stage, rkt_position(stage->scene->world, match->players[i].wizard));
        const rkt_vec away = rkt_sub(rkt_xy((float)at.x, (float)at.y), middle);
        if (!match->players[i].wizard || stage_shows(at, 6)) {
            continue;
        }
        const struct robe robe = robe_of(i);
        const struct point edge = {clamp_int(at.x, MARKER_INSET, CANVAS_WIDTH - MARKER_INSET),
                                   clamp_int(at.y, MARKER_INSET, CANVAS_HEIGHT - MARKER_INSET)};
        const float angle = rkt_angle(rkt_xy((float)(at.x - edge.x), (float)(at.y - edge.y)));
        sheet_paint_turned(
            stage->canvas, &stage->art->own[ART_THREAT], 0, angle, edge,
            &(struct brush){.robe = &robe, .fade = rkt_length(away) > MARKER_RANGE ? 130 : 0});
    }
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

void hud_paint_own(const struct stage *stage) {
    if (stage->viewer != NO_PLAYER) {
        paint_vitals(stage, &stage->scene->match.players[stage->viewer]);
        paint_inventory(stage, &stage->scene->match.players[stage->viewer]);
    }
}

void hud_paint(const struct hud *hud, const struct stage *stage) {
    if (hud->hurt_at && stage_age(stage, hud->hurt_at) < HURT_TICKS) {
        paint_pain(stage, 1 - stage_age(stage, hud->hurt_at) / HURT_TICKS);
    }
    if (stage->scene->match.phase != MATCH_PLAYING) {
        return;
    }
    if (stage->scene->match.mode != MODE_RANGE) {
        paint_clock(stage);
        paint_leaders(stage);
    }
    for (int i = 0; i < KILL_FEED_LINES; i++) {
        if (hud->feed[i].tick > stage->scene->match.phase_began &&
            stage->tick - hud->feed[i].tick < FEED_TICKS) {
            paint_kill_line(stage, &hud->feed[i], MARGIN + i * (LINE + 2));
        }
    }
    hud_paint_own(stage);
    paint_markers(stage);
}

void hud_paint_crosshair(const struct hud *hud, const struct stage *stage, struct point at) {
    const bool hit = hud->hit_at && stage->tick - hud->hit_at < HIT_TICKS;
    sheet_paint(stage->canvas, &stage->art->own[ART_CROSSHAIR], 0, at,
                &(struct brush){.silhouette = hit ? RED : 0});
    const float charge = charge_of(stage, stage->scene->match.players[stage->viewer].reload);
    if (charge < 1) {
        widget_bar(stage, (struct rect){at.x - 6, at.y + 11, 13, 1}, charge, GOLD);
    }
}
