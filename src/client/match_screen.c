#include "match_screen.h"

#include <stdlib.h>

#include "cards.h"
#include "labels.h"
#include "platform.h"

/* The people at the screen, and their players in the match on show. */

enum {
    HINT_TICKS = 6 * TICKS_PER_SECOND
};

int match_screen_people(const struct match_screen *match_screen) {
    return match_screen->people;
}

/* A guest's player is missing for its first moment, and it watches until then. */
static void match_screen_find_people(struct match_screen *match_screen) {
    struct viewers viewers = {.count = 0};
    for (int seat = 0; seat < match_screen->people; seat++) {
        viewers.players[viewers.count] =
            match_find_ticket(&match_screen->session.scene->match, match_screen->tickets[seat]);
        viewers.count += viewers.players[viewers.count] != NO_PLAYER;
    }
    view_set_viewers(match_screen->view, viewers);
}

void match_screen_add_person(struct match_screen *match_screen, uint32_t ticket) {
    match_screen->newest_seat = match_screen->people;
    match_screen->tickets[match_screen->people++] = ticket;
    match_screen->hints_until = rkt_tick(view_stage(match_screen->view)->scene->world) + HINT_TICKS;
    match_screen_find_people(match_screen);
}

static void match_screen_seat_player(struct match_screen *match_screen, int player) {
    game_set_colour(match_screen->session.game, player,
                    seat_colour(&match_screen->front_end->settings, match_screen->people));
    match_screen_add_person(match_screen,
                            game_scene(match_screen->session.game)->match.players[player].ticket);
}

/* Somebody may have dropped out, so a seat's own name may still be another's. */
static struct line spare_name(const struct match_screen *match_screen) {
    const struct match_record *match = &match_screen->session.scene->match;
    for (int seat = 1;; seat++) {
        const struct line name = seat_name(&match_screen->front_end->settings, seat);
        bool taken = false;
        for (int i = 0; i < match->player_count; i++) {
            taken = taken || SDL_strcmp(match->players[i].name, name.text) == 0;
        }
        if (!taken) {
            return name;
        }
    }
}

static void share_places(const struct match_screen *match_screen) {
    if (match_screen->session.outputs.server) {
        server_share_places(match_screen->session.outputs.server);
    }
}

void match_screen_admit(struct match_screen *match_screen) {
    while (match_screen->people < match_screen->front_end->seats.count) {
        match_screen_seat_player(
            match_screen, session_add_person(&match_screen->session, &match_screen->options,
                                             match_screen->people, spare_name(match_screen).text));
    }
    share_places(match_screen);
    match_screen_find_people(match_screen);
}

void match_screen_dismiss(struct match_screen *match_screen, int seat) {
    bots_remove_player(
        match_screen->session.bots,
        match_find_ticket(&match_screen->session.scene->match, match_screen->tickets[seat]));
    seats_leave(&match_screen->front_end->seats, seat);
    match_screen->people--;
    match_screen->newest_seat = 0;
    for (int i = seat; i < match_screen->people; i++) {
        match_screen->tickets[i] = match_screen->tickets[i + 1];
    }
    share_places(match_screen);
    match_screen_find_people(match_screen);
}

void match_screen_say(struct match_screen *match_screen, const char *text) {
    if (match_screen->source == SOURCE_HOST) {
        server_say(match_screen->session.outputs.server, match_screen->options.names[0].text, text);
    } else if (match_screen->source == SOURCE_GUEST && !client_say(match_screen->client, text)) {
        view_notify(match_screen->view, false,
                    "That was too soon after the last, and wasn't sent.");
    }
}

/* In a practice mode, saving the map puts the new version in play. */
static void watch_arena(struct match_screen *match_screen) {
    if (match_screen->source == SOURCE_LOCAL &&
        game_mode(match_screen->session.game)->is_practice) {
        arena_watch_add(&match_screen->arena_watch, &match_screen->session);
    }
}

