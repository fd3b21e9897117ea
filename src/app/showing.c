#include "showing.h"

#include <stdlib.h>

#include "platform.h"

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
