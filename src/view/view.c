#include "view.h"

#include <stdlib.h>
#include <string.h>

#include "art.h"
#include "banners.h"
#include "cards.h"
#include "clearing.h"
#include "hud.h"
#include "meter.h"
#include "notices.h"
#include "results.h"
#include "sprite_manager.h"
#include "world_painter.h"

enum {
    SIGHT_MARGIN = 8 /* a figure whose middle is this far off the screen can still be seen */
};

static const float GAMEPAD_LEAN_PIXELS = 130;
static const rkt_vec BACKDROP_LEAN = {-600, 0}; /* which puts the fight beside the title's menu */

static const float ASSIST_RANGE_PIXELS = 280;
static const float ASSIST_CONE_RADIANS = 0.2F; /* to either side */
static const float ASSIST_PULL = 0.7F;         /* of the way there, fading to none at the rim */

/* Usually everything is painted on the canvas. When the camera zooms, the world goes on a
 * sheet of its own, and the canvas is a see-through layer that is laid over that at the end. */
struct view {
    struct stage stage;
    struct view *owner; /* of the art, the tiles and the sheets: itself, unless they are borrowed */
    const char *assets;
    struct viewers viewers;
    bool is_cutting;
    bool has_new_tiles;
    bool is_in_lobby;
    uint32_t match_number;
    uint32_t updated_at; /* the tick */

    struct art art;
    struct tiles tiles;
    struct framing framing;
    struct image wide_world, wide_picture;
    struct point world_size; /* in the latest picture, whichever view painted it */
    struct world_painter painter;

    struct sprite_manager sprites;
    struct clearing clearing;
    struct effects effects;
    struct camera camera;
    struct hud hud;
    struct notices notices;
    struct meter meter;
    struct sounds sounds;
};

/* ---- Making the view, and keeping it up with the scene ---- */

/* Once it has its owner and its canvas. */
static void start_listening(struct view *view, struct scene *scene) {
    view->stage = (struct stage){.canvas = view->owner->stage.canvas,
                                 .art = &view->owner->art,
                                 .floor = view->painter.floor,
                                 .scene = scene,
                                 .clearing = &view->clearing,
                                 .viewers = &view->viewers,
                                 .flashes = 1};
    view->painter.tiles = &view->owner->tiles;
    view->painter.sprites = &view->sprites;
    view->painter.effects = &view->effects;
    sprite_manager_start(&view->sprites, scene, view->stage.art);
    effects_start(&view->effects, scene, &view->viewers);
    camera_start(&view->camera, scene, &view->viewers);
    hud_start(&view->hud, scene, &view->viewers);
    notices_start(&view->notices, scene, &view->viewers);
    meter_start(&view->meter, scene, &view->viewers);
    view->framing = camera_framing(&view->camera, &view->sprites, 1);
    view->world_size = view->framing.size;
}

struct view *view_create(struct scene *scene, struct mixer *mixer, const char *assets,
                         struct problem *problem) {
    struct view *view = calloc(1, sizeof *view);
    if (!view) {
        problem_set(problem, "out of memory");
        return NULL;
    }
    view->owner = view;
    view->stage.canvas = image_create(CANVAS_WIDTH, CANVAS_HEIGHT);
    view->wide_world = image_create(WIDE_WIDTH, WIDE_HEIGHT);
    view->wide_picture = image_create(WIDE_WIDTH, WIDE_HEIGHT);
    view->clearing.bare = image_create(CANVAS_WIDTH, CANVAS_HEIGHT);
    view->assets = assets;
    start_listening(view, scene);

    const bool has_room = view->stage.canvas.pixels && view->wide_world.pixels &&
                          view->wide_picture.pixels && view->clearing.bare.pixels;
    if (!sounds_start(&view->sounds, mixer, &view->camera, assets, problem) ||
        !art_load(&view->art, assets, scene, problem) ||
        !tiles_load(&view->tiles, scene->arena, problem) ||
        !(has_room || problem_set(problem, "out of memory"))) {
        view_destroy(view);
        return NULL;
    }
    return view;
}

