#include "foreseen_shots.h"

#include <stdlib.h>

#include "shots.h"

enum {
    SAME_VOLLEY_TICKS = 6, /* the server may fire this much sooner or later than we foresaw */
    LONGEST_WAIT_TICKS = 2 * TICKS_PER_SECOND,
    FADE_TICKS = 8
};
static const float LEADING_PACE = 0.75F;   /* of full speed, while it is ahead of the real one */
static const float DRIFT_PER_TICK = 0.12F; /* of the way to the real one's line */
static const float MERGED_PIXELS = 0.5F;
static const float TELEPORT_PIXELS = 96; /* a real one that is further off its line has jumped */
static const float LOOKOUT_PIXELS = 512;
static const float BIRTHPLACE_PIXELS = 12; /* a parent may move this far in a child's first tick */
static const float SAME_SHOT_RADIANS = 0.6F;
static const float SAME_BEAM_RADIANS = 0.03F;
static const float SAME_BEAM_PIXELS = 8;

static rkt_world *world_of(const struct foreseen_shots *shots) {
    return shots->mirror->scene.world;
}

static float angle_between(rkt_vec a, rkt_vec b) {
    return fabsf(rkt_turn_between(rkt_angle(a), rkt_angle(b)));
}

static void add(struct foreseen_shots *shots, struct foreseen_shot shot) {
    shot.shown.ticket = shots->ticket;
    shot.shown.from = shot.shown.to;
    shot.shown.born = rkt_tick(world_of(shots));
    if (shots->count < MAX_FORESEEN_SHOTS) {
        shots->all[shots->count++] = shot;
    }
}

void foreseen_shots_start(struct foreseen_shots *shots, struct mirror *mirror, uint32_t ticket) {
    shots->mirror = mirror;
    shots->ticket = ticket;
    shots->seen_serial = mirror->snapshot.newest_serial;
    shots->arena_number = mirror->scene.match.arena_number;
}

void foreseen_shots_free(struct foreseen_shots *shots) {
    if (shots->mirror) {
        scene_drop_stand_ins(&shots->mirror->scene, shots->ticket);
    }
    free(shots->bodies.items);
}

/* ---- What is in the way ---- */

static void list_bodies(struct foreseen_shots *shots) {
    const struct mirror *mirror = shots->mirror;
    const int player = match_find_ticket(&mirror->scene.match, shots->ticket);
    shots->bodies.count = 0;
    for (size_t i = 0; i < mirror->snapshot.entities.count; i++) {
        const struct snapshot_entity *entity = &mirror->snapshot.entities.items[i];
        const int layer = entity->words[WORD_LAYER];
        const bool is_body = layer == RKT_WIZARD || layer == RKT_MONSTER || layer == RKT_PROP;
        if (is_body && !entity->gone && entity->look &&
            !match_are_allies(&mirror->scene.match, player, entity->look->player)) {
            (void)ARRAY_PUSH(&shots->bodies, rkt_bounds(mirror->scene.world, entity->id));
        }
    }
}

/* How many pixels it could go along its velocity, up to `most`. */
static float room_ahead(const struct foreseen_shots *shots, const struct foreseen_shot *shot,
                        float most) {
    const rkt_vec way = rkt_scale(rkt_unit(shot->shown.velocity), most);
    const float core = min_float(shot->size, WALL_CORE_PIXELS) / 2;
    rkt_touch touch;
    float share = terrain_sweep(&shots->mirror->arena.terrain,
                                rkt_box_around(shot->shown.to, rkt_xy(core, core)), way, &touch)
                      ? touch.time
                      : 1;
    const rkt_box box = rkt_box_around(shot->shown.to, rkt_xy(shot->size / 2, shot->size / 2));
    for (size_t i = 0; !shot->pierces && i < shots->bodies.count; i++) {
        if (rkt_box_sweep(box, way, shots->bodies.items[i], &touch)) {
            share = min_float(share, touch.time);
        }
    }
    return share * most;
}

/* ---- Firing ---- */

/* A beam is over at once, so it needs no stand-in: it is an effect, as the server's is. */
static rkt_vec show_beam(struct foreseen_shots *shots, const struct cue *flash,
                         const struct forecast *forecast) {
    const struct foreseen_shot ray = {
        .shown = {.to = flash->position, .velocity = flash->direction}, .size = WALL_GAP};
    list_bodies(shots);
    const float length = max_float(1, room_ahead(shots, &ray, (float)forecast->range));
    const struct cue beam = {.type = CUE_EFFECT,
                             .name = forecast->beam,
                             .position = flash->position,
                             .direction = rkt_scale(flash->direction, length),
                             .player = flash->player,
                             .glow = forecast->glow};
    scene_send_cue(&shots->mirror->scene, &beam);
    return beam.direction;
}

