#include "showing.h"

#include <stdlib.h>

#include "labels.h"
#include "offers.h"
#include "platform.h"

enum {
    HINT_TICKS = 6 * TICKS_PER_SECOND
};

int showing_people(const struct showing *showing) {
    return view_stage(showing->view)->viewers->count;
}

static void seat_player(struct showing *showing, int seat, int player) {
    game_set_colour(showing->session.game, player, seat_colour(&showing->theatre->settings, seat));
    view_add_viewer(showing->view, player);
    showing->hints_until = rkt_tick(view_stage(showing->view)->scene->world) + HINT_TICKS;
    showing->newest_seat = seat;
}

void showing_admit(struct showing *showing) {
    for (int seat = showing_people(showing); seat < showing->theatre->seats.count; seat++) {
        const int player = game_add_player(
            showing->session.game, seat_name(&showing->theatre->settings, seat).text, false);
        seat_player(showing, seat, player);
    }
}

static bool open_view(struct showing *showing, struct problem *problem) {
    struct session *session = &showing->session;
    const int hushed = platform_hush();
    showing->view = view_create(session->scene, &showing->theatre->mixer, session->assets, problem);
    platform_unhush(hushed);
    for (int i = 0; showing->view && i < session->console.count; i++) {
        view_notify(showing->view, session->console.latest[i].is_error,
                    session->console.latest[i].text);
    }
    return showing->view != NULL;
}

static void start(struct showing *showing) {
    struct theatre *theatre = showing->theatre;
    const struct options *options = &showing->options;
    for (int seat = 0; seat < options->people; seat++) {
        seat_player(showing, seat, seat); /* people are the first players */
    }
    showing->newest_seat = 0;
    showing->rumble =
        (struct rumble){showing->session.scene, &theatre->seats, view_stage(showing->view)->viewers,
                        &theatre->settings.rumble};
    scene_on_cue(showing->session.scene, rumble_on_cue, &showing->rumble);
    showing->assisted =
        options->weapon || options->runes.count > 0 || showing->session.mods.count > 0;
    showing->controls.pointer = rkt_xy(CANVAS_WIDTH / 2.0F, CANVAS_HEIGHT / 2.0F);
    if (options->inspect) {
        showing_toggle_inspector(showing);
    }
    if (options->mode == MODE_RANGE) {
        arena_watch_add(&showing->arena_watch, &showing->session);
    }
    game_start(showing->session.game);
    view_update(showing->view, &showing->controls);
}

enum exit_status showing_open(struct showing **showing, struct theatre *theatre,
                              const struct options *options, struct problem *problem) {
    struct showing *made = calloc(1, sizeof *made);
    *showing = NULL;
    if (!made) {
        problem_set(problem, "out of memory");
        return EXIT_BAD_FILE;
    }
    made->theatre = theatre;
    made->options = *options;
    made->options.people = options->spectate ? 0 : theatre->seats.count;
    for (int seat = 0; seat < made->options.people; seat++) {
        made->options.names[seat] = seat_name(&theatre->settings, seat);
    }
    enum exit_status status = session_open(&made->session, &made->options, problem);
    status = status == EXIT_DONE && !open_view(made, problem) ? EXIT_BAD_FILE : status;
    if (status != EXIT_DONE) {
        showing_close(made);
        return status;
    }
    start(made);
    *showing = made;
    return EXIT_DONE;
}

void showing_close(struct showing *showing) {
    if (showing) {
        inspector_close(showing->inspector);
        arena_watch_free(&showing->arena_watch);
        view_destroy(showing->view);
        session_close(&showing->session);
        free(showing);
    }
}

void showing_toggle_inspector(struct showing *showing) {
    if (showing->inspector) {
        inspector_close(showing->inspector);
        showing->inspector = NULL;
    } else {
        showing->inspector =
            inspector_open(showing->session.game, showing->session.bots, view_stage(showing->view));
        showing->assisted = true;
    }
}

void showing_reload_mods(struct showing *showing, double now) {
    if (!mod_set_reload_saved(&showing->session.mods, now)) {
        return;
    }
    struct problem problem;
    const int hushed = platform_hush();
    const bool loaded = view_load_new_art(showing->view, &problem);
    platform_unhush(hushed);
    if (!loaded) {
        game_notify(showing->session.game, true, problem.text);
    }
}

static void run_tick(struct showing *showing) {
    const struct viewers *viewers = view_stage(showing->view)->viewers;
    for (int seat = 0; seat < viewers->count; seat++) {
        struct input *input = &showing->theatre->seats.all[seat].input;
        showing->controls.uses_pad[seat] = input->device.type == DEVICE_PAD;
        game_command(showing->session.game, viewers->players[seat],
                     steering_command(&showing->steering[seat], seat, input, showing->view,
                                      &showing->controls));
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

uint32_t showing_advance(struct showing *showing, double seconds, uint32_t most) {
    uint32_t ran = 0;
    for (int due = showing->options.unthrottled ? 1 : pacer_ticks_due(&showing->pacer, seconds);
         due > 0 && ran < most; due--) {
        if (!showing->inspector || inspector_allows_tick(showing->inspector)) {
            run_tick(showing);
            ran++;
        }
    }
    trace_flush(&showing->session.trace);
    return ran;
}

void showing_skip(struct showing *showing, int ticks) {
    for (int i = 0; i < ticks; i++) {
        run_tick(showing);
    }
}

/* How to choose a rune while there is one to choose, and how to play for the first few seconds. */
static struct prompts hints_now(const struct showing *showing) {
    const struct bindings *bindings = &showing->theatre->settings.bindings;
    const struct seat *seats = showing->theatre->seats.all;
    for (int seat = 0; seat < showing_people(showing); seat++) {
        const enum device_type device = seats[seat].input.device.type;
        if (offers_card_area(view_stage(showing->view), seat, 0).width > 0) {
            return label_choosing(bindings, device);
        }
    }
    const bool fresh = rkt_tick(showing->session.scene->world) < showing->hints_until;
    return fresh ? label_basics(bindings, seats[showing->newest_seat].input.device.type)
                 : (struct prompts){.count = 0};
}

void showing_paint(struct showing *showing, enum dressing dressing) {
    const struct settings *settings = &showing->theatre->settings;
    struct view_controls *controls = &showing->controls;
    const bool inspecting = showing->inspector && dressing == DRESSED_FOR_PLAY;
    controls->dressing = inspecting ? DRESSED_FOR_INSPECTOR : dressing;
    controls->hints = hints_now(showing);
    controls->wants_scores = false;
    for (int seat = 0; seat < showing->theatre->seats.count; seat++) {
        controls->wants_scores |=
            input_holds(&showing->theatre->seats.all[seat].input, ACTION_SCORES);
    }
    view_set_comfort(showing->view, (float)settings->shake / 100, (float)settings->flashes / 100);

    /* The inspector's boxes are where things really are, so under it the sprites must be too. */
    const float between =
        showing->options.unthrottled || inspecting ? 1 : pacer_between(&showing->pacer);
    const double began = pacer_seconds_now();
    view_paint(showing->view, controls, between);
    if (inspecting) {
        inspector_paint(showing->inspector, pacer_seconds_now() - began);
    }
}