/* True once after each change, from whichever source. */
static bool take_new_arena(struct match_screen *match_screen) {
    if (match_screen->source == SOURCE_GUEST) {
        return mirror_take_new_arena(match_screen->client->mirror);
    }
    if (match_screen->source == SOURCE_REPLAY) {
        return mirror_take_new_arena(match_screen->replay_viewer.replay.mirror);
    }
    const uint32_t before = match_screen->arena_number;
    match_screen->arena_number = match_screen->session.scene->match.arena_number;
    return match_screen->arena_number != before;
}

static void show_new_arena(struct match_screen *match_screen) {
    if (match_screen->source == SOURCE_GUEST) {
        recordings_change_arena(&match_screen->session.outputs.recordings,
                                writer_bytes(&match_screen->client->bundle));
    }
    watch_arena(match_screen);
    const int muted = platform_mute_stderr();
    const bool brings_art = !match_screen->session.game; /* a mirror's arena comes in a bundle */
    match_screen->is_broken =
        !view_load_new_tiles(match_screen->view, &match_screen->problem) ||
        (brings_art && !view_load_new_art(match_screen->view, &match_screen->problem));
    platform_unmute_stderr(muted);
}

/* After each tick. The old arena's tiles don't fit a new one, so the view must have the new ones
 * first. */
static void update_view(struct match_screen *match_screen) {
    if (match_screen->session.is_lost) {
        match_screen->is_broken = true;
        problem_set(&match_screen->problem, "out of memory");
    }
    if (!match_screen->is_broken && take_new_arena(match_screen)) {
        show_new_arena(match_screen);
    }
    if (!match_screen->is_broken) {
        view_update(match_screen->view, &match_screen->controls);
    }
}

static bool open_view(struct match_screen *match_screen, struct problem *problem) {
    struct front_end *front_end = match_screen->front_end;
    struct session *session = &match_screen->session;
    const int muted = platform_mute_stderr();
    match_screen->view = view_create(session->scene, &front_end->mixer, session->assets, problem);
    platform_unmute_stderr(muted);
    if (!match_screen->view) {
        return false;
    }
    for (int i = 0; i < session->console.count; i++) {
        view_notify(match_screen->view, session->console.latest[i].is_error,
                    session->console.latest[i].text);
    }
    match_screen->rumble =
        (struct rumble){session->scene, &front_end->seats, view_stage(match_screen->view)->viewers,
                        &front_end->settings.rumble};
    scene_on_cue(session->scene, rumble_on_cue, &match_screen->rumble);
    return true;
}

static struct match_screen *new_match_screen(struct front_end *front_end,
                                             const struct options *options, enum source source,
                                             struct problem *problem) {
    struct match_screen *match_screen = calloc(1, sizeof *match_screen);
    if (!match_screen) {
        problem_set(problem, "out of memory");
        return NULL;
    }
    match_screen->front_end = front_end;
    match_screen->source = source;
    match_screen->options = *options;
    match_screen->options.unthrottled =
        options->unthrottled && source != SOURCE_HOST && source != SOURCE_GUEST;
    match_screen->controls.pointer = rkt_xy(CANVAS_WIDTH / 2.0F, CANVAS_HEIGHT / 2.0F);
    return match_screen;
}

static bool start_game(struct match_screen *match_screen, struct problem *problem) {
    const struct options *options = &match_screen->options;
    for (int seat = 0; seat < options->people; seat++) {
        match_screen_seat_player(match_screen, FIRST_PERSON + seat);
    }
    match_screen->newest_seat = 0;
    match_screen->assisted =
        options->weapon || options->runes.count > 0 || match_screen->session.mods.count > 0;
    if (game_mode(match_screen->session.game)->is_practice) {
        match_screen->options.keeps_replays = false;
    }
    watch_arena(match_screen);
    match_screen->arena_number = match_screen->session.scene->match.arena_number;
    if (options->inspect) {
        match_screen_toggle_inspector(match_screen);
    }
    if (!session_start(&match_screen->session, options, problem)) {
        return false;
    }
    if (options->serves) {
        scene_notify(
            match_screen->session.scene, false,
            line_of("Hosting on UDP port %d", server_port(match_screen->session.outputs.server))
                .text);
    }
    match_screen_find_people(match_screen);
    update_view(match_screen);
    return true;
}

