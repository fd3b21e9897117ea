#include "world_painter.h"

#include "markers.h"
#include "name_tags.h"

/* A new room opens in a circle that grows from the wizard. */
static const float OPENING_TICKS = 26;
static const float FIRST_OPENING_RADIUS = 26;

/* The floor, and what is lit with it. */
static void paint_ground(struct world_painter *painter, const struct stage *stage) {
    image_fill(stage->canvas, (struct rect){0, 0, stage->canvas.width, stage->canvas.height}, INK);
    lights_clear(&painter->lights, stage->canvas);
    tiles_paint(painter->tiles, stage, &painter->lights);
    tiles_mark_floor(stage, painter->floor);
    effects_paint_ground(painter->effects, stage, &painter->lights);
    sprite_manager_paint_remains(painter->sprites, stage);
    figures_paint_ground(&painter->figures, stage, &painter->lights);
    lights_apply(&painter->lights, stage->canvas);
    markers_paint_zones(stage, painter->sprites);
    figures_paint(&painter->figures, stage, DEPTH_SCENERY);
}

/* All that the viewers' side has let loose goes under all that could hurt them. */
static void paint_fight(struct world_painter *painter, const struct stage *stage) {
    figures_paint(&painter->figures, stage, DEPTH_FRIENDLY_FLAT);
    effects_paint_smoke(painter->effects, stage);
    sprite_manager_paint_deaths(painter->sprites, stage, DEATHS_OF_FRIENDLY_THINGS);
    figures_paint(&painter->figures, stage, DEPTH_FRIENDLY_SHOT);
    effects_paint_flourishes(painter->effects, stage, true);
    sprite_manager_paint_deaths(painter->sprites, stage, DEATHS_OF_MONSTERS);

    figures_paint(&painter->figures, stage, DEPTH_WARNING);
    figures_paint(&painter->figures, stage, DEPTH_STANDING);
    sprite_manager_paint_deaths(painter->sprites, stage, DEATHS_OF_OTHER_THINGS);
    sprite_manager_paint_deaths(painter->sprites, stage, DEATHS_OF_WIZARDS);
    markers_paint_fog(stage);
    effects_paint_sparks(painter->effects, stage);
    effects_paint_flourishes(painter->effects, stage, false);
}

/* Blacks out all but a circle, which has grown that far of the way to the furthest corner. */
static void paint_opening(const struct world_painter *painter, const struct stage *stage,
                          float done) {
    const struct image canvas = stage->canvas;
    const struct point middle = painter->figures.at[DEPTH_OWN].count == 1
                                    ? painter->figures.at[DEPTH_OWN].items[0].at
                                    : (struct point){canvas.width / 2, canvas.height / 2};
    const float furthest = hypotf((float)max_int(middle.x, canvas.width - middle.x),
                                  (float)max_int(middle.y, canvas.height - middle.y));
    const float radius = FIRST_OPENING_RADIUS + furthest * done * done;
    for (int y = 0; y < canvas.height; y++) {
        const float down = (float)(y - middle.y);
        const int half = round_int(sqrtf(max_float(0, radius * radius - down * down)));
        image_fill(canvas, (struct rect){0, y, middle.x - half, 1}, INK);
        image_fill(canvas, (struct rect){middle.x + half, y, canvas.width - middle.x - half, 1},
                   INK);
    }
}

void world_painter_paint(struct world_painter *painter, const struct stage *stage,
                         const struct view_controls *controls) {
    const bool has_words = controls->overlay != OVERLAY_BACKDROP;
    figures_gather(&painter->figures, painter->sprites, stage);
    paint_ground(painter, stage);
    paint_fight(painter, stage);
    effects_paint_numbers(painter->effects, painter->sprites, stage);
    if (has_words) {
        name_tags_paint_others(&painter->figures, stage);
    }
    if (has_words && stage->scene->match.phase != MATCH_OVER) {
        markers_paint_labels(stage, painter->sprites);
    }
    figures_paint(&painter->figures, stage, DEPTH_ENEMY_SHOT);
    figures_paint(&painter->figures, stage, DEPTH_OWN);
    if (has_words) {
        figures_paint_health(&painter->figures, stage);
        name_tags_paint_own(&painter->figures, stage);
    }
    if (painter->entered_at && stage_age(stage, painter->entered_at) < OPENING_TICKS) {
        paint_opening(painter, stage, stage_age(stage, painter->entered_at) / OPENING_TICKS);
    }
    if (controls->overlay == OVERLAY_PLAY && stage->scene->match.phase == MATCH_PLAYING) {
        markers_paint_arrows(stage, painter->sprites);
    }
    for (int i = 0; i < stage->viewers->count; i++) {
        if (controls->aims_with_stick[i]) {
            markers_paint_aim(stage, painter->sprites, stage->viewers->players[i]);
        }
    }
}
