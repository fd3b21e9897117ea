#include "camera.h"

#include "items.h"

enum {
    MOURNING_TICKS = 75,              /* it stays this long with a stranger who has died */
    LAP_TICKS = 60 * TICKS_PER_SECOND /* of its wandering, behind a lobby */
};

static const float FOLLOW_PER_TICK = 0.11F;
static const float ZOOM_PER_TICK = 0.06F;
static const float LEAN = 0.22F; /* of the aim's distance from the middle */
static const float OVERSCROLL_PIXELS = 20;
static const float SHAKE_PIXELS = 7;
static const float SHAKE_FADE_PER_TICK = 0.04F;
static const float SHAKE_RANGE = 340;
/* A build that is all explosions would never let the picture rest, so the viewers' own count for
 * less and less as they keep coming. */
static const float FRESH_BANGS = 1.5F;
static const float BANGS_KEPT_PER_TICK = 0.985F;
static const float KICK_PIXELS = 3;
static const float REJOIN_ZOOM = 1.8F; /* less than the widest, so that a split doesn't flicker */
static const float JUMP_PIXELS = 8;
static const float LAP_RADIUS = 90;
static const rkt_vec HALF_CANVAS = {CANVAS_WIDTH / 2.0F, CANVAS_HEIGHT / 2.0F};

/* The room that it would like round the outermost wizards, and the least that it ever leaves. */
static const rkt_vec ROOM = {130, 95};
static const rkt_vec LEAST_ROOM = {28, 36};
static const float VITALS_PIXELS = 56; /* and this much more below them, for the HUD */

/* At each of these a pixel of the world is a whole number of the picture's, so nothing shimmers. */
static const float CLOSE_ZOOMS[] = {1.0F / 2, 2.0F / 3, 1};
static const rkt_vec CLOSE_ROOM = {44, 52};

static void on_cue(const struct cue *cue, void *user) {
    struct camera *camera = user;
    const int sole = viewers_sole(camera->viewers);
    const rkt_id own = sole == NO_PLAYER ? 0 : camera->scene->match.players[sole].wizard;
    if (cue->type == CUE_BLAST) {
        const float nearness =
            max_float(0, 1 - rkt_length(camera_offset(camera, cue->position)) / SHAKE_RANGE);
        const float bang = nearness * (float)cue->amount / 64;
        if (viewers_are_with(camera->viewers, &camera->scene->match, cue->player)) {
            const float most = FRESH_BANGS / max_float(FRESH_BANGS, camera->friendly_bangs);
            camera->shake = max_float(camera->shake, min_float(camera->shake + bang, most * most));
            camera->friendly_bangs += bang;
        } else {
            camera->shake += bang;
        }
    } else if (cue->type == CUE_DAMAGE && cue->id == own) {
        camera->shake += 0.25F;
    } else if (cue->type == CUE_FIRE && cue->id == own) {
        camera->kick = rkt_scale(cue->direction, -KICK_PIXELS);
    }
    camera->shake = min_float(camera->shake, 1);
}

void camera_start(struct camera *camera, struct scene *scene, const struct viewers *viewers) {
    const rkt_vec middle = rkt_scale(arena_size(scene->arena), 0.5F);
    *camera = (struct camera){.scene = scene,
                              .viewers = viewers,
                              .followed = NO_PLAYER,
                              .eye = {middle, middle},
                              .zoom_from = 1,
                              .zoom = 1,
                              .strength = 1};
    scene_on_cue(scene, on_cue, camera);
}

void camera_stop(struct camera *camera) {
    scene_forget(camera->scene, camera);
}

void camera_forget(struct camera *camera) {
    camera->started = false;
    camera->shake = 0;
}

/* A viewer who will soon be back is waited for. Failing that, it follows whoever is leading. */
static int choose_followed(const struct camera *camera) {
    const struct match_record *match = &camera->scene->match;
    if (match_find_ticket(match, camera->chosen) != NO_PLAYER) {
        return match_find_ticket(match, camera->chosen);
    }
    for (int i = 0; i < camera->viewers->count; i++) {
        const struct player_record *viewer = &match->players[camera->viewers->players[i]];
        if (viewer->wizard || viewer->respawn_at) {
            return camera->viewers->players[i];
        }
    }
    if (camera->followed != NO_PLAYER &&
        (match->players[camera->followed].wizard ||
         rkt_tick(camera->scene->world) < camera->last_seen + MOURNING_TICKS)) {
        return camera->followed;
    }
    int order[MAX_PLAYERS];
    match_standings(match, order);
    for (int place = 0; place < match->player_count; place++) {
        if (match->players[order[place]].wizard) {
            return order[place];
        }
    }
    return camera->followed;
}

