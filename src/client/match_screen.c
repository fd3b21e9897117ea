#include "match_screen.h"

#include <stdlib.h>

#include "cards.h"
#include "match_people.h"
#include "platform.h"

/* ---- Keeping the view up with the arena ---- */

/* In a practice mode, saving the map puts the new version in play. */
static void watch_arena(struct match_screen *screen) {
    if (screen->source == SOURCE_LOCAL && game_mode(screen->session.game)->is_practice) {
        arena_watch_add(&screen->arena_watch, &screen->session);
    }
}

/* True once after each change, from whichever source. */
static bool take_new_arena(struct match_screen *screen) {
    if (screen->source == SOURCE_GUEST) {
        return mirror_take_new_arena(screen->client->mirror);
    }
    if (screen->source == SOURCE_REPLAY) {
        return mirror_take_new_arena(screen->replay_viewer.replay.mirror);
    }
    const uint32_t before = screen->arena_number;
    screen->arena_number = screen->session.scene->match.arena_number;
    return screen->arena_number != before;
}

static void show_new_arena(struct match_screen *screen) {
    if (screen->source == SOURCE_GUEST) {
        recordings_change_arena(&screen->session.outputs.recordings,
                                writer_bytes(&screen->client->bundle));
    }
    watch_arena(screen);
    const int muted = platform_mute_stderr();
    const bool brings_art = !screen->session.game; /* a mirror's arena comes in a bundle */
    screen->is_broken = !view_load_new_tiles(screen->view, &screen->problem) ||
                        (brings_art && !view_load_new_art(screen->view, &screen->problem));
    platform_unmute_stderr(muted);
}

/* Against monsters there is time to learn, so the hints stay until a dash shows that they have been
 * read. */
static void keep_hints_up(struct match_screen *screen) {
    const struct stage *stage = view_stage(screen->view);
    const struct match_record *match = &stage->scene->match;
    const uint32_t now = rkt_tick(stage->scene->world);
    if (screen->newest_seat >= stage->viewers->count || match->mode.sides != RKT_COOPERATIVE ||
        match->mode.is_practice || !screen->hints_until) {
        return;
    }
    if (match->players[stage->viewers->players[screen->newest_seat]].dash.until) {
        screen->patience = 0;
    }
    if (screen->patience > 0 && now + 1 >= screen->hints_until) {
        screen->hints_until = now + 2;
        screen->patience -= !cards_are_on_show(stage, screen->newest_seat);
    }
}

/* After each tick. The old arena's tiles don't fit a new one, so the view must have the new ones
 * first. */
static void update_view(struct match_screen *screen) {
    if (screen->session.is_lost) {
        screen->is_broken = true;
        problem_set(&screen->problem, "out of memory");
    }
    if (!screen->is_broken && take_new_arena(screen)) {
        show_new_arena(screen);
    }
    if (!screen->is_broken) {
        view_update(screen->view, &screen->controls);
        keep_hints_up(screen);
    }
}

/* After each frame of the stream, from whichever source. */
static void note_frame(struct match_screen *screen, const struct snapshot *snapshot,
                       struct reader frame) {
    const uint32_t owner = screen->people > 0 ? screen->tickets[0] : 0;
    recorder_set_owner(&screen->session.outputs.recordings.asked, owner);
    recorder_set_owner(&screen->session.outputs.recordings.kept, owner);
    if (screen->options.unthrottled || screen->inspector || screen->is_broken) {
        slow_motion_skip(&screen->slow_motion);
    } else {
        slow_motion_add_frame(&screen->slow_motion, snapshot, frame);
    }
}

/* ---- Opening each source, and closing it ---- */

static bool open_view(struct match_screen *screen, struct problem *problem) {
    struct front_end *front_end = screen->front_end;
    struct session *session = &screen->session;
    const int muted = platform_mute_stderr();
    screen->view = view_create(session->scene, &front_end->mixer, session->assets, problem);
    platform_unmute_stderr(muted);
    if (!screen->view) {
        return false;
    }
    for (int i = 0; i < session->console.count; i++) {
        view_notify(screen->view, session->console.latest[i].is_error,
                    session->console.latest[i].text);
    }
    screen->rumble =
        (struct rumble){session->scene, &front_end->seats, view_stage(screen->view)->viewers,
                        &front_end->settings.rumble};
    scene_on_cue(session->scene, rumble_on_cue, &screen->rumble);
    slow_motion_open(&screen->slow_motion, session->scene, screen->view,
                     screen->source == SOURCE_REPLAY ? screen->replay_viewer.replay.version
                                                     : STREAM_VERSION);
    return true;
}

