#include "volleys.h"

#include "game_state.h"

static const float SAME_ANGLE = 0.002F; /* radians */
static const float SAME_PLACE = 1;      /* pixels */

static int whole_pixels(float pixels) {
    return round_int(clamp_float(pixels, 0, MOST_FORECAST_PIXELS));
}

static bool is_seen_to_fly(const struct look *look) {
    return look->figure == FIGURE_FLYING && look->sprite;
}

static struct forecast forecast_of(const rkt_kind *weapon, const struct look *look, float speed) {
    const rkt_kind_def *def = &weapon->def;
    return (struct forecast){
        .count = is_seen_to_fly(look),
        .speed = whole_pixels(speed),
        .range = whole_pixels(def->lifetime > 0 ? def->lifetime * speed : def->range),
        .size = whole_pixels(weapon->size.x),
        .pierces = def->pierces,
        .sprite = look->sprite,
        .trail = look->trail,
        .glow = look->glow,
        .tint = look->tint};
}

struct past_volley *volleys_begin(struct game *game, const struct origin *origin,
                                  const rkt_volley *volley) {
    if (origin->made_by || origin->credit.player == NO_PLAYER) {
        return NULL;
    }
    const rkt_kind *weapon = origin->kind;
    struct past_volley *past =
        &game->players[origin->credit.player].volleys[weapon->number % REMEMBERED_WEAPONS];
    *past = (struct past_volley){.weapon = weapon->number,
                                 .tick = game_now(game),
                                 .muzzle = rkt_position(volley->world, volley->wizard),
                                 .aim = volley->angle,
                                 .turn = past->weapon == weapon->number ? past->turn : 0,
                                 .forecast = forecast_of(weapon, &weapon->look, weapon->def.speed)};
    past->forecast.count = 0;
    return past;
}

void volleys_note_shot(struct past_volley *past, const rkt_volley *volley,
                       const struct actor *shot) {
    const rkt_world *world = volley->world;
    if (!past || !shot || !rkt_alive(world, shot->id) || !is_seen_to_fly(&shot->look) ||
        rkt_distance(rkt_position(world, shot->id), past->muzzle) > SAME_PLACE) {
        return;
    }
    struct forecast *forecast = &past->forecast;
    if (forecast->count == 0) {
        const float turn = rkt_turn_between(past->aim, volley->angle);
        *forecast = forecast_of(shot->kind, &shot->look, rkt_length(rkt_velocity(world, shot->id)));
        forecast->turn = fabsf(turn - past->turn) < SAME_ANGLE ? turn : 0;
        forecast->spread = clamp_float(fabsf(volley->spread), 0, 2 * RKT_PI);
        past->turn = turn;
    } else if (forecast->count < MOST_FORECAST_SHOTS) {
        forecast->count++;
    }
}

/* A weapon that strikes at once shows as a beam from the muzzle, in the tick that it is fired. */
static void note_beam(const struct cue *cue, void *user) {
    struct game *game = user;
    if (cue->type != CUE_EFFECT || cue->player == NO_PLAYER || rkt_length(cue->direction) == 0) {
        return;
    }
    const rkt_kind *weapon = inventory_held(game, cue->player);
    struct past_volley *past =
        &game->players[cue->player].volleys[weapon ? weapon->number % REMEMBERED_WEAPONS : 0];
    if (past->tick == game_now(game) && past->forecast.count == 0 &&
        rkt_distance(cue->position, past->muzzle) <= SAME_PLACE &&
        fabsf(rkt_turn_between(past->aim, rkt_angle(cue->direction))) < SAME_ANGLE) {
        past->forecast.beam = cue->name;
        past->forecast.glow = cue->glow;
    }
}

void volleys_install(struct game *game) {
    scene_on_cue(&game->scene, note_beam, game);
}

struct forecast volleys_forecast(const struct game *game, int player) {
    const rkt_kind *weapon = inventory_held(game, player);
    if (!weapon) {
        return (struct forecast){.count = 0};
    }
    const struct past_volley *past =
        &game->players[player].volleys[weapon->number % REMEMBERED_WEAPONS];
    return past->weapon == weapon->number ? past->forecast
                                          : forecast_of(weapon, &weapon->look, weapon->def.speed);
}
