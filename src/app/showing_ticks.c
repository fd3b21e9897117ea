/* Moving a showing on, by whatever means it has. */
#include "showing.h"

static struct command command_of(struct showing *showing, int seat) {
    struct input *input = &showing->theatre->seats.all[seat].input;
    showing->controls.uses_pad[seat] = input->device.type == DEVICE_PAD;
    return steering_command(&showing->steering[seat], seat, input, showing->view,
                            &showing->controls);
}

static void run_tick(struct showing *showing) {
    const struct viewers *viewers = view_stage(showing->view)->viewers;
    for (int seat = 0; seat < viewers->count; seat++) {
        game_command(showing->session.game, viewers->players[seat], command_of(showing, seat));
    }
    if (showing->inspector) {
        inspector_before_tick(showing->inspector);
    }
    session_step(&showing->session);
    if (showing->inspector) {
        inspector_after_tick(showing->inspector);
    }
    view_update(showing->view, &showing->controls);
}

static uint32_t advance_game(struct showing *showing, double seconds, uint32_t most) {
    if (showing->session.outlets.server) {
        server_listen(showing->session.outlets.server, 0);
        showing_find_people(showing);
    }
    uint32_t ran = 0;
    for (int due = showing->options.unthrottled ? 1 : pacer_ticks_due(&showing->pacer, seconds);
         due > 0 && ran < most; due--) {
        if (!showing->inspector || inspector_allows_tick(showing->inspector)) {
            run_tick(showing);
            ran++;
        }
    }
    return ran;
}

static void on_frame(const struct snapshot *snapshot, struct reader frame, void *user) {
    struct showing *showing = user;
    recordings_add(&showing->session.outlets.recordings, showing->session.scene, snapshot, frame);
    showing_find_people(showing);
    view_update(showing->view, &showing->controls);
}

/* When no frame has come the rest of the world stands still, but our own wizard doesn't. */
static uint32_t advance_client(struct showing *showing, double seconds, uint32_t most) {
    client_listen(showing->client);
    uint32_t ran = 0;
    for (int due = pacer_ticks_due(&showing->pacer, seconds); due > 0 && ran < most; due--) {
        const bool is_seated = view_stage(showing->view)->viewers->count > 0;
        const struct command command =
            is_seated ? command_of(showing, 0) : (struct command){.fire = false};
        const uint32_t frames =
            client_tick(showing->client, command, most - ran, on_frame, showing);
        if (frames == 0) {
            view_update(showing->view, &showing->controls);
        }
        ran += frames;
    }
    return ran;
}

uint32_t showing_advance(struct showing *showing, double seconds, uint32_t most) {
    uint32_t ran = 0;
    if (showing->standing == STANDING_GUEST) {
        ran = advance_client(showing, seconds, most);
    } else if (showing->standing == STANDING_AUDIENCE) {
        ran = replay_viewer_advance(&showing->replay_viewer, showing->view, &showing->controls,
                                    showing->options.unthrottled ? 1.0 / TICKS_PER_SECOND : seconds,
                                    most);
    } else {
        ran = advance_game(showing, seconds, most);
    }
    trace_flush(&showing->session.trace);
    return ran;
}

void showing_skip(struct showing *showing, int ticks) {
    for (int i = 0; i < ticks; i++) {
        run_tick(showing);
    }
}
