#include "steering.h"

#include "cards.h"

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
    const int pointed = controls->uses_pad[seat] ? -1 : card_under(stage, seat, controls->pointer);
    const bool fired = now.fire && !steering->last.fire;
    int *cursor = &controls->cursors[seat];
    if (step_of(now) != step_of(steering->last)) {
        *cursor += step_of(now);
    }
    if (pointed >= 0 && (fired || rkt_distance(controls->pointer, steering->last_pointer) > 0)) {
        *cursor = pointed;
    }
    *cursor = clamp_int(*cursor, 0, cards - 1);
    const bool taken =
        (now.dash && !steering->last.dash) || (fired && (pointed >= 0 || controls->uses_pad[seat]));
    const uint32_t ticks_left = stage->scene->match.phase_ends - rkt_tick(stage->scene->world);
    return taken || ticks_left <= LAST_CALL_TICKS ? *cursor + 1 : steering->choice;
}

struct command steering_command(struct steering *steering, int seat, struct input *input,
                                const struct view *view, struct view_controls *controls) {
    const struct stage *stage = view_stage(view);
    const int player = stage->viewers->players[seat];
    const struct command raw = input_take_command(input);
    struct command command = raw;
    if (controls->uses_pad[seat]) {
        command.aim = view_assist_aim(view, player, raw.aim);
    } else {
        const rkt_vec wizard =
            rkt_position(stage->scene->world, stage->scene->match.players[player].wizard);
        command.aim = rkt_angle(rkt_sub(view_to_world(view, seat, controls->pointer), wizard));
    }
    if (cards_area(stage, seat, 0).width > 0) {
        command = (struct command){.aim = command.aim,
                                   .choice = choose(steering, seat, raw, stage, controls)};
    } else {
        controls->cursors[seat] = RUNE_OFFERS / 2;
    }
    *steering = (struct steering){.last = raw, .last_pointer = controls->pointer};
    return command;
}

void steering_press(struct steering *steering, const struct press *press, int cursor) {
    const int number =
        press->control.type == CONTROL_KEY ? press->control.code - SDL_SCANCODE_1 + 1 : 0;
    if (number >= 1 && number <= RUNE_OFFERS) {
        steering->choice = number;
    } else if (press->type == PRESS_CONFIRM) {
        steering->choice = cursor + 1;
    }
}
