#include "markers.h"

#include "items.h"
#include "name_tags.h"
#include "widgets.h"

enum {
    SPARK_CELL = 24, /* the fog has one spark in each square of this side */
    SPARK_TICKS = 32,

    ZONE_RIM = 2,
    ZONE_FLOOR_ALPHA = 36,
    ZONE_RIM_ALPHA = 100, /* where it isn't lit */

    LABEL_RISE = 15, /* from the middle of what is marked to the bottom of its label */
    LABEL_RISE_OVER_A_NAME = 33,
    LABEL_REACH = 200, /* a label shows although its middle is this far off the screen */
    LABEL_BAR_WIDTH = 24,
    LABEL_BAR_ROW = 3,
    LABEL_ICON_ROW = 14,
    DETAIL_WIDTH = 200,

    SIGHT_MARGIN = 6,
    ARROW_INSET = 9,
    BADGE_INSET = 58, /* clear of the top bar and of the vitals */
    BADGE_SIDE = 18,
    RED_ROBE = 1,

    AIM_DOTS = 4
};
static const float ARROW_RANGE = 520; /* beyond it they are faint */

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
    const struct sheet *sheet = &stage->art->own[ART_FOG];
    const struct image part = image_part(stage->canvas, area);
    const struct image tile = sheet_frame_image(sheet, sheet_frame_at(sheet, stage->tick, 8));
    /* The tiles start at the arena's corner, so that the fog stays put as the camera moves. */
    const struct point origin = {stage->origin.x + max_int(0, area.x),
                                 stage->origin.y + max_int(0, area.y)};
    for (int y = -(origin.y % tile.height); y < part.height; y += tile.height) {
        for (int x = -(origin.x % tile.width); x < part.width; x += tile.width) {
            image_paint(part, tile, (struct point){x, y});
        }
    }
    paint_sparks(part, origin, stage->tick);
}

