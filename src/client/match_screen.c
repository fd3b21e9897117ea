#include "match_screen.h"

#include <stdlib.h>

#include "cards.h"
#include "labels.h"
#include "platform.h"

/* The people at the screen, and their players in the match on show. */

enum {
    HINT_TICKS = 6 * TICKS_PER_SECOND
};

int showing_people(const struct showing *showing) {
    return showing->people;
}

/* A guest's player is missing for its first moment, and it watches until then. */
static void showing_find_people(struct showing *showing) {
    struct viewers viewers = {.count = 0};
    for (int seat = 0; seat < showing->people; seat++) {
        viewers.players[viewers.count] =
            match_find_ticket(&showing->session.scene->match, showing->tickets[seat]);
        viewers.count += viewers.players[viewers.count] != NO_PLAYER;
    }
    view_set_viewers(showing->view, viewers);
}

void showing_add_person(struct showing *showing, uint32_t ticket) {
    showing->newest_seat = showing->people;
    showing->tickets[showing->people++] = ticket;
    showing->hints_until = rkt_tick(view_stage(showing->view)->scene->world) + HINT_TICKS;
    showing_find_people(showing);
}

static void showing_seat_player(struct showing *showing, int player) {
    game_set_colour(showing->session.game, player,
                    seat_colour(&showing->theatre->settings, showing->people));
    showing_add_person(showing, game_scene(showing->session.game)->match.players[player].ticket);
}

/* Somebody may have dropped out, so a seat's own name may still be another's. */
static struct line spare_name(const struct showing *showing) {
    const struct match_record *match = &showing->session.scene->match;
    for (int seat = 1;; seat++) {
        const struct line name = seat_name(&showing->theatre->settings, seat);
        bool taken = false;
        for (int i = 0; i < match->player_count; i++) {
            taken = taken || SDL_strcmp(match->players[i].name, name.text) == 0;
        }
        if (!taken) {
            return name;
        }
    }
}

static void share_places(const struct showing *showing) {
    if (showing->session.outlets.server) {
        server_share_places(showing->session.outlets.server);
    }
}

void showing_admit(struct showing *showing) {
    while (showing->people < showing->theatre->seats.count) {
        showing_seat_player(showing, session_add_person(&showing->session, &showing->options,
                                                        showing->people, spare_name(showing).text));
    }
    share_places(showing);
    showing_find_people(showing);
}

void showing_dismiss(struct showing *showing, int seat) {
    bots_remove_player(showing->session.bots,
                       match_find_ticket(&showing->session.scene->match, showing->tickets[seat]));
    seats_leave(&showing->theatre->seats, seat);
    showing->people--;
    showing->newest_seat = 0;
    for (int i = seat; i < showing->people; i++) {
        showing->tickets[i] = showing->tickets[i + 1];
    }
    share_places(showing);
    showing_find_people(showing);
}

void showing_say(struct showing *showing, const char *text) {
    if (showing->standing == STANDING_HOST) {
        server_say(showing->session.outlets.server, showing->options.names[0].text, text);
    } else if (showing->standing == STANDING_GUEST && !client_say(showing->client, text)) {
        view_notify(showing->view, false, "That was too soon after the last, and wasn't sent.");
    }
}

static bool open_view(struct showing *showing, struct problem *problem) {
    struct theatre *theatre = showing->theatre;
    struct session *session = &showing->session;
    const int hushed = platform_hush();
    showing->view = view_create(session->scene, &theatre->mixer, session->assets, problem);
    platform_unhush(hushed);
    if (!showing->view) {
        return false;
    }
    for (int i = 0; i < session->console.count; i++) {
        view_notify(showing->view, session->console.latest[i].is_error,
                    session->console.latest[i].text);
    }
    showing->rumble =
        (struct rumble){session->scene, &theatre->seats, view_stage(showing->view)->viewers,
                        &theatre->settings.rumble};
    scene_on_cue(session->scene, rumble_on_cue, &showing->rumble);
    return true;
}