void foreseen_shots_fire(struct foreseen_shots *shots, const struct cue *flash, uint32_t tick,
                         const struct forecast *forecast) {
    scene_send_cue(&shots->mirror->scene, flash);
    shots->flashes[shots->flash_count++ % REMEMBERED_FLASHES] = (struct flash){
        tick, forecast->beam, forecast->beam ? show_beam(shots, flash, forecast) : rkt_xy(0, 0)};

    const float speed = (float)forecast->speed;
    const struct look look = {.figure = FIGURE_FLYING,
                              .sprite = forecast->sprite,
                              .trail = forecast->trail,
                              .glow = forecast->glow,
                              .tint = forecast->tint,
                              .player = flash->player,
                              .is_shot = true};
    for (int i = 0; i < forecast->count && speed > 0; i++) {
        const float angle = rkt_angle(flash->direction) + forecast->turn +
                            shots_fan_angle(i, forecast->count, forecast->spread);
        add(shots,
            (struct foreseen_shot){
                .shown = {.look = look, .to = flash->position, .velocity = rkt_polar(angle, speed)},
                .fired_at = tick,
                .range = (float)forecast->range / speed * TICKS_PER_SECOND,
                .size = (float)forecast->size,
                .pierces = forecast->pierces});
    }
}

/* ---- Flying ---- */

/* Moves it on, when it is `lead` ticks of flight ahead of the real one. With little room it slows
 * so that room and lead run out together. */
static void fly_ahead(const struct foreseen_shots *shots, struct foreseen_shot *shot, float lead) {
    const rkt_vec step = rkt_scale(shot->shown.velocity, SECONDS_PER_TICK);
    const float stride = rkt_length(step);
    if (stride == 0) {
        return;
    }
    const float lookout = min_float((2 * lead + 1) * stride, LOOKOUT_PIXELS);
    const float room =
        clamp_float(shot->range - shot->flown, 0, room_ahead(shots, shot, lookout) / stride);
    const float braked = lead > 0 ? min_float(LEADING_PACE, room / (room + lead / 2)) : 0;
    const float keeping_up = shot->stage == SHOT_LEADING ? 1 - lead : min_float(1 - lead, room);
    const float pace = max_float(braked, keeping_up);
    shot->flown += pace;
    shot->shown.to = rkt_add(shot->shown.to, rkt_scale(step, pace));
}

/* False once the real one can be shown where it is. */
static bool lead_the_real(const struct foreseen_shots *shots, struct foreseen_shot *shot) {
    const rkt_vec gap = rkt_sub(shot->shown.to, rkt_position(world_of(shots), shot->shown.real));
    shot->shown.velocity = rkt_velocity(world_of(shots), shot->shown.real);
    const rkt_vec step = rkt_scale(shot->shown.velocity, SECONDS_PER_TICK);
    const float along = rkt_dot(gap, step);
    const float lead = along > 0 ? along / rkt_dot(step, step) : 0;
    const rkt_vec aside = rkt_sub(gap, rkt_scale(step, lead));
    fly_ahead(shots, shot, lead);
    shot->shown.to = rkt_sub(shot->shown.to, rkt_scale(aside, DRIFT_PER_TICK));
    return rkt_length(gap) > MERGED_PIXELS && rkt_length(aside) < TELEPORT_PIXELS;
}

/* False once it has faded away. */
static bool fly_alone(const struct foreseen_shots *shots, struct foreseen_shot *shot) {
    const float real_age = (float)((int64_t)shots->mirror->snapshot.tick - shot->fired_at);
    if (real_age > SAME_VOLLEY_TICKS || ++shot->age > LONGEST_WAIT_TICKS) {
        shot->stage = SHOT_FADING;
    }
    fly_ahead(shots, shot, max_float(0, shot->flown - real_age));
    shot->shown.fade += shot->stage == SHOT_FADING ? 1.0F / FADE_TICKS : 0;
    return shot->shown.fade < 1;
}

void foreseen_shots_fly(struct foreseen_shots *shots) {
    if (shots->count > 0) {
        list_bodies(shots);
    }
    int kept = 0;
    for (int i = 0; i < shots->count; i++) {
        struct foreseen_shot *shot = &shots->all[i];
        shot->shown.from = shot->shown.to;
        if (shot->stage == SHOT_LEADING ? lead_the_real(shots, shot) : fly_alone(shots, shot)) {
            shots->all[kept++] = *shot;
        }
    }
    shots->count = kept;
}