enum exit_status match_screen_open(struct match_screen **match_screen, struct front_end *front_end,
                                   const struct options *options, struct problem *problem) {
    struct match_screen *made =
        new_match_screen(front_end, options, options->serves ? SOURCE_HOST : SOURCE_LOCAL, problem);
    *match_screen = NULL;
    if (!made) {
        return EXIT_BAD_FILE;
    }
    made->options.people = options->spectate ? 0 : front_end->seats.count;
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        made->options.names[seat] = seat == 0 && options->serves
                                        ? seat_name_online(&front_end->settings)
                                        : seat_name(&front_end->settings, seat);
    }
    enum exit_status status = session_open(&made->session, &made->options, problem);
    if (status == EXIT_DONE && !(open_view(made, problem) && start_game(made, problem))) {
        status = EXIT_BAD_FILE;
    }
    if (status != EXIT_DONE) {
        match_screen_close(made);
        return status;
    }
    *match_screen = made;
    return EXIT_DONE;
}

static bool open_mirror(struct match_screen *match_screen, struct mirror *mirror,
                        struct problem *problem) {
    if (!session_open_mirrored(&match_screen->session, &mirror->scene, &match_screen->options,
                               problem) ||
        !open_view(match_screen, problem)) {
        return false;
    }
    view_cut(match_screen->view);
    return true;
}

struct match_screen *match_screen_open_guest(struct front_end *front_end,
                                             const struct options *options, struct client *client,
                                             struct problem *problem) {
    struct match_screen *match_screen = new_match_screen(front_end, options, SOURCE_GUEST, problem);
    if (!match_screen) {
        client_close(client);
        return NULL;
    }
    match_screen->client = client;
    if (!open_mirror(match_screen, client->mirror, problem)) {
        match_screen_close(match_screen);
        return NULL;
    }
    client_enter(client);
    return match_screen;
}

bool match_screen_arrive(struct match_screen *match_screen, struct problem *problem) {
    const struct client *client = match_screen->client;
    if (client->ticket) {
        match_screen_add_person(match_screen, client->ticket);
    }
    update_view(match_screen);
    return session_start_writing(&match_screen->session, &match_screen->options,
                                 writer_bytes(&client->bundle), &client->mirror->snapshot, problem);
}

struct match_screen *match_screen_open_replay(struct front_end *front_end,
                                              const struct options *options,
                                              struct problem *problem) {
    struct match_screen *match_screen =
        new_match_screen(front_end, options, SOURCE_REPLAY, problem);
    front_end->art_budget.spent = 0;
    if (!match_screen ||
        !replay_viewer_open(&match_screen->replay_viewer, options->operand,
                            art_check_of(&front_end->art_budget), problem) ||
        !open_mirror(match_screen, match_screen->replay_viewer.replay.mirror, problem) ||
        !replay_viewer_start(&match_screen->replay_viewer, problem) ||
        !trace_open(&match_screen->session.trace, problem)) {
        match_screen_close(match_screen);
        return NULL;
    }
    update_view(match_screen);
    return match_screen;
}

void match_screen_close(struct match_screen *match_screen) {
    if (match_screen) {
        arena_watch_free(&match_screen->arena_watch);
        inspector_close(match_screen->inspector);
        view_destroy(match_screen->view);
        session_close(&match_screen->session);
        client_close(match_screen->client);
        replay_viewer_close(&match_screen->replay_viewer);
        free(match_screen);
    }
}

void match_screen_toggle_inspector(struct match_screen *match_screen) {
    if (match_screen->inspector) {
        inspector_close(match_screen->inspector);
        match_screen->inspector = NULL;
    } else if (match_screen->source != SOURCE_LOCAL) {
        view_notify(match_screen->view, false,
                    "The inspector is only for a match that is played here alone.");
    } else {
        match_screen->inspector = inspector_open(
            match_screen->session.game, match_screen->session.bots, view_stage(match_screen->view));
        match_screen->assisted = true;
    }
}

