#include "own_state.h"

#include "game_state.h"
#include "wizards.h"

enum {
    LEAST_BONUS = -100, /* per cent */
    MOST_BONUS = 9900,
    LONGEST_LEAP = 10 * TICKS_PER_SECOND,
    PLENTY_OF_VOLLEYS = 120
};
static const float FARTHEST = 1 << 22; /* pixels */

static uint32_t volleys_left(const struct player_record *record) {
    const int ammo = record->weapon_count > 0 ? record->weapons[record->held].ammo : 0;
    return (uint32_t)(ammo == ENDLESS ? PLENTY_OF_VOLLEYS : min_int(ammo, PLENTY_OF_VOLLEYS));
}

struct own_state own_state_of(const struct game *game, uint32_t ticket) {
    const struct match_record *match = &game->scene.match;
    const int player = match_find_ticket(match, ticket);
    const struct actor *wizard =
        player == NO_PLAYER ? NULL : actor_of(game->scene.world, match->players[player].wizard);
    if (!wizard) {
        return (struct own_state){.wizard = 0};
    }
    const rkt_kind *weapon = inventory_held(game, player);
    const bool is_foreseeable = weapon && wizard_fires_on_press(game, player);
    const uint32_t thaw = match->phase == MATCH_COUNTDOWN ? match->phase_ends : UINT32_MAX;
    return (struct own_state){
        .wizard = (uint32_t)rkt_serial(wizard->id),
        .position = rkt_position(game->scene.world, wizard->id),
        .motion = wizard->walker.motion,
        .pace = wizard_pace(wizard),
        .free_from = match->phase == MATCH_PLAYING ? 0 : thaw,
        .reloaded_at = is_foreseeable ? match->players[player].reload.until : UINT32_MAX,
        .cooldown_ticks = wizard_cooldown_ticks(game, player),
        .fire_sound = weapon ? weapon->sound : 0,
        .volleys_left = volleys_left(&match->players[player]),
        .forecast = volleys_forecast(game, player),
    };
}

static void put_forecast(struct writer *writer, const struct forecast *forecast) {
    put_number(writer, (uint32_t)forecast->count);
    put_number(writer, (uint32_t)forecast->range);
    put_number(writer, forecast->glow);
    if (forecast->count == 0) {
        put_number(writer, forecast->beam);
        return;
    }
    put_float(writer, forecast->turn);
    put_float(writer, forecast->spread);
    put_number(writer, (uint32_t)forecast->speed);
    put_number(writer, (uint32_t)forecast->size);
    put_number(writer, forecast->pierces);
    put_number(writer, forecast->sprite);
    put_number(writer, forecast->trail);
    put_number(writer, forecast->tint);
}

static void get_forecast(struct reader *reader, struct forecast *forecast) {
    forecast->count = (int)get_number(reader, MOST_FORECAST_SHOTS);
    forecast->range = (int)get_number(reader, MOST_FORECAST_PIXELS);
    forecast->glow = get_number(reader, 0xFFFFFF);
    if (forecast->count == 0) {
        forecast->beam = get_number(reader, RKT_MAX_NAMES);
        return;
    }
    forecast->turn = get_float(reader, 2 * RKT_PI);
    forecast->spread = get_float(reader, 2 * RKT_PI);
    forecast->speed = (int)get_number(reader, MOST_FORECAST_PIXELS);
    forecast->size = (int)get_number(reader, MOST_FORECAST_PIXELS);
    forecast->pierces = get_number(reader, 1);
    forecast->sprite = get_number(reader, RKT_MAX_NAMES);
    forecast->trail = get_number(reader, RKT_MAX_NAMES);
    forecast->tint = get_number(reader, 0xFFFFFF);
}

void own_state_write(struct writer *writer, const struct own_state *own) {
    put_number(writer, own->wizard);
    if (own->wizard) {
        put_vec(writer, own->position);
        put_vec(writer, own->motion.walk);
        put_vec(writer, own->motion.thrown);
        put_number(writer, (uint32_t)own->motion.recharge_ticks);
        if (movement_is_dashing(&own->motion)) {
            put_vec(writer, own->motion.dash_direction);
        }
        put_signed(writer, own->motion.recharge_bonus);
        put_number(writer, (uint32_t)own->motion.recharge_part);
        put_number(writer, (uint32_t)own->motion.leap_ticks_left);
        if (movement_is_leaping(&own->motion)) {
            put_number(writer, (uint32_t)own->motion.leap_ticks);
            put_vec(writer, own->motion.leap_target);
        }
        put_float(writer, own->pace);
        put_number(writer, own->free_from);
        put_number(writer, own->reloaded_at);
        put_number(writer, own->cooldown_ticks);
        put_number(writer, own->fire_sound);
        put_number(writer, own->volleys_left);
        put_forecast(writer, &own->forecast);
    }
}

void own_state_read(struct reader *reader, struct own_state *own) {
    own->wizard = get_number(reader, INT32_MAX);
    if (own->wizard) {
        own->position = get_vec(reader, FARTHEST);
        own->motion.walk = get_vec(reader, 10 * WALK_SPEED);
        own->motion.thrown = get_vec(reader, 10 * WALK_SPEED);
        own->motion.recharge_ticks = (int)get_number(reader, DASH_RECHARGE_TICKS);
        if (movement_is_dashing(&own->motion)) {
            own->motion.dash_direction = get_vec(reader, 2);
        }
        own->motion.recharge_bonus = get_signed(reader);
        reader_require(reader, own->motion.recharge_bonus >= LEAST_BONUS &&
                                   own->motion.recharge_bonus <= MOST_BONUS);
        own->motion.recharge_part = (int)get_number(reader, 99);
        own->motion.leap_ticks_left = (int)get_number(reader, LONGEST_LEAP);
        if (movement_is_leaping(&own->motion)) {
            own->motion.leap_ticks = (int)get_number(reader, LONGEST_LEAP);
            own->motion.leap_target = get_vec(reader, FARTHEST);
            reader_require(reader, own->motion.leap_ticks >= own->motion.leap_ticks_left);
        }
        own->pace = get_float(reader, 8);
        own->free_from = get_number(reader, UINT32_MAX);
        own->reloaded_at = get_number(reader, UINT32_MAX);
        own->cooldown_ticks = get_number(reader, INT32_MAX);
        own->fire_sound = get_number(reader, RKT_MAX_NAMES);
        own->volleys_left = get_number(reader, PLENTY_OF_VOLLEYS);
        get_forecast(reader, &own->forecast);
    }
}