static struct match_screen *new_match_screen(struct front_end *front_end,
                                             const struct options *options, enum source source,
                                             struct problem *problem) {
    struct match_screen *screen = calloc(1, sizeof *screen);
    if (!screen) {
        problem_set(problem, "out of memory");
        return NULL;
    }
    screen->front_end = front_end;
    screen->source = source;
    screen->options = *options;
    screen->options.unthrottled =
        options->unthrottled && source != SOURCE_HOST && source != SOURCE_GUEST;
    screen->controls.pointer = rkt_xy(CANVAS_WIDTH / 2.0F, CANVAS_HEIGHT / 2.0F);
    return screen;
}

static bool start_game(struct match_screen *screen, struct problem *problem) {
    const struct options *options = &screen->options;
    for (int seat = 0; seat < options->people; seat++) {
        people_seat(screen, FIRST_PERSON + seat);
    }
    screen->newest_seat = 0;
    screen->assisted =
        options->weapon || options->runes.count > 0 || screen->session.mods.count > 0;
    if (game_mode(screen->session.game)->is_practice) {
        screen->options.keeps_replays = false;
    }
    watch_arena(screen);
    screen->arena_number = screen->session.scene->match.arena_number;
    if (options->inspect) {
        match_screen_toggle_inspector(screen);
    }
    if (!session_start(&screen->session, options, problem)) {
        return false;
    }
    if (options->serves) {
        scene_notify(screen->session.scene, false,
                     line_of("Hosting on %s port %d", TRANSPORTS[0]->port_kind,
                             server_port(screen->session.outputs.server))
                         .text);
    }
    people_find(screen);
    update_view(screen);
    return true;
}

enum exit_status match_screen_open(struct match_screen **screen, struct front_end *front_end,
                                   const struct options *options, struct problem *problem) {
    struct match_screen *made =
        new_match_screen(front_end, options, options->serves ? SOURCE_HOST : SOURCE_LOCAL, problem);
    *screen = NULL;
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
    *screen = made;
    return EXIT_DONE;
}

static bool open_mirror(struct match_screen *screen, struct mirror *mirror,
                        struct problem *problem) {
    if (!session_open_mirrored(&screen->session, &mirror->scene, &screen->options, problem) ||
        !open_view(screen, problem)) {
        return false;
    }
    view_cut(screen->view);
    return true;
}

static void cut_view(void *user) {
    struct match_screen *screen = user;
    view_cut(screen->view);
}

struct match_screen *match_screen_open_guest(struct front_end *front_end,
                                             const struct options *options, struct client *client,
                                             struct problem *problem) {
    struct match_screen *screen = new_match_screen(front_end, options, SOURCE_GUEST, problem);
    if (!screen) {
        client_close(client);
        return NULL;
    }
    screen->client = client;
    if (!open_mirror(screen, client->mirror, problem)) {
        match_screen_close(screen);
        return NULL;
    }
    client->before_return = cut_view;
    client->return_user = screen;
    client_enter(client);
    return screen;
}

bool match_screen_arrive(struct match_screen *screen, struct problem *problem) {
    const struct client *client = screen->client;
    people_arrive(screen);
    update_view(screen);
    return session_start_writing(&screen->session, &screen->options, writer_bytes(&client->bundle),
                                 &client->mirror->snapshot, problem);
}

struct match_screen *match_screen_open_replay(struct front_end *front_end,
                                              const struct options *options,
                                              struct problem *problem) {
    struct match_screen *screen = new_match_screen(front_end, options, SOURCE_REPLAY, problem);
    front_end->art_budget.spent = 0;
    if (!screen ||
        !replay_viewer_open(&screen->replay_viewer, options->operand,
                            art_check_of(&front_end->art_budget), problem) ||
        !open_mirror(screen, screen->replay_viewer.replay.mirror, problem) ||
        !replay_viewer_start(&screen->replay_viewer, problem) ||
        !trace_open(&screen->session.trace, problem)) {
        match_screen_close(screen);
        return NULL;
    }
    update_view(screen);
    return screen;
}