void match_screen_reload_mods(struct match_screen *match_screen, double now) {
    if (match_screen->source != SOURCE_LOCAL ||
        !mod_set_reload_saved(&match_screen->session.mods, now)) {
        return;
    }
    outputs_repack(&match_screen->session.outputs);
    struct problem problem;
    const int muted = platform_mute_stderr();
    const bool loaded = view_load_new_art(match_screen->view, &problem);
    platform_unmute_stderr(muted);
    if (!loaded) {
        scene_notify(match_screen->session.scene, true, problem.text);
    }
}

/* Moving a match screen on, by whatever means it has. */

static struct command command_of(struct match_screen *match_screen, int seat) {
    struct input *input = &match_screen->front_end->seats.all[seat].input;
    match_screen->controls.uses_gamepad[seat] = input->device.type == DEVICE_GAMEPAD;
    return steering_command(&match_screen->steering[seat], seat, input, match_screen->view,
                            &match_screen->controls);
}

static void run_tick(struct match_screen *match_screen) {
    const struct viewers *viewers = view_stage(match_screen->view)->viewers;
    for (int seat = 0; seat < viewers->count; seat++) {
        game_command(match_screen->session.game, viewers->players[seat],
                     command_of(match_screen, seat));
    }
    if (match_screen->inspector) {
        inspector_before_tick(match_screen->inspector);
    }
    session_step(&match_screen->session);
    if (match_screen->inspector) {
        inspector_after_tick(match_screen->inspector);
    }
    update_view(match_screen);
}

static uint32_t advance_game(struct match_screen *match_screen, double seconds, uint32_t most) {
    if (match_screen->session.outputs.server) {
        server_listen(match_screen->session.outputs.server, 0);
        match_screen_find_people(match_screen);
    }
    uint32_t ran = 0;
    for (int due =
             match_screen->options.unthrottled ? 1 : pacer_ticks_due(&match_screen->pacer, seconds);
         due > 0 && ran < most; due--) {
        if (!match_screen->inspector || inspector_allows_tick(match_screen->inspector)) {
            run_tick(match_screen);
            ran++;
        }
    }
    return ran;
}

static void on_frame(const struct snapshot *snapshot, struct reader frame, void *user) {
    struct match_screen *match_screen = user;
    match_screen_find_people(match_screen);
    update_view(match_screen); /* first, since a new arena has to be recorded ahead of its frame */
    recordings_add(&match_screen->session.outputs.recordings, match_screen->session.scene, snapshot,
                   frame);
    trace_check_match(&match_screen->session.trace);
}

/* When no frame has come the rest of the world stands still, but our own wizard doesn't. */
static uint32_t advance_client(struct match_screen *match_screen, double seconds, uint32_t most) {
    client_listen(match_screen->client);
    uint32_t ran = 0;
    for (int due = pacer_ticks_due(&match_screen->pacer, seconds); due > 0 && ran < most; due--) {
        const bool is_seated = view_stage(match_screen->view)->viewers->count > 0;
        const struct command command =
            is_seated ? command_of(match_screen, 0) : (struct command){.fire = false};
        const uint32_t frames =
            client_tick(match_screen->client, command, most - ran, on_frame, match_screen);
        if (frames == 0) {
            update_view(match_screen);
        }
        ran += frames;
    }
    return ran;
}

static uint32_t advance_replay(struct match_screen *match_screen, double seconds, uint32_t most) {
    struct replay_viewer *viewer = &match_screen->replay_viewer;
    view_follow(match_screen->view, viewer->playback.followed);
    if (replay_viewer_seek(viewer, match_screen->view)) {
        update_view(match_screen);
    }
    const uint32_t due = replay_viewer_ticks_due(
        viewer, match_screen->options.unthrottled ? 1.0 / TICKS_PER_SECOND : seconds);
    uint32_t ran = 0;
    for (; ran < due && ran < most && !replay_viewer_is_over(viewer); ran++) {
        replay_viewer_step(viewer, match_screen->view);
        update_view(match_screen);
    }
    if (ran == 0 && (viewer->playback.paused || replay_viewer_is_over(viewer))) {
        update_view(match_screen); /* so that the camera can still go to somebody else */
    }
    return ran;
}

