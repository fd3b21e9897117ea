#include "markers.h"

#include "widgets.h"

enum {
    MARKER_INSET = 9,
    FEW_MONSTERS = 10,
    AIM_DOTS = 4,
    RED_ROBE = 1,
    BOSS_MARKER_INSET = 58, /* clear of the boss's bar and of the vitals */
    BOSS_BADGE_SIDE = 18,
    SPARK_CELL = 24, /* the storm has one spark in each square of this side */
    SPARK_TICKS = 32
};
static const float MARKER_RANGE = 520; /* beyond it they are faint */

/* Numbers that look random, but are the same in every frame and so need no keeping. */
static uint32_t scramble(uint32_t a, uint32_t b) {
    const uint32_t mixed = (a * 0x9E3779B1U ^ b) * 0x85EBCA6BU;
    return (mixed ^ mixed >> 15) * 0xC2B2AE35U >> 8;
}

/* It rises, twinkles and goes out, and starts again somewhere else in its cell. */
static void paint_spark(struct image part, struct point corner, uint32_t cell, uint32_t tick) {
    const uint32_t time = tick + cell;
    const int age = (int)(time % SPARK_TICKS);
    const uint32_t spot = scramble(cell, time / SPARK_TICKS);
    const struct point at = {corner.x + (int)(spot % SPARK_CELL),
                             corner.y + (int)(spot / SPARK_CELL % SPARK_CELL) - age / 8};
    const bool brightest = age > SPARK_TICKS / 3 && age < SPARK_TICKS * 2 / 3;
    if (brightest) {
        image_fill(part, (struct rect){at.x - 1, at.y, 3, 1}, VIOLET);
        image_fill(part, (struct rect){at.x, at.y - 1, 1, 3}, VIOLET);
    }
    image_fill(part, (struct rect){at.x, at.y, 1, 1}, brightest ? WHITE : VIOLET);
}

/* `origin` is the spot in the arena that is at the top left of `part`. */
static void paint_sparks(struct image part, struct point origin, uint32_t tick) {
    for (int row = origin.y / SPARK_CELL; row * SPARK_CELL < origin.y + part.height; row++) {
        for (int column = origin.x / SPARK_CELL; column * SPARK_CELL < origin.x + part.width;
             column++) {
            const struct point corner = {column * SPARK_CELL - origin.x,
                                         row * SPARK_CELL - origin.y};
            paint_spark(part, corner, scramble((uint32_t)row, (uint32_t)column), tick);
        }
    }
}

static void paint_fog(const struct stage *stage, struct rect area) {
    const struct sheet *sheet = &stage->art->own[ART_STORM];
    const struct image part = image_part(stage->canvas, area);
    const int side = sheet->strip.height;
    const int frame = (int)(stage->tick / 8) % sheet->frame_count;
    const struct image tile = image_part(sheet->strip, (struct rect){frame * side, 0, side, side});
    /* The tiles start at the arena's corner, so that the fog stays put as the camera moves. */
    const struct point origin = {stage->origin.x + max_int(0, area.x),
                                 stage->origin.y + max_int(0, area.y)};
    for (int y = -(origin.y % side); y < part.height; y += side) {
        for (int x = -(origin.x % side); x < part.width; x += side) {
            image_paint(part, tile, (struct point){x, y});
        }
    }
    paint_sparks(part, origin, stage->tick);
}

void markers_paint_storm(const struct stage *stage) {
    const struct match_record *match = &stage->scene->match;
    if (!match->closing_in) {
        return;
    }
    const struct point from = stage_point(stage, match->safe.min);
    const struct point to = stage_point(stage, match->safe.max);
    const struct point corner = stage_point(stage, rkt_xy(0, 0));
    const struct point size = point_at(arena_size(stage->scene->arena));
    const struct image canvas = stage->canvas;
    paint_fog(stage, (struct rect){corner.x, corner.y, size.x, from.y - corner.y});
    paint_fog(stage, (struct rect){corner.x, to.y, size.x, corner.y + size.y - to.y});
    paint_fog(stage, (struct rect){corner.x, from.y, from.x - corner.x, to.y - from.y});
    paint_fog(stage, (struct rect){to.x, from.y, corner.x + size.x - to.x, to.y - from.y});
    image_outline(canvas,
                  (struct rect){from.x - 1, from.y - 1, to.x - from.x + 2, to.y - from.y + 2},
                  VIOLET);
    image_outline(canvas, (struct rect){from.x, from.y, to.x - from.x, to.y - from.y},
                  with_alpha(WHITE, 150));
}

static bool is_any_viewer_alive(const struct stage *stage) {
    for (int i = 0; i < stage->viewers->count; i++) {
        if (stage->scene->match.players[stage->viewers->players[i]].wizard) {
            return true;
        }
    }
    return false;
}