void markers_paint_fog(const struct stage *stage) {
    const struct match_record *match = &stage->scene->match;
    if (!match->has_safe_area) {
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

/* Where an item is on the canvas. False if it isn't for these viewers, or its entity has gone. */
static bool locate(const struct stage *stage, const struct sprite_manager *manager,
                   const struct hud_item *item, struct point *at) {
    const struct sprite *sprite = item->entity ? sprite_manager_find(manager, item->entity) : NULL;
    *at = stage_point(stage, sprite ? sprite_position(sprite, stage->between) : item->position);
    return item_is_seen(item, stage->viewers) &&
           (!item->entity || (sprite && rkt_exists(stage->scene->world, item->entity)));
}

/* Half the width of a circle, at this height above or below its middle. */
static int half_chord(float radius, int y) {
    const float height = (float)y + 0.5F;
    return radius > fabsf(height) ? round_int(sqrtf(radius * radius - height * height)) : 0;
}

/* One row of one side of the rim, which is lit clockwise from the top. */
static void paint_rim(struct image canvas, struct point middle, struct rect row, float value,
                      uint32_t colour) {
    for (int x = max_int(row.x, 0); x < min_int(row.x + row.width, canvas.width); x++) {
        const float from_the_bottom =
            atan2f((float)(middle.x - x) - 0.5F, (float)(row.y - middle.y) + 0.5F);
        const bool lit = from_the_bottom + RKT_PI <= 2 * RKT_PI * value;
        image_fill(canvas, (struct rect){x, row.y, 1, 1},
                   lit ? colour : with_alpha(colour, ZONE_RIM_ALPHA));
    }
}

static void paint_zone(const struct stage *stage, const struct hud_item *zone, struct point at) {
    const struct image canvas = stage->canvas;
    const uint32_t colour = item_colour(&stage->scene->match, zone, WHITE);
    const int reach = round_int(zone->radius);
    for (int y = max_int(at.y - reach, 0); y < min_int(at.y + reach, canvas.height); y++) {
        const int outer = half_chord(zone->radius, y - at.y);
        const int inner = half_chord(zone->radius - ZONE_RIM, y - at.y);
        image_fill(canvas, (struct rect){at.x - inner, y, 2 * inner, 1},
                   with_alpha(colour, ZONE_FLOOR_ALPHA));
        paint_rim(canvas, at, (struct rect){at.x - outer, y, outer - inner, 1}, zone->value,
                  colour);
        paint_rim(canvas, at, (struct rect){at.x + inner, y, outer - inner, 1}, zone->value,
                  colour);
    }
}

void markers_paint_zones(const struct stage *stage, const struct sprite_manager *manager) {
    const struct match_record *match = &stage->scene->match;
    for (int i = 0; i < match->hud_count; i++) {
        struct point at;
        if (match->hud[i].type == RKT_ZONE && locate(stage, manager, &match->hud[i], &at)) {
            paint_zone(stage, &match->hud[i], at);
        }
    }
}

static bool is_any_viewer_alive(const struct stage *stage) {
    for (int i = 0; i < stage->viewers->count; i++) {
        if (stage->scene->match.players[stage->viewers->players[i]].wizard) {
            return true;
        }
    }
    return false;
}

/* Such a marker is a call for help. Its bar shows even when empty, and until somebody has begun,
 * its advice is only for those who could take it. */
static bool is_about_the_dead(const struct stage *stage, const struct hud_item *item) {
    return item->about != NO_PLAYER && !stage->scene->match.players[item->about].wizard;
}

/* How far over an entity's middle its labels begin: clear of its head, and of a wizard's name. */
static int label_rise(const struct stage *stage, rkt_id id) {
    const struct look *look = look_of(stage->scene->world, id);
    if (look && look->figure == FIGURE_WIZARD) {
        return LABEL_RISE_OVER_A_NAME + look->height;
    }
    const struct sheet *sheet = look ? art_sprite(stage->art, look->sprite) : NULL;
    return sheet && look->max_health ? max_int(LABEL_RISE, 6 - sheet->ink.y) : LABEL_RISE;
}

/* A bar, a text and an icon, from `bottom` upward, as far as it has them. Returns their top. */
static int paint_label(const struct stage *stage, const struct hud_item *item, int x, int bottom) {
    const struct match_record *match = &stage->scene->match;
    const bool is_bar = item->type == RKT_BAR;
    int y = bottom;
    if (is_bar || item->value > 0 || (item->text[0] && is_about_the_dead(stage, item))) {
        y -= LABEL_BAR_ROW;
        widget_bar(stage, (struct rect){x - LABEL_BAR_WIDTH / 2, y, LABEL_BAR_WIDTH, 2},
                   item->value, is_bar ? item_colour(match, item, GOLD) : GREEN);
    }
    if (item->text[0]) {
        y -= FONT_HEIGHT + 1;
        stage_write(stage, (struct point){x, y},
                    (struct pen){.colour = item_colour(match, item, WHITE), .align = ALIGN_CENTRE},
                    item->text);
    }
    /* An entity that is in sight needs no icon to stand for it. */
    if (!is_bar && item->icon && (item->text[0] || !item->entity)) {
        y -= LABEL_ICON_ROW;
        widget_icon(stage, item->icon, (struct point){x, y + LABEL_ICON_ROW / 2});
    }
    return y;
}

/* Wizards gather at a place that is marked. Returns a bottom for its text that covers no name. */
static int lift_off_names(const struct stage *stage, const struct sprite_manager *manager,
                          const char *text, struct point bottom) {
    const int width = font_width(&stage->art->font, text);
    const int height = FONT_HEIGHT + 1 + LABEL_BAR_ROW;
    const struct rect area = {bottom.x - width / 2, bottom.y - height, width, height};
    return name_tags_lift_off(manager, stage, area).y + height;
}

static void paint_detail(const struct stage *stage, const struct hud_item *item, struct point at) {
    if (item->value > 0 || !is_about_the_dead(stage, item) || is_any_viewer_alive(stage)) {
        widget_paragraph(
            stage, (struct rect){at.x - DETAIL_WIDTH / 2, at.y + 9, DETAIL_WIDTH, LABEL_REACH},
            (struct pen){.colour = WHITE, .align = ALIGN_CENTRE}, item->detail);
    }
}

void markers_paint_labels(const struct stage *stage, const struct sprite_manager *manager) {
    const struct match_record *match = &stage->scene->match;
    int heights[MAX_HUD_ITEMS] = {0};
    for (int i = 0; i < match->hud_count; i++) {
        const struct hud_item *item = &match->hud[i];
        const bool is_label = item->type == RKT_MARKER || (item->type == RKT_BAR && item->entity);
        struct point at;
        if (!is_label || !locate(stage, manager, item, &at) ||
            !stage_shows(stage, at, LABEL_REACH)) {
            continue;
        }
        /* Those on one entity are stacked. */
        int bottom = at.y - label_rise(stage, item->entity);
        for (int earlier = 0; item->entity && earlier < i; earlier++) {
            bottom -= match->hud[earlier].entity == item->entity ? heights[earlier] : 0;
        }
        if (!item->entity && item->text[0]) {
            bottom = lift_off_names(stage, manager, item->text, (struct point){at.x, bottom});
        }
        heights[i] = bottom - paint_label(stage, item, at.x, bottom);
        if (item->type == RKT_MARKER) {
            paint_detail(stage, item, at);
        }
    }
}

/* The point that is nearest to `at`, of those that are this far inside the canvas. */
static struct point inside(struct image canvas, struct point at, struct point inset) {
    return (struct point){clamp_int(at.x, inset.x, canvas.width - inset.x),
                          clamp_int(at.y, inset.y, canvas.height - inset.y)};
}

static void paint_arrow(const struct stage *stage, struct point at, struct robe robe) {
    const struct image canvas = stage->canvas;
    const struct point edge = inside(canvas, at, (struct point){ARROW_INSET, ARROW_INSET});
    const rkt_vec beyond = {(float)(at.x - edge.x), (float)(at.y - edge.y)};
    const bool far = rkt_length(beyond) + (float)canvas.height / 2 > ARROW_RANGE;
    sheet_paint_turned(canvas, &stage->art->own[ART_THREAT], 0, rkt_angle(beyond), edge,
                       &(struct brush){.robe = &robe, .fade = far ? 130 : 0});
}

/* Its icon on a plate, further in than the bare arrows, with its own arrow going round that. */
static void paint_badge(const struct stage *stage, const struct hud_item *marker, struct point at,
                        struct robe robe) {
    const struct image canvas = stage->canvas;
    const struct point edge =
        inside(canvas, at, (struct point){ARROW_INSET + BADGE_SIDE, BADGE_INSET});
    const struct rect plate = {edge.x - BADGE_SIDE / 2, edge.y - BADGE_SIDE / 2, BADGE_SIDE,
                               BADGE_SIDE};
    const float angle = rkt_angle(rkt_xy((float)(at.x - edge.x), (float)(at.y - edge.y)));
    const struct point out = point_at(rkt_polar(angle, BADGE_SIDE));
    image_fill(canvas, plate, INK);
    image_outline(canvas, plate, item_colour(&stage->scene->match, marker, RED));
    widget_icon(stage, marker->icon, edge);
    sheet_paint_turned(canvas, &stage->art->own[ART_THREAT], 0, angle,
                       (struct point){edge.x + out.x, edge.y + out.y},
                       &(struct brush){.robe = &robe});
}

static struct robe arrow_colours(const struct match_record *match, const struct hud_item *marker) {
    if (marker->colour) {
        return robe_round(marker->colour);
    }
    return marker->about == NO_PLAYER ? robe_in(RED_ROBE) : robe_of(match, marker->about);
}

void markers_paint_arrows(const struct stage *stage, const struct sprite_manager *manager) {
    const struct match_record *match = &stage->scene->match;
    for (int i = 0; i < match->player_count; i++) {
        const rkt_id wizard = match->players[i].wizard;
        const struct point at = stage_point(stage, rkt_position(stage->scene->world, wizard));
        if (wizard && !stage_shows(stage, at, SIGHT_MARGIN)) {
            paint_arrow(stage, at, robe_of(match, i));
        }
    }
    for (int i = 0; i < match->hud_count; i++) {
        const struct hud_item *item = &match->hud[i];
        struct point at;
        if (item->type != RKT_MARKER || !locate(stage, manager, item, &at) ||
            stage_shows(stage, at, SIGHT_MARGIN)) {
            continue;
        }
        if (art_sprite(stage->art, item->icon)) {
            paint_badge(stage, item, at, arrow_colours(match, item));
        } else {
            paint_arrow(stage, at, arrow_colours(match, item));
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