uint32_t match_screen_advance(struct match_screen *match_screen, double seconds, uint32_t most) {
    uint32_t ran = 0;
    if (match_screen->source == SOURCE_GUEST) {
        ran = advance_client(match_screen, seconds, most);
    } else if (match_screen->source == SOURCE_REPLAY) {
        ran = advance_replay(match_screen, seconds, most);
    } else {
        ran = advance_game(match_screen, seconds, most);
    }
    trace_flush(&match_screen->session.trace);
    return ran;
}

void match_screen_skip(struct match_screen *match_screen, int ticks) {
    for (int i = 0; i < ticks; i++) {
        run_tick(match_screen);
    }
}

/* Painting a match screen: the view, with the hints that suit the moment, and the inspector over
 * it. */

/* How to choose a rune while there is one to choose, and how to play for the first few seconds.
 * Whoever has no wizard in a network match is told so throughout. */
static struct prompts hints_now(const struct match_screen *match_screen) {
    const struct bindings *bindings = &match_screen->front_end->settings.bindings;
    const struct seat *seats = match_screen->front_end->seats.all;
    for (int seat = 0; seat < view_stage(match_screen->view)->viewers->count; seat++) {
        const enum device_type device = seats[seat].input.device.type;
        if (cards_area(view_stage(match_screen->view), seat, 0).width > 0) {
            return guard_awaits_quiet(&match_screen->steering[seat].guard)
                       ? (struct prompts){{{.action = "Stop firing to choose"}}, 1}
                       : label_choosing(bindings, device);
        }
    }
    const bool online = match_screen->source == SOURCE_HOST || match_screen->source == SOURCE_GUEST;
    const bool watching = online && match_screen->people == 0;
    if (!watching && rkt_tick(match_screen->session.scene->world) >= match_screen->hints_until) {
        return (struct prompts){.count = 0};
    }
    const enum device_type device =
        watching ? DEVICE_KEYBOARD : seats[match_screen->newest_seat].input.device.type;
    struct prompts hints = watching ? label_watching(bindings) : label_basics(bindings, device);
    if (online) {
        label_add_chat(&hints, bindings, device);
    }
    return hints;
}

void match_screen_paint(struct match_screen *match_screen, enum overlay overlay) {
    if (match_screen->is_broken) {
        return;
    }
    const struct settings *settings = &match_screen->front_end->settings;
    struct view_controls *controls = &match_screen->controls;
    const bool inspecting = match_screen->inspector && overlay == OVERLAY_PLAY;
    controls->overlay = inspecting ? OVERLAY_INSPECTOR : overlay;
    controls->hints = hints_now(match_screen);
    controls->wants_scores =
        input_holds(&match_screen->front_end->onlooker, ACTION_SCORES) && match_screen->people == 0;
    for (int seat = 0; seat < match_screen->front_end->seats.count; seat++) {
        controls->wants_scores |=
            input_holds(&match_screen->front_end->seats.all[seat].input, ACTION_SCORES);
    }
    view_set_comfort(match_screen->view, (float)settings->shake / 100,
                     (float)settings->flashes / 100);

    /* The inspector's boxes are where things really are, so under it the sprites must be too. */
    const float clock = match_screen->source == SOURCE_REPLAY
                            ? replay_viewer_between(&match_screen->replay_viewer)
                            : pacer_between(&match_screen->pacer);
    const float between = match_screen->options.unthrottled || inspecting ? 1 : clock;
    const double began = pacer_seconds_now();
    view_paint(match_screen->view, controls, between);
    if (inspecting) {
        inspector_paint(match_screen->inspector, pacer_seconds_now() - began);
    }
}