static struct showing *new_showing(struct theatre *theatre, const struct options *options,
                                   enum standing standing, struct problem *problem) {
    struct showing *showing = calloc(1, sizeof *showing);
    if (!showing) {
        problem_set(problem, "out of memory");
        return NULL;
    }
    showing->theatre = theatre;
    showing->standing = standing;
    showing->options = *options;
    showing->options.unthrottled =
        options->unthrottled && standing != STANDING_HOST && standing != STANDING_GUEST;
    showing->controls.pointer = rkt_xy(CANVAS_WIDTH / 2.0F, CANVAS_HEIGHT / 2.0F);
    return showing;
}

static bool start_game(struct showing *showing, struct problem *problem) {
    const struct options *options = &showing->options;
    for (int seat = 0; seat < options->people; seat++) {
        showing_seat_player(showing, FIRST_PERSON + seat);
    }
    showing->newest_seat = 0;
    showing->assisted =
        options->weapon || options->runes.count > 0 || showing->session.mods.count > 0;
    if (options->mode == MODE_RANGE && !options->serves) {
        arena_watch_add(&showing->arena_watch, &showing->session);
    }
    if (options->inspect) {
        showing_toggle_inspector(showing);
    }
    if (!session_start(&showing->session, options, problem)) {
        return false;
    }
    if (options->serves) {
        scene_notify(
            showing->session.scene, false,
            line_of("Hosting on UDP port %d", server_port(showing->session.outlets.server)).text);
    }
    showing_find_people(showing);
    view_update(showing->view, &showing->controls);
    return true;
}

enum exit_status showing_open(struct showing **showing, struct theatre *theatre,
                              const struct options *options, struct problem *problem) {
    struct showing *made =
        new_showing(theatre, options, options->serves ? STANDING_HOST : STANDING_ALONE, problem);
    *showing = NULL;
    if (!made) {
        return EXIT_BAD_FILE;
    }
    made->options.people = options->spectate ? 0 : theatre->seats.count;
    made->options.keeps_replays = options->keeps_replays && options->mode != MODE_RANGE;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        made->options.names[seat] = seat == 0 && options->serves
                                        ? seat_name_online(&theatre->settings)
                                        : seat_name(&theatre->settings, seat);
    }
    enum exit_status status = session_open(&made->session, &made->options, problem);
    if (status == EXIT_DONE && !(open_view(made, problem) && start_game(made, problem))) {
        status = EXIT_BAD_FILE;
    }
    if (status != EXIT_DONE) {
        showing_close(made);
        return status;
    }
    *showing = made;
    return EXIT_DONE;
}

static bool open_mirror(struct showing *showing, struct mirror *mirror, struct problem *problem) {
    if (!session_open_mirrored(&showing->session, &mirror->scene, &showing->options, problem) ||
        !open_view(showing, problem)) {
        return false;
    }
    view_cut(showing->view);
    return true;
}

struct showing *showing_open_guest(struct theatre *theatre, const struct options *options,
                                   struct client *client, struct problem *problem) {
    struct showing *showing = new_showing(theatre, options, STANDING_GUEST, problem);
    if (!showing) {
        client_close(client);
        return NULL;
    }
    showing->client = client;
    if (!open_mirror(showing, client->mirror, problem)) {
        showing_close(showing);
        return NULL;
    }
    client_enter(client);
    return showing;
}

bool showing_arrive(struct showing *showing, struct problem *problem) {
    const struct client *client = showing->client;
    if (client->ticket) {
        showing_add_person(showing, client->ticket);
    }
    view_update(showing->view, &showing->controls);
    return session_start_writing(&showing->session, &showing->options,
                                 writer_bytes(&client->bundle), &client->mirror->snapshot, problem);
}

struct showing *showing_open_replay(struct theatre *theatre, const struct options *options,
                                    struct problem *problem) {
    struct showing *showing = new_showing(theatre, options, STANDING_AUDIENCE, problem);
    theatre->art_budget.spent = 0;
    if (!showing ||
        !replay_viewer_open(&showing->replay_viewer, options->operand,
                            art_judge_of(&theatre->art_budget), problem) ||
        !open_mirror(showing, showing->replay_viewer.replay.mirror, problem) ||
        !replay_viewer_start(&showing->replay_viewer, problem) ||
        !trace_open(&showing->session.trace, problem)) {
        showing_close(showing);
        return NULL;
    }
    view_update(showing->view, &showing->controls);
    return showing;
}