struct view *view_create_beside(struct view *lender, struct scene *scene) {
    struct view *view = calloc(1, sizeof *view);
    if (view) {
        view->owner = lender;
        view->is_cutting = true;
        start_listening(view, scene);
        sounds_start_beside(&view->sounds, &lender->sounds, &view->camera);
        view_set_comfort(view, lender->camera.strength, lender->stage.flashes);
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
    free(view->owner == view ? view->stage.canvas.pixels : NULL);
    free(view->wide_world.pixels);
    free(view->wide_picture.pixels);
    free(view->clearing.bare.pixels);
    free(view->clearing.action.items);
    figures_free(&view->painter.figures);
    free(view);
}

void view_set_viewers(struct view *view, struct viewers viewers) {
    view->viewers = viewers;
}

void view_follow(struct view *view, uint32_t ticket) {
    view->camera.chosen = ticket;
}

void view_close_in(struct view *view, struct close_up close_up) {
    view->camera.is_close = true;
    view->camera.close_up = close_up;
}

void view_cut(struct view *view) {
    sprite_manager_forget(&view->sprites);
    effects_forget(&view->effects);
    hud_forget(&view->hud);
    notices_forget(&view->notices);
    meter_forget(&view->meter);
    camera_forget(&view->camera);
    view->is_cutting = true;
    view->painter.entered_at = 0;
    mixer_stop_sounds(view->sounds.mixer);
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
        view->has_new_tiles = true;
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
        return controls->overlay == OVERLAY_BACKDROP ? BACKDROP_LEAN : rkt_xy(0, 0);
    }
    return controls->aims_with_stick[0]
               ? rkt_polar(rkt_facing(scene->world, scene->match.players[sole].wizard),
                           GAMEPAD_LEAN_PIXELS)
               : rkt_sub(controls->pointer, rkt_xy(CANVAS_WIDTH / 2.0F, CANVAS_HEIGHT / 2.0F));
}

/* Nothing of the old room may linger in the new one, and the camera mustn't glide across it. In
 * practice a new arena is usually the same one, just edited, and so isn't made a fuss of. */
static void enter_arena(struct view *view) {
    const struct scene *scene = view->stage.scene;
    effects_forget(&view->effects);
    sprite_manager_forget_deaths(&view->sprites);
    if (!scene->match.mode.is_practice && !view->is_cutting) {
        camera_forget(&view->camera);
        view->painter.entered_at = rkt_tick(scene->world);
    }
}

/* A lobby shows the arena swept clean, and a match doesn't begin where its camera left off. */
static void watch_for_lobby(struct view *view) {
    const bool is_in_lobby = view->stage.scene->match.phase == MATCH_LOBBY;
    if (is_in_lobby != view->is_in_lobby) {
        effects_forget(&view->effects);
        sprite_manager_forget_deaths(&view->sprites);
        hud_forget(&view->hud);
        camera_forget(&view->camera);
    }
    view->is_in_lobby = is_in_lobby;
}

static void tell_once(struct view *view, struct problem *problem) {
    if (problem->text[0]) {
        view_notify(view, true, problem->text);
        problem->text[0] = '\0';
    }
}

/* A client or a replay may be updated twice in a tick, or have jumped to one. Only a tick that has
 * really gone by makes smoke and sound. */
void view_update(struct view *view, const struct view_controls *controls) {
    const struct scene *scene = view->stage.scene;
    const uint32_t tick = rkt_tick(scene->world);
    view->sounds.muffled = controls->overlay == OVERLAY_BACKDROP;
    if (view->is_cutting || view->has_new_tiles || view->match_number != scene->match.number) {
        view->stage.cut_at = tick;
    }
    if (view->has_new_tiles) {
        enter_arena(view);
    }
    watch_for_lobby(view);
    view->has_new_tiles = false;
    view->match_number = scene->match.number;
    tell_once(view, &view->art.late_problem);
    tell_once(view, &view->sounds.mixer->late_problem);
    hud_update(&view->hud);
    sprite_manager_update(&view->sprites);
    camera_update(&view->camera, lean_of(view, controls), controls->overlay == OVERLAY_INSPECTOR);
    if (tick != view->updated_at && !view->is_cutting) {
        effects_update(&view->effects, &view->sprites);
        if (view->owner == view) { /* or the verdict would be announced twice */
            sounds_update(&view->sounds);
        }
    }
    view->updated_at = tick;
    view->is_cutting = false;
}

static bool is_foe(const struct match_record *match, const struct look *look, int player) {
    return look && look->max_health > 0 && !look->damaged_sprite &&
           !match_are_allies(match, look->player, player);
}

float view_assist_aim(const struct view *view, int player, float aim) {
    const struct sprite_manager *manager = &view->sprites;
    const struct scene *scene = manager->scene;
    const rkt_vec from = rkt_position(scene->world, scene->match.players[player].wizard);
    float least = ASSIST_CONE_RADIANS;
    for (size_t i = 0; i < manager->sprites.count; i++) {
        const struct sprite *sprite = &manager->sprites.items[i];
        if (is_foe(&scene->match, look_of(scene->world, sprite->id), player) &&
            rkt_distance(from, sprite->to) < ASSIST_RANGE_PIXELS) {
            const float turn = rkt_turn_between(aim, rkt_angle(rkt_sub(sprite->to, from)));
            if (fabsf(turn) < fabsf(least) &&
                terrain_is_clear(&scene->arena->terrain, from, sprite->to, 1)) {
                least = turn;
            }
        }
    }
    const float off = least / ASSIST_CONE_RADIANS;
    return aim + least * ASSIST_PULL * (1 - off * off);
}

/* ---- Painting a frame: the world, and then what is over it ---- */