/* An arena that fits the screen sits in the middle of it. */
static float keep_in_arena(float middle, float half_picture, float arena) {
    const float slack = arena / 2 > half_picture ? arena / 2 - half_picture + OVERSCROLL_PIXELS : 0;
    return clamp_float(middle, arena / 2 - slack, arena / 2 + slack);
}

static void drift(const struct camera *camera, struct eye *eye, rkt_vec wanted, float zoom) {
    const rkt_vec arena = arena_size(camera->scene->arena);
    const rkt_vec allowed = {keep_in_arena(wanted.x, HALF_CANVAS.x * zoom, arena.x),
                             keep_in_arena(wanted.y, HALF_CANVAS.y * zoom, arena.y)};
    eye->to = rkt_lerp(eye->to, allowed, camera->started ? FOLLOW_PER_TICK : 1);
    eye->from = camera->started ? eye->from : eye->to;
}

/* Drifting takes time, and nobody may be off the screen meanwhile. A long way is a cut. */
static void keep_in_sight(struct eye *eye, rkt_box box, float zoom) {
    const rkt_vec reach = rkt_sub(rkt_scale(HALF_CANVAS, zoom), LEAST_ROOM);
    const rkt_vec before = eye->to;
    eye->to = rkt_box_nearest((rkt_box){rkt_sub(box.max, reach), rkt_add(box.min, reach)}, eye->to);
    eye->from = rkt_distance(before, eye->to) > JUMP_PIXELS ? eye->to : eye->from;
}

static void follow(struct camera *camera, struct eye *eye, rkt_id id, rkt_vec lean, float zoom) {
    if (id) {
        const rkt_vec position = rkt_position(camera->scene->world, id);
        drift(camera, eye, rkt_add(position, rkt_scale(lean, LEAN)), zoom);
        keep_in_sight(eye, (rkt_box){position, position}, zoom);
    }
}

static float zoom_to_fit(rkt_box box, rkt_vec room) {
    const rkt_vec half = rkt_add(rkt_scale(rkt_sub(box.max, box.min), 0.5F), room);
    return max_float(1, max_float(half.x / HALF_CANVAS.x, half.y / HALF_CANVAS.y));
}

/* What a dead player has been given to watch, such as their grave; or zero. */
static rkt_id watched_by(const struct camera *camera, int player) {
    const struct hud_item *waiting = items_waiting(&camera->scene->match, player);
    return waiting && rkt_exists(camera->scene->world, waiting->entity) ? waiting->entity : 0;
}

static rkt_id body_of(const struct camera *camera, int viewer) {
    const int player = camera->viewers->players[viewer];
    const rkt_id wizard = camera->scene->match.players[player].wizard;
    return wizard ? wizard : watched_by(camera, player);
}

/* What the viewers watch when none of them is alive. A friend who fights on is a better sight. */
static rkt_id watched_by_the_dead(const struct camera *camera) {
    const struct match_record *match = &camera->scene->match;
    if (camera->viewers->count == 0) {
        return 0;
    }
    const int first = camera->viewers->players[0];
    for (int i = 0; i < match->player_count; i++) {
        if (match->players[i].wizard &&
            (match_are_allies(match, first, i) || viewers_include(camera->viewers, i))) {
            return 0;
        }
    }
    return watched_by(camera, first);
}

