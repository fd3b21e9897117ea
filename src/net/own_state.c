#include "own_state.h"

#include "game_state.h"
#include "wizards.h"

enum {
    LEAST_BONUS = -100, /* per cent */
    MOST_BONUS = 9900,
    LONGEST_LEAP = 10 * TICKS_PER_SECOND
};
static const float FARTHEST = 1 << 22; /* pixels */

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
        .fire_glow = weapon ? weapon->look.glow : 0,
    };
}

static void put_vec(struct writer *writer, rkt_vec v) {
    put_float(writer, v.x);
    put_float(writer, v.y);
}

static rkt_vec get_vec(struct reader *reader, float most) {
    const float x = get_float(reader, most);
    return rkt_xy(x, get_float(reader, most));
}

void own_state_write(struct writer *writer, const struct own_state *own) {
    put_number(writer, own->wizard);
    if (own->wizard) {
        put_vec(writer, own->position);
        put_vec(writer, own->motion.walk);
        put_vec(writer, own->motion.thrown);
        put_vec(writer, own->motion.dash_direction);
        put_number(writer, (uint32_t)own->motion.recharge_ticks);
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
        put_number(writer, own->fire_glow);
    }
}

void own_state_read(struct reader *reader, struct own_state *own) {
    own->wizard = get_number(reader, INT32_MAX);
    if (own->wizard) {
        own->position = get_vec(reader, FARTHEST);
        own->motion.walk = get_vec(reader, 10 * WALK_SPEED);
        own->motion.thrown = get_vec(reader, 10 * WALK_SPEED);
        own->motion.dash_direction = get_vec(reader, 2);
        own->motion.recharge_ticks = (int)get_number(reader, DASH_RECHARGE_TICKS);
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
        own->fire_glow = get_number(reader, 0xFFFFFF);
    }
}
