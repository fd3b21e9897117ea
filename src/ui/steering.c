#include "steering.h"

#include "cards.h"
#include "hud.h"

enum {
    NO_CARD = -1,
    LAST_CALL_TICKS = TICKS_PER_SECOND / 2 /* time for a choice to reach a server */
};

static const float STEP_TILT = 0.6F;

static int step_of(struct command command) {
    return (command.move.x > STEP_TILT) - (command.move.x < -STEP_TILT);
}

static int card_under(const struct stage *stage, int seat, rkt_vec pointer) {
    for (int card = 0; card < RKT_MAX_CARDS; card++) {
        if (rect_holds(cards_area(stage, seat, card), point_at(pointer))) {
            return card;
        }
    }
    return NO_CARD;
}

/* The next card that isn't locked, going that way from `from`; or `from` if there is none. */
static int next_open(const struct offer *offer, int from, int step) {
    for (int card = from + step; step != 0 && card >= 0 && card < offer->count; card += step) {
        if (!offer->cards[card].is_locked) {
            return card;
        }
    }
    return from;
}

/* That card, or if it is locked a neighbour that isn't. */
static int open_near(const struct offer *offer, int card) {
    card = clamp_int(card, 0, offer->count - 1);
    card = offer->cards[card].is_locked ? next_open(offer, card, -1) : card;
    return offer->cards[card].is_locked ? next_open(offer, card, 1) : card;
}

/* The card that a number key or a finger has picked outright, or NO_CARD. */
static int card_picked(const struct steering *steering, const struct stage *stage, int seat) {
    return steering->tapped ? card_under(stage, seat, steering->tap) : steering->number - 1;
}

/* Left and right move along the cards, and fire or dash takes one. A mouse has to be on it, and a
 * finger has to tap it. When time is running out, the one that is lit is taken. Returns the card,
 * or NO_CARD. */
static int choose(const struct steering *steering, int seat, enum device_type device,
                  struct command now, const struct stage *stage, struct view_controls *controls) {
    const struct offer *offer = &stage->scene->match.players[stage->viewers->players[seat]].offer;
    const int under =
        device == DEVICE_KEYBOARD ? card_under(stage, seat, controls->pointer) : NO_CARD;
    const bool pointed = under != NO_CARD && !offer->cards[under].is_locked;
    const bool fired = now.fire && !steering->last.fire;
    int *cursor = &controls->cursors[seat];
    *cursor = open_near(offer, *cursor);
    if (step_of(now) != step_of(steering->last)) {
        *cursor = next_open(offer, *cursor, step_of(now));
    }
    if (pointed && (fired || rkt_distance(controls->pointer, steering->last_pointer) > 0)) {
        *cursor = under;
    }
    const bool taken = steering->confirmed ||
                       (now.dash && !steering->last.dash && device != DEVICE_TOUCH) ||
                       (fired && (pointed || device == DEVICE_GAMEPAD));
    const bool allowed = guard_allows(&steering->guard, now.fire || now.dash);
    const int picked = card_picked(steering, stage, seat);
    if (allowed && picked >= 0 && picked < offer->count && !offer->cards[picked].is_locked) {
        /* A finger can't hover, so its first tap on a tile is to read it. */
        if (!steering->tapped || picked == *cursor || !cards_are_tiles(stage, seat)) {
            return picked;
        }
        *cursor = picked;
    }
    const bool is_last_call = rkt_tick(stage->scene->world) + LAST_CALL_TICKS >= offer->until;
    return ((allowed && taken) || is_last_call) && !offer->cards[*cursor].is_locked ? *cursor
                                                                                    : NO_CARD;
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
    if (controls->aims_with_stick[seat]) {
        command.aim = view_assist_aim(view, player, raw.aim);
    } else {
        const rkt_vec wizard =
            rkt_position(stage->scene->world, stage->scene->match.players[player].wizard);
        command.aim = rkt_angle(rkt_sub(view_to_world(view, seat, controls->pointer), wizard));
    }
    const struct player_record *record = &stage->scene->match.players[player];
    const bool has_cards = cards_are_on_show(stage, seat);
    const bool is_fighting = raw.fire || raw.dash;
    if (has_cards && (!steering->has_cards || steering->dealt_at != record->offer.since)) {
        steering->guard = guard_raised(true);
        controls->cursors[seat] = 0;
    }
    if (has_cards) {
        guard_update(&steering->guard, 1.0 / TICKS_PER_SECOND, is_fighting);
        command.choice = choose(steering, seat, input->device.type, raw, stage, controls) + 1;
    } else {
        command.slot = (uint8_t)slot_picked(steering, record);
    }
    /* In play a wizard fights on among its cards, all but the press that takes one. */
    const bool is_spent =
        is_fighting && (steering->is_spent || (command.choice && !guard_is_up(&steering->guard)));
    command.fire = command.fire && !is_spent;
    command.dash = command.dash && !is_spent;
    if (has_cards && stage->scene->match.phase != MATCH_PLAYING) {
        command = (struct command){.aim = command.aim, .choice = command.choice};
    }
    controls->can_choose[seat] = has_cards && !guard_is_up(&steering->guard);
    *steering = (struct steering){.last = raw,
                                  .last_pointer = controls->pointer,
                                  .guard = steering->guard,
                                  .has_cards = has_cards,
                                  .dealt_at = record->offer.since,
                                  .is_spent = is_spent};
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
    if (press->type == PRESS_CLICK && press->device.type == DEVICE_TOUCH) {
        steering->tapped = true;
        steering->tap = press->pointer;
    }
}