/* ---- Hearing the server's volley ---- */

/* The one that we showed for the nearest tick to this frame's, or NULL. */
static struct flash *flash_for_now(struct foreseen_shots *shots) {
    struct flash *nearest = NULL;
    long long least = SAME_VOLLEY_TICKS + 1;
    for (int i = 0; i < REMEMBERED_FLASHES; i++) {
        struct flash *flash = &shots->flashes[i];
        const long long apart = llabs((long long)flash->tick - shots->mirror->snapshot.tick);
        if (flash->tick && apart < least) {
            nearest = flash;
            least = apart;
        }
    }
    return nearest;
}

/* One that we didn't foresee, such as an echo, still flashes where the wizard is seen. */
static void hear_fire(struct foreseen_shots *shots, struct shooter shooter, struct cue cue) {
    struct flash *flash = flash_for_now(shots);
    shots->fired = cue;
    shots->fired_tick = shots->mirror->snapshot.tick;
    shots->answered = flash ? *flash : (struct flash){.tick = 0};
    if (!flash) {
        cue.position = shooter.shown_at;
        scene_send_cue(&shots->mirror->scene, &cue);
        return;
    }
    for (int i = 0; i < shots->count; i++) {
        if (shots->all[i].stage == SHOT_AWAITED && shots->all[i].fired_at == flash->tick) {
            shots->all[i].stage = SHOT_ANSWERED;
        }
    }
    flash->tick = 0;
}

/* Of a beam that we foresaw, only what goes beyond ours is left to show. */
static void hear_beam(struct foreseen_shots *shots, struct shooter shooter, struct cue cue) {
    const rkt_vec end = rkt_add(cue.position, cue.direction);
    const rkt_vec ours = shots->answered.beam_span;
    if (cue.name == shots->answered.beam &&
        angle_between(ours, cue.direction) < SAME_BEAM_RADIANS) {
        shots->answered.beam = 0;
        if (rkt_length(cue.direction) < rkt_length(ours) + SAME_BEAM_PIXELS) {
            return;
        }
        cue.position = rkt_add(cue.position, ours);
    } else {
        cue.position = shooter.shown_at;
    }
    cue.direction = rkt_sub(end, cue.position);
    scene_send_cue(&shots->mirror->scene, &cue);
}

static bool is_beam_from_muzzle(const struct foreseen_shots *shots, const struct cue *cue) {
    return cue->type == CUE_EFFECT && cue->name && rkt_length(cue->direction) > 0 &&
           shots->fired_tick == shots->mirror->snapshot.tick &&
           cue->player == shots->fired.player &&
           rkt_distance(cue->position, shots->fired.position) < 1;
}

bool foreseen_shots_is_news(struct foreseen_shots *shots, struct shooter shooter,
                            const struct cue *cue) {
    if (shooter.id && cue->type == CUE_FIRE && cue->id == shooter.id) {
        hear_fire(shots, shooter, *cue);
        return false;
    }
    if (shooter.id && is_beam_from_muzzle(shots, cue)) {
        hear_beam(shots, shooter, *cue);
        return false;
    }
    return true;
}

/* ---- Pairing stand-ins with the server's shots ---- */

/* Whether it is a shot of ours that flies, and has no stand-in. */
static bool needs_stand_in(const struct foreseen_shots *shots, struct shooter shooter,
                           const struct snapshot_entity *entity) {
    const struct look *look = entity->look;
    bool needs = !entity->gone && look && look->is_shot && look->player == shooter.player &&
                 look->figure == FIGURE_FLYING && look->sprite &&
                 rkt_length(rkt_velocity(world_of(shots), entity->id)) > 0;
    for (int i = 0; needs && i < shots->count; i++) {
        needs = shots->all[i].shown.real != entity->id;
    }
    return needs;
}

/* The newcomer from the muzzle whose heading is most like its own, if possible of its own sort. */
static rkt_id find_real(const struct foreseen_shots *shots, struct shooter shooter,
                        const struct shot_stand_in *shown, size_t first_new) {
    const struct snapshot *snapshot = &shots->mirror->snapshot;
    rkt_id best = 0;
    float least = INFINITY;
    for (size_t i = first_new; i < snapshot->entities.count; i++) {
        const struct snapshot_entity *entity = &snapshot->entities.items[i];
        if (!needs_stand_in(shots, shooter, entity) ||
            rkt_distance(rkt_position(world_of(shots), entity->id), shots->fired.position) >
                BIRTHPLACE_PIXELS) {
            continue;
        }
        const float off = angle_between(shown->velocity, rkt_velocity(world_of(shots), entity->id));
        const float unlikeness = off + (entity->look->sprite == shown->look.sprite ? 0 : RKT_PI);
        if (off < SAME_SHOT_RADIANS && unlikeness < least) {
            best = entity->id;
            least = unlikeness;
        }
    }
    return best;
}

