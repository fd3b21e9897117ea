#include "view.h"

#include <stdlib.h>

#include "effects.h"
#include "figures.h"
#include "meter.h"
#include "notices.h"
#include "sounds.h"
#include "tiles.h"

enum {
    HINT_TICKS = 5 * TICKS_PER_SECOND,
    LAST_KILL_TICKS = 50 /* the results wait, so that the winning blow can be seen */
};

struct view {
    struct stage stage;
    const char *assets;
    struct art art;
    struct tiles tiles;
    struct lights lights;
    uint8_t floor[CANVAS_WIDTH * CANVAS_HEIGHT];
    struct sprite_manager sprites;
    struct effects effects;
    struct camera camera;
    struct hud hud;
    struct notices notices;
    struct meter meter;
    struct sounds sounds;
};

struct view *view_create(struct scene *scene, struct mixer *mixer, int viewer, const char *assets,
                         struct problem *problem) {
    struct view *view = calloc(1, sizeof *view);
    const struct image canvas = image_create(CANVAS_WIDTH, CANVAS_HEIGHT);
    if (!view || !canvas.pixels) {
        free(view);
        free(canvas.pixels);
        problem_set(problem, "out of memory");
        return NULL;
    }
    view->stage = (struct stage){.canvas = canvas,
                                 .art = &view->art,
                                 .floor = view->floor,
                                 .scene = scene,
                                 .viewer = viewer};
    sprite_manager_start(&view->sprites, scene, &view->art);
    effects_start(&view->effects, scene);
    camera_start(&view->camera, scene, viewer);
    hud_start(&view->hud, scene, viewer);
    notices_start(&view->notices, scene, viewer);
    meter_start(&view->meter, scene, viewer);
    view->assets = assets;
    if (!sounds_start(&view->sounds, mixer, &view->camera, assets, problem) ||
        !art_load(&view->art, assets, scene, problem) ||
        !tiles_load(&view->tiles, scene->arena, problem)) {
        view_destroy(view);
        return NULL;
    }
    return view;
}

void view_destroy(struct view *view) {
    if (!view) {
        return;
    }
    sounds_stop(&view->sounds);
    meter_stop(&view->meter);
    notices_stop(&view->notices);
    hud_stop(&view->hud);
    camera_stop(&view->camera);
    effects_stop(&view->effects);
    sprite_manager_stop(&view->sprites);
    tiles_free(&view->tiles);
    art_free(&view->art);
    free(view->stage.canvas.pixels);
    free(view);
}

bool view_load_new_art(struct view *view, struct problem *problem) {
    notices_drop_errors(&view->notices);
    const bool heard = sounds_load_new(&view->sounds, view->assets, problem);
    return art_load_new(&view->art, view->assets, view->sounds.scene, problem) && heard;
}

void view_notify(struct view *view, bool is_error, const char *text) {
    notices_add(&view->notices, is_error, text);
}

void view_update(struct view *view, const struct view_controls *controls) {
    sprite_manager_update(&view->sprites);
    effects_update(&view->effects, &view->sprites);
    camera_update(&view->camera, controls->pointer);
    sounds_update(&view->sounds);
}

static void paint_world(struct view *view) {
    const struct stage *stage = &view->stage;
    image_fill(stage->canvas, (struct rect){0, 0, CANVAS_WIDTH, CANVAS_HEIGHT}, INK);
    lights_clear(&view->lights);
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
    figures_paint_foremost(&view->sprites, stage);
    effects_paint_sparks(&view->effects, stage);
}

static void paint_interface(struct view *view, const struct view_controls *controls) {
    const struct stage *stage = &view->stage;
    const struct match_record *match = &stage->scene->match;
    const bool over = match->phase == MATCH_OVER;
    if (controls->inspecting) {
        hud_paint_own(stage);
    } else {
        hud_paint(&view->hud, stage);
    }
    if (match->mode == MODE_RANGE && !controls->inspecting) {
        meter_paint(&view->meter, stage);
    }
    if (controls->wants_scores ||
        (over && stage->tick - match->phase_began > LAST_KILL_TICKS && !controls->paused)) {
        overlay_scoreboard(stage);
    } else if (controls->paused) {
        overlay_pause(stage, &controls->keys);
    } else if (!over && !controls->inspecting) {
        overlay_announcements(stage, &view->hud);
        if (stage->viewer != NO_PLAYER && stage->tick < HINT_TICKS) {
            overlay_controls(stage, &controls->keys);
        }
    }
    notices_paint(&view->notices, stage);
    if (stage->viewer != NO_PLAYER) {
        hud_paint_crosshair(
            &view->hud, stage,
            (struct point){floor_int(controls->pointer.x), floor_int(controls->pointer.y)});
    }
}

struct image view_paint(struct view *view, const struct view_controls *controls, float between) {
    view->stage.tick = rkt_tick(view->stage.scene->world);
    view->stage.between = between;
    view->stage.origin = camera_origin(&view->camera, &view->sprites, between);
    paint_world(view);
    paint_interface(view, controls);
    return view->stage.canvas;
}

rkt_vec view_to_world(const struct view *view, rkt_vec point) {
    return rkt_add(point, rkt_xy((float)view->stage.origin.x, (float)view->stage.origin.y));
}

void view_sound_pause(struct view *view) {
    sounds_announce(&view->sounds, SOUND_PAUSE);
}

const struct stage *view_stage(const struct view *view) {
    return &view->stage;
}