void showing_close(struct showing *showing) {
    if (showing) {
        arena_watch_free(&showing->arena_watch);
        inspector_close(showing->inspector);
        view_destroy(showing->view);
        session_close(&showing->session);
        client_close(showing->client);
        replay_viewer_close(&showing->replay_viewer);
        free(showing);
    }
}

void showing_toggle_inspector(struct showing *showing) {
    if (showing->inspector) {
        inspector_close(showing->inspector);
        showing->inspector = NULL;
    } else if (showing->standing != STANDING_ALONE) {
        view_notify(showing->view, false,
                    "The inspector is only for a match that is played here alone.");
    } else {
        showing->inspector =
            inspector_open(showing->session.game, showing->session.bots, view_stage(showing->view));
        showing->assisted = true;
    }
}

void showing_reload_mods(struct showing *showing, double now) {
    if (showing->standing != STANDING_ALONE || !mod_set_reload_saved(&showing->session.mods, now)) {
        return;
    }
    outlets_repack(&showing->session.outlets);
    struct problem problem;
    const int hushed = platform_hush();
    const bool loaded = view_load_new_art(showing->view, &problem);
    platform_unhush(hushed);
    if (!loaded) {
        scene_notify(showing->session.scene, true, problem.text);
    }
}

/* Moving a showing on, by whatever means it has. */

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

/* Painting a showing: the view, with the hints that suit the moment, and the inspector over it. */

/* How to choose a rune while there is one to choose, and how to play for the first few seconds.
 * Whoever has no wizard in a network match is told so throughout. */
static struct prompts hints_now(const struct showing *showing) {
    const struct bindings *bindings = &showing->theatre->settings.bindings;
    const struct seat *seats = showing->theatre->seats.all;
    for (int seat = 0; seat < view_stage(showing->view)->viewers->count; seat++) {
        const enum device_type device = seats[seat].input.device.type;
        if (cards_area(view_stage(showing->view), seat, 0).width > 0) {
            return guard_awaits_quiet(&showing->steering[seat].guard)
                       ? (struct prompts){{{.action = "Stop firing to choose"}}, 1}
                       : label_choosing(bindings, device);
        }
    }
    const bool online = showing->standing == STANDING_HOST || showing->standing == STANDING_GUEST;
    const bool watching = online && showing->people == 0;
    if (!watching && rkt_tick(showing->session.scene->world) >= showing->hints_until) {
        return (struct prompts){.count = 0};
    }
    const enum device_type device =
        watching ? DEVICE_KEYBOARD : seats[showing->newest_seat].input.device.type;
    struct prompts hints = watching ? label_watching(bindings) : label_basics(bindings, device);
    if (online) {
        label_add_chat(&hints, bindings, device);
    }
    return hints;
}

void showing_paint(struct showing *showing, enum dressing dressing) {
    const struct settings *settings = &showing->theatre->settings;
    struct view_controls *controls = &showing->controls;
    const bool inspecting = showing->inspector && dressing == DRESSED_FOR_PLAY;
    controls->dressing = inspecting ? DRESSED_FOR_INSPECTOR : dressing;
    controls->hints = hints_now(showing);
    controls->wants_scores =
        input_holds(&showing->theatre->onlooker, ACTION_SCORES) && showing->people == 0;
    for (int seat = 0; seat < showing->theatre->seats.count; seat++) {
        controls->wants_scores |=
            input_holds(&showing->theatre->seats.all[seat].input, ACTION_SCORES);
    }
    view_set_comfort(showing->view, (float)settings->shake / 100, (float)settings->flashes / 100);

    /* The inspector's boxes are where things really are, so under it the sprites must be too. */
    const float clock = showing->standing == STANDING_AUDIENCE
                            ? replay_viewer_between(&showing->replay_viewer)
                            : pacer_between(&showing->pacer);
    const float between = showing->options.unthrottled || inspecting ? 1 : clock;
    const double began = pacer_seconds_now();
    view_paint(showing->view, controls, between);
    if (inspecting) {
        inspector_paint(showing->inspector, pacer_seconds_now() - began);
    }
}