/* A shot that nobody foresaw, such as a fork or a charged one, is born where its parent really
 * was. If that parent is shown elsewhere, it has to be seen to come from there, unless it will hit
 * something before it could get so far. */
static void start_from_parent(struct foreseen_shots *shots, struct shooter shooter,
                              const struct snapshot_entity *child) {
    const rkt_world *world = world_of(shots);
    const rkt_vec born_at = rkt_position(world, child->id);
    float least = shooter.id ? rkt_distance(born_at, rkt_position(world, shooter.id)) : INFINITY;
    rkt_vec start = shooter.shown_at;
    for (int i = 0; i < shots->count; i++) {
        const struct shot_stand_in *parent = &shots->all[i].shown;
        if (parent->real && rkt_serial(parent->real) <= shots->seen_serial &&
            rkt_distance(born_at, rkt_position(world, parent->real)) < least) {
            least = rkt_distance(born_at, rkt_position(world, parent->real));
            start = parent->to;
        }
    }
    if (least > BIRTHPLACE_PIXELS) {
        return;
    }
    const rkt_box box = rkt_bounds(world, child->id);
    struct foreseen_shot shot = {
        .shown = {.real = child->id, .to = born_at, .velocity = rkt_velocity(world, child->id)},
        .stage = SHOT_LEADING,
        .range = INFINITY,
        .size = box.max.x - box.min.x};
    const float ahead = clamp_float(rkt_dot(rkt_sub(start, born_at), rkt_unit(shot.shown.velocity)),
                                    0, LOOKOUT_PIXELS);
    if (room_ahead(shots, &shot, ahead) >= ahead) {
        shot.shown.to = start;
        add(shots, shot);
    }
}

static void greet_newcomers(struct foreseen_shots *shots, struct shooter shooter) {
    const struct snapshot *snapshot = &shots->mirror->snapshot;
    size_t first_new = snapshot->entities.count;
    while (first_new > 0 && snapshot->entities.items[first_new - 1].serial > shots->seen_serial) {
        first_new--;
    }
    for (int i = 0; i < shots->count; i++) {
        struct foreseen_shot *shot = &shots->all[i];
        if (shot->stage == SHOT_ANSWERED) {
            shot->shown.real = find_real(shots, shooter, &shot->shown, first_new);
            shot->stage = shot->shown.real ? SHOT_LEADING : SHOT_FADING;
        }
    }
    if (first_new < snapshot->entities.count) {
        list_bodies(shots);
    }
    for (size_t i = first_new; i < snapshot->entities.count; i++) {
        if (needs_stand_in(shots, shooter, &snapshot->entities.items[i])) {
            start_from_parent(shots, shooter, &snapshot->entities.items[i]);
        }
    }
    shots->seen_serial = snapshot->newest_serial;
}

/* A stand-in goes with its real one, whose death the view has been told of as usual. */
static void drop_the_departed(struct foreseen_shots *shots, struct shooter shooter) {
    const struct match_record *match = &shots->mirror->scene.match;
    const bool is_same_place = shots->arena_number == match->arena_number &&
                               match->phase != MATCH_LOBBY && shooter.player != NO_PLAYER;
    int kept = 0;
    for (int i = 0; is_same_place && i < shots->count; i++) {
        struct foreseen_shot *shot = &shots->all[i];
        shot->shown.look.player = shooter.player; /* which drops when an earlier player leaves */
        if (!shot->shown.real || rkt_alive(world_of(shots), shot->shown.real)) {
            shots->all[kept++] = *shot;
        }
    }
    shots->count = kept;
    shots->arena_number = match->arena_number;
}

void foreseen_shots_show(struct foreseen_shots *shots, struct shooter shooter) {
    drop_the_departed(shots, shooter);
    greet_newcomers(shots, shooter);
    struct scene *scene = &shots->mirror->scene;
    scene_drop_stand_ins(scene, shots->ticket);
    for (int i = 0; i < shots->count; i++) {
        (void)ARRAY_PUSH(&scene->stand_ins, shots->all[i].shown);
    }
}
