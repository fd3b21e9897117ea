/* Making the view, and keeping it up with the scene. view_paint.c paints it. */
#include <stdlib.h>

#include "assist.h"
#include "loading.h"
#include "view_state.h"

static const float PAD_LEAN_PIXELS = 130;
static const rkt_vec BACKDROP_LEAN = {-600, 0}; /* which puts the fight beside the title's menu */

struct view *view_create(struct scene *scene, struct mixer *mixer, const char *assets,
                         struct problem *problem) {
    struct view *view = calloc(1, sizeof *view);
    if (!view) {
        problem_set(problem, "out of memory");
        return NULL;
    }
    view->stage = (struct stage){.canvas = image_create(CANVAS_WIDTH, CANVAS_HEIGHT),
                                 .art = &view->art,
                                 .floor = view->floor,
                                 .scene = scene,
                                 .viewers = &view->viewers,
                                 .flashes = 1};
    view->wide_world = image_create(WIDE_WIDTH, WIDE_HEIGHT);
    view->wide_picture = image_create(WIDE_WIDTH, WIDE_HEIGHT);
    view->assets = assets;
    sprite_manager_start(&view->sprites, scene, &view->art);
    effects_start(&view->effects, scene);
    camera_start(&view->camera, scene, &view->viewers);
    hud_start(&view->hud, scene, &view->viewers);
    notices_start(&view->notices, scene, &view->viewers);
    meter_start(&view->meter, scene, &view->viewers);
    view->framing = camera_framing(&view->camera, &view->sprites, 1);

    const bool has_room =
        view->stage.canvas.pixels && view->wide_world.pixels && view->wide_picture.pixels;
    struct loading pictures = {
        .art = &view->art, .tiles = &view->tiles, .scene = scene, .assets = assets};
    loading_begin(&pictures);
    const bool heard = sounds_start(&view->sounds, mixer, &view->camera, assets, problem);
    if (!loading_finish(&pictures, problem) || !heard ||
        !(has_room || problem_set(problem, "out of memory"))) {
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
    free(view->wide_world.pixels);
    free(view->wide_picture.pixels);
    free(view);
}

void view_set_viewers(struct view *view, struct viewers viewers) {
    view->viewers = viewers;
}

void view_follow(struct view *view, uint32_t ticket) {
    view->camera.chosen = ticket;
}

void view_cut(struct view *view) {
    sprite_manager_forget(&view->sprites);
    effects_forget(&view->effects);
    hud_forget(&view->hud);
    notices_forget(&view->notices);
    meter_forget(&view->meter);
    camera_forget(&view->camera);
    view->is_cutting = true;
    mixer_hush(view->sounds.mixer);
}

void view_set_comfort(struct view *view, float shake, float flashes) {
    view->camera.strength = shake;
    view->stage.flashes = flashes;
}

bool view_load_new_art(struct view *view, struct problem *problem) {
    notices_drop_errors(&view->notices);
    const bool heard = sounds_load_new(&view->sounds, view->assets, problem);
    return art_load_new(&view->art, view->assets, view->sounds.scene, problem) && heard;
}

bool view_load_new_tiles(struct view *view, struct problem *problem) {
    struct tiles fresh = {0};
    const bool loaded = tiles_load(&fresh, view->stage.scene->arena, problem);
    tiles_free(loaded ? &view->tiles : &fresh);
    if (loaded) {
        view->tiles = fresh;
        notices_drop_errors(&view->notices);
    }
    return loaded;
}

void view_notify(struct view *view, bool is_error, const char *text) {
    notices_add(&view->notices, is_error, text);
}

void view_sound(struct view *view, enum sound_id id) {
    sounds_announce(&view->sounds, id);
}

static rkt_vec lean_of(const struct view *view, const struct view_controls *controls) {
    const struct scene *scene = view->stage.scene;
    const int sole = viewers_sole(&view->viewers);
    if (sole == NO_PLAYER) {
        return controls->dressing == DRESSED_AS_BACKDROP ? BACKDROP_LEAN : rkt_xy(0, 0);
    }
    return controls->uses_pad[0]
               ? rkt_polar(rkt_facing(scene->world, scene->match.players[sole].wizard),
                           PAD_LEAN_PIXELS)
               : rkt_sub(controls->pointer, rkt_xy(CANVAS_WIDTH / 2.0F, CANVAS_HEIGHT / 2.0F));
}

/* A client or a replay may be updated twice in a tick, or have jumped to one. Only a tick that has
 * really gone by makes smoke and sound. */
void view_update(struct view *view, const struct view_controls *controls) {
    const struct scene *scene = view->stage.scene;
    const uint32_t tick = rkt_tick(scene->world);
    view->sounds.muffled = controls->dressing == DRESSED_AS_BACKDROP;
    view->stage.cut_at = view->is_cutting ? tick : view->stage.cut_at;
    hud_update(&view->hud);
    sprite_manager_update(&view->sprites);
    camera_update(&view->camera, lean_of(view, controls),
                  controls->dressing == DRESSED_FOR_INSPECTOR);
    if (tick != view->updated_at && !view->is_cutting) {
        effects_update(&view->effects, &view->sprites);
        sounds_update(&view->sounds);
    }
    view->updated_at = tick;
    view->is_cutting = false;
}

float view_assist_aim(const struct view *view, int player, float aim) {
    return assist_aim(&view->sprites, player, aim);
}
