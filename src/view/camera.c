#include "camera.h"

enum {
    MOURNING_TICKS = 45 /* a spectator moves on this long before the respawn */
};

static const float FOLLOW_PER_TICK = 0.11F;
static const float LEAN = 0.22F; /* of the pointer's distance from the middle */
static const float OVERSCROLL_PIXELS = 20;
static const float SHAKE_PIXELS = 7;
static const float SHAKE_FADE_PER_TICK = 0.04F;
static const float SHAKE_RANGE = 340;
static const float KICK_PIXELS = 3;
static const rkt_vec HALF_CANVAS = {CANVAS_WIDTH / 2.0F, CANVAS_HEIGHT / 2.0F};

static void on_cue(const struct cue *cue, void *user) {
    struct camera *camera = user;
    const rkt_id own =
        camera->viewer == NO_PLAYER ? 0 : camera->scene->match.players[camera->viewer].wizard;
    if (cue->type == CUE_BLAST) {
        const float nearness =
            max_float(0, 1 - rkt_distance(cue->position, camera->to) / SHAKE_RANGE);
        camera->shake += nearness * (float)cue->amount / 64;
    } else if (cue->type == CUE_DAMAGE && cue->id == own) {
        camera->shake += 0.25F;
    } else if (cue->type == CUE_FIRE && cue->id == own) {
        camera->kick = rkt_scale(cue->direction, -KICK_PIXELS);
    }
    camera->shake = min_float(camera->shake, 1);
}

void camera_start(struct camera *camera, struct scene *scene, int viewer) {
    const rkt_vec middle = rkt_scale(arena_size(scene->arena), 0.5F);
    *camera = (struct camera){
        .scene = scene, .viewer = viewer, .followed = NO_PLAYER, .from = middle, .to = middle};
    scene_on_cue(scene, on_cue, camera);
}

void camera_stop(struct camera *camera) {
    scene_forget(camera->scene, camera);
}

static int choose_followed(const struct camera *camera) {
    const struct match_record *match = &camera->scene->match;
    if (camera->viewer != NO_PLAYER) {
        return camera->viewer;
    }
    if (camera->followed != NO_PLAYER) {
        const struct player_record *player = &match->players[camera->followed];
        if (player->wizard ||
            rkt_tick(camera->scene->world) + MOURNING_TICKS < player->respawn_at) {
            return camera->followed;
        }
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
static float keep_in_arena(float middle, float half_canvas, float arena) {
    const float slack = arena / 2 > half_canvas ? arena / 2 - half_canvas + OVERSCROLL_PIXELS : 0;
    return clamp_float(middle, arena / 2 - slack, arena / 2 + slack);
}

static void follow(struct camera *camera, rkt_id wizard, rkt_vec pointer, float eagerness) {
    const rkt_vec arena = arena_size(camera->scene->arena);
    const float lean = camera->viewer == NO_PLAYER ? 0 : LEAN;
    const rkt_vec wanted = rkt_add(rkt_position(camera->scene->world, wizard),
                                   rkt_scale(rkt_sub(pointer, HALF_CANVAS), lean));
    const rkt_vec allowed = {keep_in_arena(wanted.x, HALF_CANVAS.x, arena.x),
                             keep_in_arena(wanted.y, HALF_CANVAS.y, arena.y)};
    camera->to = rkt_lerp(camera->to, allowed, eagerness);
}

void camera_update(struct camera *camera, rkt_vec pointer) {
    const bool first = camera->followed == NO_PLAYER;
    camera->from = camera->to;
    camera->followed = choose_followed(camera);
    if (camera->followed != NO_PLAYER && camera->scene->match.players[camera->followed].wizard) {
        follow(camera, camera->scene->match.players[camera->followed].wizard, pointer,
               first ? 1 : FOLLOW_PER_TICK);
        camera->from = first ? camera->to : camera->from;
    }

    /* Squared, so that small bangs barely stir it and big ones really do. */
    const float reach = SHAKE_PIXELS * camera->shake * camera->shake;
    camera->jolt =
        rkt_add(camera->kick, rkt_polar(random_float(&camera->random, -RKT_PI, RKT_PI), reach));
    camera->shake = max_float(0, camera->shake - SHAKE_FADE_PER_TICK);
    camera->kick = rkt_scale(camera->kick, 0.7F);
}

struct point camera_origin(const struct camera *camera, const struct sprite_manager *manager,
                           float between) {
    rkt_vec corner =
        rkt_sub(rkt_add(rkt_lerp(camera->from, camera->to, between), camera->jolt), HALF_CANVAS);

    /* Rounded separately, a moving camera and the wizard that it follows would disagree by a pixel
     * now and then, and the wizard would shiver. So a moving camera rounds as the wizard does. */
    const struct sprite *sprite =
        camera->followed == NO_PLAYER
            ? NULL
            : sprite_manager_find(manager, camera->scene->match.players[camera->followed].wizard);
    if (sprite) {
        const rkt_vec wizard = sprite_position(sprite, between);
        const rkt_vec speed = rkt_sub(camera->to, camera->from);
        corner.x += fabsf(speed.x) > 0.5F ? (float)round_int(wizard.x) - wizard.x : 0;
        corner.y += fabsf(speed.y) > 0.5F ? (float)round_int(wizard.y) - wizard.y : 0;
    }
    return (struct point){round_int(corner.x), round_int(corner.y)};
}