static bool find_party(const struct camera *camera, rkt_box *box) {
    *box = (rkt_box){{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    bool anybody_alive = false;
    for (int i = 0; i < camera->viewers->count; i++) {
        const rkt_vec at = rkt_position(camera->scene->world, body_of(camera, i));
        anybody_alive |= camera->scene->match.players[camera->viewers->players[i]].wizard != 0;
        if (body_of(camera, i)) {
            *box = (rkt_box){{min_float(box->min.x, at.x), min_float(box->min.y, at.y)},
                             {max_float(box->max.x, at.x), max_float(box->max.y, at.y)}};
        }
    }
    return anybody_alive;
}

static void ease_zoom(struct camera *camera, float wanted) {
    camera->zoom += (wanted - camera->zoom) * (camera->started ? ZOOM_PER_TICK : 1);
    camera->zoom = camera->zoom < 1.002F ? 1 : camera->zoom;
}

static void frame_party(struct camera *camera, rkt_box party) {
    party.max.y += VITALS_PIXELS;
    const float least = zoom_to_fit(party, LEAST_ROOM);
    camera->followed = NO_PLAYER;
    camera->split = least > (camera->split ? REJOIN_ZOOM : WIDEST_ZOOM);
    const float whole_arena = zoom_to_fit((rkt_box){{0, 0}, arena_size(camera->scene->arena)},
                                          rkt_xy(0, VITALS_PIXELS / 2));
    ease_zoom(camera,
              min_float(zoom_to_fit(party, ROOM), clamp_float(whole_arena, least, WIDEST_ZOOM)));
    if (least > camera->zoom || !camera->started) {
        camera->zoom_from = camera->zoom = clamp_float(least, camera->zoom, WIDEST_ZOOM);
    }
    drift(camera, &camera->eye, rkt_box_centre(party), camera->zoom);
    keep_in_sight(&camera->eye, party, camera->zoom);
}

static void frame_one(struct camera *camera, rkt_vec lean) {
    camera->split = false;
    camera->followed = choose_followed(camera);
    const rkt_id wizard =
        camera->followed == NO_PLAYER ? 0 : camera->scene->match.players[camera->followed].wizard;
    camera->last_seen = wizard ? rkt_tick(camera->scene->world) : camera->last_seen;
    ease_zoom(camera, 1);
    const rkt_id watched = watched_by_the_dead(camera);
    if (watched) {
        drift(camera, &camera->eye, rkt_position(camera->scene->world, watched), camera->zoom);
    } else if (wizard && !viewers_include(camera->viewers, camera->followed)) {
        const rkt_vec aside = rkt_scale(lean, camera->viewers->count == 0 ? LEAN : 0);
        drift(camera, &camera->eye, rkt_add(rkt_position(camera->scene->world, wizard), aside),
              camera->zoom);
    } else {
        follow(camera, &camera->eye, wizard, lean, camera->zoom);
    }
}

/* With nobody to follow, it wanders slowly round the middle of the arena. */
static void wander(struct camera *camera) {
    const rkt_vec middle = rkt_scale(arena_size(camera->scene->arena), 0.5F);
    const float lap = (float)(rkt_tick(camera->scene->world) % LAP_TICKS) / LAP_TICKS;
    camera->split = false;
    camera->followed = NO_PLAYER;
    ease_zoom(camera, 1);
    drift(camera, &camera->eye, rkt_add(middle, rkt_polar(2 * RKT_PI * lap, LAP_RADIUS)),
          camera->zoom);
}

static void frame_close_up(struct camera *camera) {
    const struct close_up *close_up = &camera->close_up;
    rkt_vec reach = {0, 0};
    for (size_t i = 0; i < COUNT_OF(CLOSE_ZOOMS); i++) {
        camera->zoom_from = camera->zoom = CLOSE_ZOOMS[i];
        reach = rkt_sub(rkt_scale(HALF_CANVAS, camera->zoom), CLOSE_ROOM);
        if (fabsf(close_up->span.x) <= 2 * reach.x && fabsf(close_up->span.y) <= 2 * reach.y) {
            break;
        }
    }
    const rkt_vec middle = rkt_lerp(close_up->subject, close_up->other, 0.5F);
    drift(camera, &camera->eye, rkt_box_nearest(rkt_box_around(close_up->subject, reach), middle),
          camera->zoom);
}

void camera_update(struct camera *camera, rkt_vec lean, bool first_only) {
    camera->eye.from = camera->eye.to;
    camera->zoom_from = camera->zoom = first_only ? 1 : camera->zoom;
    for (int i = 0; i < camera->viewers->count; i++) {
        camera->own_eyes[i].from = camera->own_eyes[i].to;
        follow(camera, &camera->own_eyes[i], body_of(camera, i), rkt_xy(0, 0), 1);
    }
    rkt_box party;
    if (camera->is_close) {
        frame_close_up(camera);
    } else if (camera->scene->match.phase == MATCH_LOBBY) {
        wander(camera);
    } else if (camera->viewers->count > 1 && !first_only && find_party(camera, &party)) {
        frame_party(camera, party);
    } else {
        frame_one(camera, lean);
    }
    camera->started = true;

    /* Squared, so that small bangs barely stir it and big ones really do. */
    const float reach = SHAKE_PIXELS * camera->shake * camera->shake;
    const rkt_vec tremor = rkt_polar(random_float(&camera->random, -RKT_PI, RKT_PI), reach);
    camera->jolt = rkt_scale(rkt_add(camera->kick, tremor), camera->strength);
    camera->shake = max_float(0, camera->shake - SHAKE_FADE_PER_TICK);
    camera->friendly_bangs *= BANGS_KEPT_PER_TICK;
    camera->kick = rkt_scale(camera->kick, 0.7F);
}

/* Rounded separately, a moving camera and the wizard that it follows would disagree by a pixel now
 * and then, and the wizard would shiver. So a moving camera rounds as the wizard does. */
static struct pane pane_for(const struct camera *camera, struct eye eye, struct rect area,
                            const struct sprite *sprite, float between) {
    const rkt_vec half = {(float)area.width / 2, (float)area.height / 2};
    rkt_vec corner = rkt_sub(rkt_add(rkt_lerp(eye.from, eye.to, between), camera->jolt), half);
    if (sprite) {
        const rkt_vec wizard = sprite_position(sprite, between);
        const rkt_vec speed = rkt_sub(eye.to, eye.from);
        corner.x += fabsf(speed.x) > 0.5F ? (float)round_int(wizard.x) - wizard.x : 0;
        corner.y += fabsf(speed.y) > 0.5F ? (float)round_int(wizard.y) - wizard.y : 0;
    }
    return (struct pane){area, {round_int(corner.x), round_int(corner.y)}};
}

/* Side by side for two, and otherwise in quarters, of which a spare one shows the middle. */
static struct framing split_framing(const struct camera *camera,
                                    const struct sprite_manager *manager, float between) {
    const int viewers = camera->viewers->count;
    struct framing framing = {{WIDE_WIDTH, WIDE_HEIGHT}, .pane_count = viewers == 2 ? 2 : 4};
    for (int i = 0; i < framing.pane_count; i++) {
        const struct rect area = {i % 2 * CANVAS_WIDTH, i / 2 * CANVAS_HEIGHT, CANVAS_WIDTH,
                                  viewers == 2 ? WIDE_HEIGHT : CANVAS_HEIGHT};
        const struct sprite *sprite =
            i < viewers ? sprite_manager_find(manager, body_of(camera, i)) : NULL;
        framing.panes[i] = pane_for(camera, i < viewers ? camera->own_eyes[i] : camera->eye, area,
                                    sprite, between);
    }
    return framing;
}

struct framing camera_framing(const struct camera *camera, const struct sprite_manager *manager,
                              float between) {
    if (camera->split) {
        return split_framing(camera, manager, between);
    }
    const float zoom = camera->zoom_from + (camera->zoom - camera->zoom_from) * between;
    const struct point size = {2 * round_int(HALF_CANVAS.x * zoom),
                               2 * round_int(HALF_CANVAS.y * zoom)};
    const struct sprite *sprite =
        camera->followed == NO_PLAYER
            ? NULL
            : sprite_manager_find(manager, camera->scene->match.players[camera->followed].wizard);
    return (struct framing){
        size,
        {pane_for(camera, camera->eye, (struct rect){0, 0, size.x, size.y}, sprite, between)},
        1};
}

rkt_vec camera_offset(const struct camera *camera, rkt_vec position) {
    rkt_vec nearest = rkt_scale(rkt_sub(position, camera->eye.to), 1 / camera->zoom);
    for (int i = 0; camera->split && i < camera->viewers->count; i++) {
        const rkt_vec offset = rkt_sub(position, camera->own_eyes[i].to);
        nearest = rkt_length(offset) < rkt_length(nearest) ? offset : nearest;
    }
    return nearest;
}
