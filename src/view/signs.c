#include "signs.h"

#include "widgets.h"

enum {
    MARKER_INSET = 9,
    FEW_MONSTERS = 10,
    AIM_DOTS = 4,
    RED_ROBE = 1
};
static const float MARKER_RANGE = 520; /* beyond it they are faint */

static void fog(const struct stage *stage, struct rect area) {
    const struct sheet *sheet = &stage->art->own[ART_STORM];
    const struct image part = image_part(stage->canvas, area);
    const int side = sheet->strip.height;
    const int frame = (int)(stage->tick / 8) % sheet->frame_count;
    const struct image tile = image_part(sheet->strip, (struct rect){frame * side, 0, side, side});
    /* The tiles are laid from the corner of the arena, so that the fog stays put as the camera
     * moves. */
    const int left = -((stage->origin.x + max_int(0, area.x)) % side + side) % side;
    const int top = -((stage->origin.y + max_int(0, area.y)) % side + side) % side;
    for (int y = top; y < part.height; y += side) {
        for (int x = left; x < part.width; x += side) {
            image_paint(part, tile, (struct point){x, y});
        }
    }
}

void signs_paint_storm(const struct stage *stage) {
    const struct match_record *match = &stage->scene->match;
    if (!match->closing_in) {
        return;
    }
    const struct point from = stage_point(stage, match->safe.min);
    const struct point to = stage_point(stage, match->safe.max);
    const struct point corner = stage_point(stage, rkt_xy(0, 0));
    const struct point size = point_at(arena_size(stage->scene->arena));
    const struct image canvas = stage->canvas;
    fog(stage, (struct rect){corner.x, corner.y, size.x, from.y - corner.y});
    fog(stage, (struct rect){corner.x, to.y, size.x, corner.y + size.y - to.y});
    fog(stage, (struct rect){corner.x, from.y, from.x - corner.x, to.y - from.y});
    fog(stage, (struct rect){to.x, from.y, corner.x + size.x - to.x, to.y - from.y});
    image_outline(canvas,
                  (struct rect){from.x - 1, from.y - 1, to.x - from.x + 2, to.y - from.y + 2},
                  VIOLET);
    image_outline(canvas, (struct rect){from.x, from.y, to.x - from.x, to.y - from.y},
                  with_alpha(WHITE, 150));
}

void signs_paint_graves(const struct stage *stage) {
    const struct match_record *match = &stage->scene->match;
    for (int i = 0; i < match->player_count; i++) {
        const struct player_record *fallen = &match->players[i];
        if (fallen->grave && match->phase == MATCH_PLAYING) {
            const struct point at =
                stage_point(stage, rkt_position(stage->scene->world, fallen->grave));
            const struct pen pen = {.colour = player_text_colour(match, i), .align = ALIGN_CENTRE};
            stage_write(stage, (struct point){at.x, at.y - 31}, pen, fallen->name);
            widget_bar(stage, (struct rect){at.x - 12, at.y - 18, 24, 2}, fallen->revival, GREEN);
            stage_write(stage, (struct point){at.x, at.y + 9},
                        (struct pen){.colour = WHITE, .align = ALIGN_CENTRE},
                        fallen->revival > 0 ? "Reviving" : "Stand here to revive");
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

void signs_paint_markers(const struct stage *stage, const struct sprite_manager *manager) {
    const struct match_record *match = &stage->scene->match;
    for (int i = 0; i < match->player_count; i++) {
        const struct player_record *player = &match->players[i];
        paint_marker(stage, player->wizard ? player->wizard : player->grave, robe_of(match, i));
    }
    paint_marker(stage, match->boss, robe_in(RED_ROBE));
    const bool few = match->monsters_left > 0 && match->monsters_left <= FEW_MONSTERS;
    for (size_t i = 0; few && i < manager->sprites.count; i++) {
        const struct look *look = look_of(stage->scene->world, manager->sprites.items[i].id);
        if (look && look->figure == FIGURE_CREATURE) {
            paint_marker(stage, manager->sprites.items[i].id, robe_in(RED_ROBE));
        }
    }
}

void signs_paint_aim(const struct stage *stage, const struct sprite_manager *manager, int player) {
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
