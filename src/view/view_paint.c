/* The order in which a frame is painted: the world from the floor up, and then what is over it. */
#include <string.h>

#include "cards.h"
#include "figures.h"
#include "overlays.h"
#include "scaling.h"
#include "scoreboard.h"
#include "signs.h"
#include "tiles.h"
#include "view_state.h"
#include "vitals.h"

static void paint_world(struct view *view, const struct stage *stage,
                        const struct view_controls *controls) {
    image_fill(stage->canvas, (struct rect){0, 0, stage->canvas.width, stage->canvas.height}, INK);
    lights_clear(&view->lights, stage->canvas);
    tiles_paint(&view->tiles, stage, &view->lights);
    tiles_mark_floor(stage, view->floor);
    effects_paint_ground(&view->effects, stage, &view->lights);
    sprite_manager_paint_remains(&view->sprites, stage);
    figures_paint_ground(&view->sprites, stage, &view->lights);
    lights_apply(&view->lights, stage->canvas);

    figures_paint_flat(&view->sprites, stage);
    effects_paint_smoke(&view->effects, stage);
    figures_paint(&view->sprites, stage);
    sprite_manager_paint_deaths(&view->sprites, stage);
    signs_paint_storm(stage);
    if (controls->dressing != DRESSED_AS_BACKDROP) {
        figures_paint_foremost(&view->sprites, stage);
        signs_paint_graves(stage);
    }
    effects_paint_sparks(&view->effects, stage);
    effects_paint_numbers(&view->effects, &view->sprites, stage);
    if (controls->dressing == DRESSED_FOR_PLAY && stage->scene->match.phase == MATCH_PLAYING) {
        signs_paint_markers(stage, &view->sprites);
    }
    for (int i = 0; i < view->viewers.count; i++) {
        if (controls->uses_pad[i]) {
            signs_paint_aim(stage, &view->sprites, view->viewers.players[i]);
        }
    }
}

/* Returns where the notices are to go, as notices_paint takes it. */
static int paint_interface(struct view *view, const struct view_controls *controls) {
    const struct stage *stage = &view->stage;
    const struct match_record *match = &stage->scene->match;
    const bool over = match->phase == MATCH_OVER;
    hud_paint(&view->hud, stage);
    if (match->mode == MODE_RANGE) {
        meter_paint(&view->meter, stage);
    }
    if (controls->wants_scores ||
        (over && stage->tick - match->phase_began > RESULTS_DELAY_TICKS)) {
        return scoreboard_paint(stage, controls->footnote.text);
    }
    if (!over) {
        cards_paint(stage, controls->cursors, controls->can_choose);
        overlays_paint(stage, &view->hud);
        hud_paint_hints(stage, &controls->hints);
    }
    return 0;
}

static bool is_zoomed(const struct view *view) {
    return view->framing.size.x > CANVAS_WIDTH;
}

static const struct pane *pane_of(const struct view *view, int viewer) {
    return &view->framing.panes[viewer < view->framing.pane_count ? viewer : 0];
}

static struct point spot_of(const struct view *view, int viewer) {
    const struct scene *scene = view->stage.scene;
    const struct pane *pane = pane_of(view, viewer);
    const struct point at = point_at(
        rkt_position(scene->world, scene->match.players[view->viewers.players[viewer]].wizard));
    const int64_t x = at.x - pane->origin.x + pane->area.x; /* it may be far outside the arena */
    const int64_t y = at.y - pane->origin.y + pane->area.y;
    return (struct point){(int)(x * CANVAS_WIDTH / view->framing.size.x),
                          (int)(y * CANVAS_HEIGHT / view->framing.size.y)};
}

void view_paint(struct view *view, const struct view_controls *controls, float between) {
    struct stage *stage = &view->stage;
    view->framing = camera_framing(&view->camera, &view->sprites, between);
    stage->tick = rkt_tick(stage->scene->world);
    stage->between = between;
    stage->has_number_keys = view->viewers.count > 0 && !controls->uses_pad[0];
    stage->origin = view->framing.panes[0].origin;
    for (int i = 0; i < view->viewers.count; i++) {
        stage->viewer_spots[i] = spot_of(view, i);
    }
    for (int i = 0; i < view->framing.pane_count; i++) {
        struct stage pane = *stage;
        pane.origin = view->framing.panes[i].origin;
        pane.canvas = is_zoomed(view) ? image_part(view->wide_world, view->framing.panes[i].area)
                                      : stage->canvas;
        paint_world(view, &pane, controls);
        if (view->framing.pane_count > 1) {
            image_outline(pane.canvas, (struct rect){0, 0, pane.canvas.width, pane.canvas.height},
                          SILVER);
        }
    }
    if (is_zoomed(view)) {
        memset(stage->canvas.pixels, 0, sizeof(uint32_t) * CANVAS_WIDTH * CANVAS_HEIGHT);
    }

    int clear_from = 0;
    if (controls->dressing == DRESSED_FOR_PLAY) {
        clear_from = paint_interface(view, controls);
    } else if (controls->dressing == DRESSED_FOR_INSPECTOR) {
        vitals_paint(stage);
    }
    notices_paint(&view->notices, stage, clear_from);
    for (int i = 0; i < view->viewers.count; i++) {
        if (controls->dressing == DRESSED_FOR_PLAY && stage->scene->match.phase != MATCH_OVER &&
            !controls->uses_pad[i]) {
            hud_paint_crosshair(&view->hud, stage, view->viewers.players[i],
                                point_at(controls->pointer));
        }
    }
}

void view_raise_notices(struct view *view) {
    notices_paint(&view->notices, &view->stage, 0);
}

const struct stage *view_stage(const struct view *view) {
    return &view->stage;
}

struct image view_picture(struct view *view) {
    if (!is_zoomed(view)) {
        return view->stage.canvas;
    }
    const struct point size = view->framing.size;
    scale_up(view->wide_picture, image_part(view->wide_world, (struct rect){0, 0, size.x, size.y}));
    overlay_doubled(view->wide_picture, view->stage.canvas);
    return view->wide_picture;
}

rkt_vec view_to_world(const struct view *view, int viewer, rkt_vec point) {
    const struct framing *framing = &view->framing;
    const struct pane *pane = pane_of(view, viewer);
    return rkt_xy(
        point.x * (float)framing->size.x / CANVAS_WIDTH + (float)(pane->origin.x - pane->area.x),
        point.y * (float)framing->size.y / CANVAS_HEIGHT + (float)(pane->origin.y - pane->area.y));
}
