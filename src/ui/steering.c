#include "steering.h"

#include "cards.h"
#include "hud.h"

enum {
    LAST_CALL_TICKS = TICKS_PER_SECOND / 2 /* time for a choice to reach a server */
};

static const float STEP_TILT = 0.6F;

static int step_of(struct command command) {
    return (command.move.x > STEP_TILT) - (command.move.x < -STEP_TILT);
}

static int card_under(const struct stage *stage, int seat, rkt_vec pointer) {
    for (int card = 0; card < RUNE_OFFERS; card++) {
        if (rect_holds(cards_area(stage, seat, card), point_at(pointer))) {
            return card;
        }
    }
    return -1;
}

/* Left and right move along the cards, and fire or dash takes one. A mouse has to be on it.
 * When time is running out, the one that is lit is taken. */
static int choose(const struct steering *steering, int seat, struct command now,
                  const struct stage *stage, struct view_controls *controls) {
    const int cards = stage->scene->match.players[stage->viewers->players[seat]].offer_count;
    const int pointed =
        controls->uses_gamepad[seat] ? -1 : card_under(stage, seat, controls->pointer);
    const bool fired = now.fire && !steering->last.fire;
    int *cursor = &controls->cursors[seat];
    if (step_of(now) != step_of(steering->last)) {
        *cursor += step_of(now);
    }
    if (pointed >= 0 && (fired || rkt_distance(controls->pointer, steering->last_pointer) > 0)) {
        *cursor = pointed;
    }
    *cursor = clamp_int(*cursor, 0, cards - 1);
    const bool taken = steering->confirmed || (now.dash && !steering->last.dash) ||
                       (fired && (pointed >= 0 || controls->uses_gamepad[seat]));
    const uint32_t ticks_left = stage->scene->match.phase_ends - rkt_tick(stage->scene->world);
    const bool allowed = guard_allows(&steering->guard, now.fire || now.dash);
    if (allowed && steering->number >= 1 && steering->number <= cards) {
        return steering->number;
    }
    return (allowed && taken) || ticks_left <= LAST_CALL_TICKS ? *cursor + 1 : 0;
}

/* Shift reaches the second ten. With no weapon there it is ignored, since it may be held to dash,
 * or be how this layout types a digit. */
static int slot_picked(const struct steering *steering, const struct player_record *player) {
    const int further = steering->number + NUMBER_KEYS;
    const int slot =
        steering->shifted && further <= player->weapon_count ? further : steering->number;
    return slot <= player->weapon_count ? slot : 0;
}

struct command steering_command(struct steering *steering, int seat, struct input *input,
                                const struct view *view, struct view_controls *controls) {
    const struct stage *stage = view_stage(view);
    const int player = stage->viewers->players[seat];
    const struct command raw = input_take_command(input);
    struct command command = raw;
    if (controls->uses_gamepad[seat]) {
        command.aim = view_assist_aim(view, player, raw.aim);
    } else {
        const rkt_vec wizard =
            rkt_position(stage->scene->world, stage->scene->match.players[player].wizard);
        command.aim = rkt_angle(rkt_sub(view_to_world(view, seat, controls->pointer), wizard));
    }
    const bool has_cards = cards_area(stage, seat, 0).width > 0;
    if (has_cards && !steering->has_cards) {
        steering->guard = guard_raised(true);
    }
    if (has_cards) {
        guard_update(&steering->guard, 1.0 / TICKS_PER_SECOND, raw.fire || raw.dash);
        command = (struct command){.aim = command.aim,
                                   .choice = choose(steering, seat, raw, stage, controls)};
    } else {
        command.slot = (uint8_t)slot_picked(steering, &stage->scene->match.players[player]);
        controls->cursors[seat] = RUNE_OFFERS / 2;
    }
    controls->can_choose[seat] = has_cards && !guard_is_up(&steering->guard);
    *steering = (struct steering){.last = raw,
                                  .last_pointer = controls->pointer,
                                  .guard = steering->guard,
                                  .has_cards = has_cards};
    return command;
}

void steering_press(struct steering *steering, const struct bindings *bindings,
                    const struct press *press) {
    const int number =
        press->control.type == CONTROL_KEY ? press->control.code - SDL_SCANCODE_1 + 1 : 0;
    if (number >= 1 && number <= NUMBER_KEYS &&
        bindings_action_of(bindings, DEVICE_KEYBOARD, press->control) == ACTION_COUNT) {
        steering->number = number;
        steering->shifted = press->shifted;
    }
    steering->confirmed |= press->type == PRESS_CONFIRM;
}