/* Returns where the notices are to go, as notices_paint takes it. */
static int paint_interface(struct view *view, const struct view_controls *controls) {
    const struct stage *stage = &view->stage;
    const struct match_record *match = &stage->scene->match;
    const bool over = match->phase == MATCH_OVER;
    const int top_bar_end = hud_paint(&view->hud, stage);
    if (match->mode.is_practice) {
        meter_paint(&view->meter, stage);
    }
    if (controls->wants_scores ||
        (over && stage->tick - match->phase_began > RESULTS_DELAY_TICKS)) {
        return results_paint(stage, controls->footnote.text, controls->wants_scores,
                             match_find_ticket(match, view->camera.chosen));
    }
    if (!over) {
        cards_paint(stage, controls->cursors, controls->can_choose);
        banners_paint(stage, &view->hud);
        if (!notices_describe_an_item(&view->notices, stage)) { /* they would be in one place */
            hud_paint_hints(stage, &controls->hints, top_bar_end);
        }
    }
    return 0;
}

static bool is_zoomed(const struct view *view) {
    return view->owner->world_size.x != CANVAS_WIDTH;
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

/* Adds what the HUD must clear for, of all that has just been painted in that pane. */
static void list_action(struct view *view, const struct stage *stage, struct rect pane) {
    const struct point size = view->framing.size;
    for (enum depth depth = 0; depth < DEPTH_COUNT; depth++) {
        for (size_t i = 0; i < view->painter.figures.at[depth].count; i++) {
            const struct placed *each = &view->painter.figures.at[depth].items[i];
            const struct point spot = {(pane.x + each->at.x) * CANVAS_WIDTH / size.x,
                                       (pane.y + each->at.y) * CANVAS_HEIGHT / size.y};
            if (figure_matters(stage, each, depth) && stage_shows(stage, each->at, SIGHT_MARGIN)) {
                (void)ARRAY_PUSH(&view->clearing.action, spot);
                view->clearing.has_danger |= depth != DEPTH_OWN;
            }
        }
    }
}

static void paint_over_world(struct view *view, const struct view_controls *controls) {
    const struct stage *stage = &view->stage;
    const bool has_hud = controls->overlay == OVERLAY_PLAY && !view->is_in_lobby;
    if (has_hud) {
        hud_paint_pain(&view->hud, stage);
    }
    memcpy(view->clearing.bare.pixels, stage->canvas.pixels,
           sizeof(uint32_t) * CANVAS_WIDTH * CANVAS_HEIGHT);

    int clear_from = 0;
    if (has_hud) {
        clear_from = paint_interface(view, controls);
    } else if (controls->overlay == OVERLAY_INSPECTOR) {
        vitals_paint(stage);
    }
    notices_paint(&view->notices, stage, clear_from);
    for (int i = 0; i < view->viewers.count; i++) {
        if (has_hud && stage->scene->match.phase != MATCH_OVER && !controls->aims_with_stick[i]) {
            hud_paint_crosshair(&view->hud, stage, view->viewers.players[i],
                                point_at(controls->pointer));
        }
    }
}

void view_paint(struct view *view, const struct view_controls *controls, float between) {
    struct stage *stage = &view->stage;
    view->framing = camera_framing(&view->camera, &view->sprites, between);
    view->owner->world_size = view->framing.size;
    stage->tick = rkt_tick(stage->scene->world);
    stage->between = between;
    stage->has_number_keys = view->viewers.count > 0 && !controls->aims_with_stick[0];
    stage->origin = view->framing.panes[0].origin;
    for (int i = 0; i < view->viewers.count; i++) {
        stage->viewer_spots[i] = spot_of(view, i);
    }
    view->clearing.action.count = 0;
    view->clearing.has_danger = false;
    for (int i = 0; i < view->framing.pane_count; i++) {
        struct stage pane = *stage;
        pane.origin = view->framing.panes[i].origin;
        pane.canvas = is_zoomed(view)
                          ? image_part(view->owner->wide_world, view->framing.panes[i].area)
                          : stage->canvas;
        world_painter_paint(&view->painter, &pane, controls);
        list_action(view, &pane, view->framing.panes[i].area);
        if (view->framing.pane_count > 1) {
            image_outline(pane.canvas, (struct rect){0, 0, pane.canvas.width, pane.canvas.height},
                          SILVER);
        }
    }
    if (is_zoomed(view)) {
        memset(stage->canvas.pixels, 0, sizeof(uint32_t) * CANVAS_WIDTH * CANVAS_HEIGHT);
    }
    if (view->owner == view) { /* a borrower paints only the world */
        paint_over_world(view, controls);
    }
}

void view_forget_notices(struct view *view) {
    notices_forget(&view->notices);
}

void view_raise_notices(struct view *view) {
    view->stage.tick = rkt_tick(view->stage.scene->world);
    notices_paint(&view->notices, &view->stage, 0);
}

const struct stage *view_stage(const struct view *view) {
    return &view->stage;
}

struct image view_picture(struct view *view) {
    if (!is_zoomed(view)) {
        return view->stage.canvas;
    }
    const struct point size = view->world_size;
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