void markers_paint_graves(const struct stage *stage) {
    const struct match_record *match = &stage->scene->match;
    for (int i = 0; i < match->player_count; i++) {
        const struct player_record *fallen = &match->players[i];
        if (fallen->grave && match->phase == MATCH_PLAYING) {
            const struct point at =
                stage_point(stage, rkt_position(stage->scene->world, fallen->grave));
            const struct pen pen = {.colour = player_text_colour(match, i), .align = ALIGN_CENTRE};
            stage_write(stage, (struct point){at.x, at.y - 31}, pen, fallen->name);
            widget_bar(stage, (struct rect){at.x - 12, at.y - 18, 24, 2}, fallen->revival, GREEN);
            const char *advice = is_any_viewer_alive(stage) ? "Stand here to revive" : "";
            stage_write(stage, (struct point){at.x, at.y + 9},
                        (struct pen){.colour = WHITE, .align = ALIGN_CENTRE},
                        fallen->revival > 0 ? "Reviving" : advice);
        }
    }
}

static void paint_marker(const struct stage *stage, rkt_id id, struct robe robe) {
    const struct point at = stage_point(stage, rkt_position(stage->scene->world, id));
    if (!id || stage_shows(stage, at, 6)) {
        return;
    }
    const struct image canvas = stage->canvas;
    const struct point edge = {clamp_int(at.x, MARKER_INSET, canvas.width - MARKER_INSET),
                               clamp_int(at.y, MARKER_INSET, canvas.height - MARKER_INSET)};
    const rkt_vec beyond = {(float)(at.x - edge.x), (float)(at.y - edge.y)};
    const bool far = rkt_length(beyond) + (float)canvas.height / 2 > MARKER_RANGE;
    sheet_paint_turned(canvas, &stage->art->own[ART_THREAT], 0, rkt_angle(beyond), edge,
                       &(struct brush){.robe = &robe, .fade = far ? 130 : 0});
}

/* Its face on a plate, further in than the other markers, with the arrow going round that. */
static void paint_boss_marker(const struct stage *stage, rkt_id boss) {
    const struct point at = stage_point(stage, rkt_position(stage->scene->world, boss));
    if (!boss || stage_shows(stage, at, 6)) {
        return;
    }
    const struct image canvas = stage->canvas;
    const struct point edge = {
        clamp_int(at.x, MARKER_INSET + BOSS_BADGE_SIDE,
                  canvas.width - MARKER_INSET - BOSS_BADGE_SIDE),
        clamp_int(at.y, BOSS_MARKER_INSET, canvas.height - BOSS_MARKER_INSET)};
    const struct rect plate = {edge.x - BOSS_BADGE_SIDE / 2, edge.y - BOSS_BADGE_SIDE / 2,
                               BOSS_BADGE_SIDE, BOSS_BADGE_SIDE};
    const float angle = rkt_angle(rkt_xy((float)(at.x - edge.x), (float)(at.y - edge.y)));
    const struct point out = point_at(rkt_polar(angle, BOSS_BADGE_SIDE));
    const struct robe robe = robe_in(RED_ROBE);
    image_fill(canvas, plate, INK);
    image_outline(canvas, plate, RED);
    stage_icon(stage, ART_BOSS, edge);
    sheet_paint_turned(canvas, &stage->art->own[ART_THREAT], 0, angle,
                       (struct point){edge.x + out.x, edge.y + out.y},
                       &(struct brush){.robe = &robe});
}

void markers_paint_markers(const struct stage *stage, const struct sprite_manager *manager) {
    const struct match_record *match = &stage->scene->match;
    for (int i = 0; i < match->player_count; i++) {
        const struct player_record *player = &match->players[i];
        paint_marker(stage, player->wizard ? player->wizard : player->grave, robe_of(match, i));
    }
    paint_boss_marker(stage, match->boss);
    const bool few = match->monsters_left > 0 && match->monsters_left <= FEW_MONSTERS;
    for (size_t i = 0; few && i < manager->sprites.count; i++) {
        const rkt_id id = manager->sprites.items[i].id;
        const struct look *look = look_of(stage->scene->world, id);
        if (look && look->figure == FIGURE_CREATURE && id != match->boss) {
            paint_marker(stage, id, robe_in(RED_ROBE));
        }
    }
}

void markers_paint_aim(const struct stage *stage, const struct sprite_manager *manager,
                       int player) {
    const struct match_record *match = &stage->scene->match;
    const struct sprite *sprite = sprite_manager_find(manager, match->players[player].wizard);
    for (int dot = 0; sprite && dot < AIM_DOTS; dot++) {
        const rkt_vec out =
            rkt_polar(rkt_facing(stage->scene->world, sprite->id), (float)(24 + 11 * dot));
        const struct point at =
            stage_point(stage, rkt_add(sprite_position(sprite, stage->between), out));
        image_fill(stage->canvas, (struct rect){at.x - 2, at.y - 2, 4, 4}, with_alpha(INK, 170));
        image_fill(stage->canvas, (struct rect){at.x - 1, at.y - 1, 2, 2},
                   player_text_colour(match, player));
    }
}