void match_screen_close(struct match_screen *screen) {
    if (screen) {
        arena_watch_free(&screen->arena_watch);
        inspector_close(screen->inspector);
        slow_motion_close(&screen->slow_motion);
        view_destroy(screen->view);
        session_close(&screen->session);
        client_close(screen->client);
        replay_viewer_close(&screen->replay_viewer);
        free(screen);
    }
}

void match_screen_toggle_inspector(struct match_screen *screen) {
    if (screen->inspector) {
        inspector_close(screen->inspector);
        screen->inspector = NULL;
    } else if (screen->source != SOURCE_LOCAL) {
        view_notify(screen->view, false,
                    "The inspector is only for a match that is played here alone.");
    } else {
        screen->inspector =
            inspector_open(screen->session.game, screen->session.bots, view_stage(screen->view));
        screen->assisted = true;
    }
}

void match_screen_reload_mods(struct match_screen *screen, double now) {
    if (screen->source != SOURCE_LOCAL || !mod_set_reload_saved(&screen->session.mods, now)) {
        return;
    }
    outputs_repack(&screen->session.outputs);
    struct problem problem;
    const int muted = platform_mute_stderr();
    const bool loaded = view_load_new_art(screen->view, &problem);
    platform_unmute_stderr(muted);
    if (!loaded) {
        scene_notify(screen->session.scene, true, problem.text);
    }
}

/* ---- Running the ticks ---- */

static struct command command_of(struct match_screen *screen, int seat) {
    struct input *input = &screen->front_end->seats.all[seat].input;
    screen->controls.aims_with_stick[seat] = input->device.type != DEVICE_KEYBOARD;
    return steering_command(&screen->steering[seat], seat, input, screen->view, &screen->controls);
}

static void run_tick(struct match_screen *screen) {
    const struct viewers *viewers = view_stage(screen->view)->viewers;
    for (int seat = 0; seat < viewers->count; seat++) {
        const struct command command = command_of(screen, seat);
        game_command(screen->session.game, viewers->players[seat],
                     screen->autopilot ? *screen->autopilot : command);
    }
    if (screen->inspector) {
        inspector_before_tick(screen->inspector);
    }
    session_step(&screen->session);
    if (screen->inspector) {
        inspector_after_tick(screen->inspector);
    }
    update_view(screen);
    const struct outputs *outputs = &screen->session.outputs;
    if (outputs->encoder.scene && !outputs->broken) {
        note_frame(screen, &outputs->encoder.sent, writer_bytes(&outputs->encoder.frame));
    }
}

static uint32_t advance_game(struct match_screen *screen, double seconds, uint32_t most) {
    if (screen->session.outputs.server) {
        server_listen(screen->session.outputs.server, 0);
        people_find(screen);
    }
    if (outputs_are_waiting(&screen->session.outputs)) {
        return 0;
    }
    uint32_t ran = 0;
    for (int due = screen->options.unthrottled ? 1 : pacer_ticks_due(&screen->pacer, seconds);
         due > 0 && ran < most; due--) {
        if (!screen->inspector || inspector_allows_tick(screen->inspector)) {
            run_tick(screen);
            ran++;
        }
    }
    return ran;
}

static void on_frame(const struct snapshot *snapshot, struct reader frame, void *user) {
    struct match_screen *screen = user;
    people_find(screen);
    update_view(screen); /* first, since a new arena has to be recorded ahead of its frame */
    recordings_add(&screen->session.outputs.recordings, screen->session.scene, snapshot, frame);
    note_frame(screen, snapshot, frame);
    trace_check_match(&screen->session.trace);
}

/* The mirror has jumped to the present, perhaps in another arena or match. */
static void take_up_again(struct match_screen *screen) {
    people_find(screen);
    update_view(screen); /* first, as for a frame */
    recordings_cut(&screen->session.outputs.recordings, screen->session.scene,
                   &screen->client->mirror->snapshot);
    trace_check_match(&screen->session.trace);
}

static void listen_to_server(struct match_screen *screen) {
    struct client *client = screen->client;
    screen->was_returning |= client->is_returning; /* it may have been told to hang up */
    client_listen(client);
    people_follow_client(screen);
    if (client->is_returning && !screen->was_returning) {
        console_print(false, "The connection was lost. Trying to get back in.");
    } else if (!client->is_returning && screen->was_returning) {
        take_up_again(screen);
    }
    screen->was_returning = client->is_returning;
}

/* A join that stops after so many ticks is a script's, with nobody there to press Ready. */
static void be_ready_unasked(struct match_screen *screen) {
    const struct match_record *match = &screen->session.scene->match;
    if (!screen->options.has_ticks || match->phase != MATCH_LOBBY || match->lobby.is_closing) {
        return;
    }
    for (int seat = 0; seat < screen->people; seat++) {
        const int player = match_screen_player(screen, seat);
        if (player != NO_PLAYER && !match->players[player].is_ready) {
            match_screen_wish(screen, seat, (struct wish){WISH_READY, 1});
        }
    }
}

/* When no frame has come the rest of the world stands still, but our own wizards don't. */
static uint32_t advance_client(struct match_screen *screen, double seconds, uint32_t most) {
    listen_to_server(screen);
    be_ready_unasked(screen);
    uint32_t ran = 0;
    for (int due = pacer_ticks_due(&screen->pacer, seconds); due > 0 && ran < most; due--) {
        for (int seat = 0; seat < view_stage(screen->view)->viewers->count; seat++) {
            client_command(screen->client, screen->tickets[seat], command_of(screen, seat));
        }
        const uint32_t frames = client_tick(screen->client, most - ran, on_frame, screen);
        if (frames == 0) {
            update_view(screen);
        }
        ran += frames;
    }
    return ran;
}

static uint32_t advance_replay(struct match_screen *screen, double seconds, uint32_t most) {
    struct replay_viewer *viewer = &screen->replay_viewer;
    view_follow(screen->view, viewer->playback.followed);
    if (replay_viewer_seek(viewer, screen->view)) {
        update_view(screen);
    }
    const uint32_t due = replay_viewer_ticks_due(
        viewer, screen->options.unthrottled ? 1.0 / TICKS_PER_SECOND : seconds);
    uint32_t ran = 0;
    for (; ran < due && ran < most && !replay_viewer_is_over(viewer); ran++) {
        replay_viewer_step(viewer, screen->view);
        update_view(screen);
        note_frame(screen, &viewer->replay.mirror->snapshot, viewer->replay.frame);
        trace_check_match(&screen->session.trace);
    }
    if (ran > 0 && replay_viewer_is_over(viewer)) {
        slow_motion_run_out(&screen->slow_motion);
    }
    if (viewer->playback.paused) {
        slow_motion_skip(&screen->slow_motion); /* they are going a tick at a time already */
    }
    if (ran == 0 && (viewer->playback.paused || replay_viewer_is_over(viewer))) {
        update_view(screen); /* so that the camera can still go to somebody else */
    }
    return ran;
}

uint32_t match_screen_advance(struct match_screen *screen, double seconds, uint32_t most) {
    uint32_t ran = 0;
    slow_motion_advance(&screen->slow_motion, seconds);
    const bool waits = slow_motion_is_on(&screen->slow_motion); /* unless others are in it */
    if (screen->source == SOURCE_GUEST) {
        ran = advance_client(screen, seconds, most);
    } else if (screen->source == SOURCE_REPLAY) {
        ran = waits ? 0 : advance_replay(screen, seconds, most);
    } else if (screen->source == SOURCE_HOST || !waits) {
        ran = advance_game(screen, seconds, most);
    }
    screen->replay_viewer.playback.is_hidden = slow_motion_is_on(&screen->slow_motion);
    trace_flush(&screen->session.trace);
    return ran;
}

void match_screen_skip(struct match_screen *screen, int ticks) {
    for (int i = 0; i < ticks; i++) {
        run_tick(screen);
    }
}
