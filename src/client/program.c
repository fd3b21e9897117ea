#include "program.h"

#include "host.h"
#include "png.h"
#include "screens.h"
#include "text.h"

enum {
    RELOAD_TICKS = 6
};

/* ---- One frame: events, the ticks that are due, the picture, and what the menus ask ---- */

static bool is_covered(const struct program *program) {
    const enum screen top = menus_top(&program->menus);
    return top != SCREEN_NONE && top != SCREEN_RESULTS && top != SCREEN_CHAT &&
           top != SCREEN_PLAYBACK;
}

/* A match that others are in waits for nobody. */
bool program_is_paused(const struct program *program) {
    return is_covered(program) && !program->is_backdrop &&
           program->match_screen->source == SOURCE_LOCAL;
}

bool program_is_unthrottled(const struct program *program) {
    return program->match_screen->options.unthrottled && !program_is_paused(program) &&
           menus_top(&program->menus) != SCREEN_JOINING;
}

/* For join, the ticks are counted from joining. */
static bool is_counting(const struct program *program) {
    return program->options->has_ticks &&
           !(program->is_backdrop && program->options->subcommand == SUBCOMMAND_JOIN);
}

static uint32_t ticks_left(const struct program *program) {
    return is_counting(program) ? program->options->ticks - program->ticks : UINT32_MAX;
}

/* It runs a few ticks even while paused, since only a tick clears away the old arena's things. */
static void reload_arena(struct program *program, double now) {
    struct match_screen *match_screen = program->match_screen;
    const enum arena_news news = arena_watch_reload(
        &match_screen->arena_watch, &match_screen->session, match_screen->view, now);
    if (news == ARENA_LOST) {
        problem_set(&program->problem, "out of memory");
        program->status = EXIT_BAD_FILE;
        program->quit = true;
    }
    for (int i = 0; news == ARENA_RELOADED && i < RELOAD_TICKS && ticks_left(program) > 0; i++) {
        match_screen_skip(match_screen, 1);
        program->ticks++;
    }
}

/* A stand_in_fn, so it must leave the window and the picture alone. */
static void run_ticks(void *user) {
    struct program *program = user;
    const double now = pacer_seconds_now();
    if (!program_is_paused(program) && program->status == EXIT_DONE) {
        const uint32_t ran = match_screen_advance(
            program->match_screen, now - program->last_frame_at, ticks_left(program));
        program->ticks += is_counting(program) || !program->options->has_ticks ? ran : 0;
    }
    program->last_frame_at = now;
}

static void update_guard(struct program *program, double seconds) {
    const struct seats *seats = &program->front_end.seats;
    bool is_fighting = false;
    for (int i = 0; i < seats->count; i++) {
        is_fighting |= input_holds(&seats->all[i].input, ACTION_FIRE) ||
                       input_holds(&seats->all[i].input, ACTION_DASH);
    }
    guard_update(&program->menus.guard,
                 program->options->unthrottled ? 1.0 / TICKS_PER_SECOND : seconds, is_fighting);
}

static void advance(struct program *program) {
    const double now = pacer_seconds_now();
    program->match_screen->controls.pointer = program->pointer;
    update_guard(program, now - program->last_frame_at);
    match_screen_reload_mods(program->match_screen, now);
    reload_arena(program, now);
    run_ticks(program);
    program->quit |= ticks_left(program) == 0;
    program_judge_match(program);
}

/* A server that closes in good order is the end of join, and no failure, unless that leaves it
 * short of the ticks that were asked for. */
static void leave_server(struct program *program) {
    const struct client *client = program->match_screen->client;
    const struct problem problem = client->problem;
    const bool was_asked_for = program->is_asked_for;
    if (was_asked_for && client->disconnect_reason == DISCONNECT_CLOSING &&
        !program->options->has_ticks) {
        console_print(false, problem.text);
        program->quit = true;
        return;
    }
    if (!was_asked_for) {
        program_grant(program, REQUEST_TITLE);
    }
    program_fail(program, was_asked_for, &problem);
    program_guard_screen(program);
}

static void leave_broken_match(struct program *program) {
    const struct problem problem = program->match_screen->problem;
    const bool was_asked_for = program->is_asked_for;
    if (!was_asked_for) {
        program_grant(program, REQUEST_TITLE);
    }
    program_fail(program, was_asked_for, &problem);
}

/* A new arena may be unfit to show, a replay may have run out, and a server may have gone. */
static void check_source(struct program *program) {
    const struct match_screen *match_screen = program->match_screen;
    if (match_screen->is_broken) {
        leave_broken_match(program);
    } else if (match_screen->source == SOURCE_REPLAY && program->is_asked_for &&
               (match_screen->options.unthrottled || program->options->has_ticks)) {
        program->quit |= replay_viewer_is_over(&match_screen->replay_viewer);
    } else if (match_screen->source == SOURCE_GUEST &&
               match_screen->client->stage == CLIENT_FAILED && !program->quit) {
        leave_server(program);
    }
}

/* The press for this frame, after all the typing that came before it. */
static struct press next_press(struct program *program) {
    while (program->waiting_count > 0) {
        const struct press press = program->waiting[0];
        SDL_memmove(program->waiting, program->waiting + 1,
                    (size_t)--program->waiting_count * sizeof press);
        if (!menus_type(&program->menus, &press)) {
            return press;
        }
    }
    struct press press = presses_repeat(&program->presses, pacer_seconds_now());
    press.pointer = program->pointer;
    return press;
}

static enum request run_menu(struct program *program) {
    struct menus *menus = &program->menus;
    const struct press press = next_press(program);
    const enum screen before = menus_top(menus);
    menus->game = program->match_screen->session.game;
    menus->source = program->match_screen->source;
    menus->is_inspecting = program->match_screen->inspector != NULL;
    menus->playback = &program->match_screen->replay_viewer.playback;
    const enum request request = menus_run(menus, view_stage(program->match_screen->view), press);
    if (menus->menu.sound != NO_SOUND) {
        view_sound(program->match_screen->view, (enum sound_id)menus->menu.sound);
    }
    if ((before == SCREEN_SETTINGS || before == SCREEN_SETUP || before == SCREEN_JOIN) &&
        (menus_top(menus) != before || request != REQUEST_NONE)) {
        settings_save(&program->settings_file, &program->front_end.settings, program_warn, program);
    }
    return request;
}

static void apply_volumes(struct program *program) {
    const int *volumes = program->front_end.settings.volumes;
    const int master = workshop_is_silent(program) ? 0 : volumes[VOLUME_MASTER];
    mixer_set_volumes(&program->front_end.mixer, master * volumes[VOLUME_MUSIC] / 100,
                      master * volumes[VOLUME_EFFECTS] / 100);
}

static void play_music(struct program *program) {
    struct music *music = &program->music;
    struct problem problem;
    const bool played = program->is_backdrop
                            ? music_play(music, "title", &problem)
                            : music_follow(music, program->match_screen->session.scene, &problem);
    if (!played) {
        console_warn(problem.text);
    }
}

static void apply_settings(struct program *program) {
    const struct settings *settings = &program->front_end.settings;
    apply_volumes(program);
    play_music(program);
    if (settings->fullscreen != program->is_fullscreen) {
        program->is_fullscreen = settings->fullscreen;
        window_set_fullscreen(&program->window, settings->fullscreen);
    }
}

/* A replay's keys are signs, such as +, which arrive as text. */
static void ask_for_text(const struct menus *menus) {
    const bool wanted = menus_are_typing(menus) || (menus_top(menus) == SCREEN_PLAYBACK &&
                                                    menus->last_used == DEVICE_KEYBOARD);
    if (wanted != SDL_IsTextInputActive()) {
        (wanted ? SDL_StartTextInput : SDL_StopTextInput)();
    }
}

/* A seat that nobody has claimed yet will probably go to the device that was last in hand. */
static bool somebody_aims_with_mouse(const struct program *program) {
    for (int i = 0; i < match_screen_people(program->match_screen); i++) {
        const struct seat *seat = &program->front_end.seats.all[i];
        if ((seat->claimed ? seat->input.device.type : program->menus.last_used) ==
            DEVICE_KEYBOARD) {
            return true;
        }
    }
    return false;
}

/* A shot that is aimed past the edge of the window must not be a click on some other program. That
 * goes for the last few too, which land on a screen that is still guarded. */
static void manage_pointer(struct program *program) {
    const bool is_fighting =
        program->menus.depth == 0 ||
        (guard_is_up(&program->menus.guard) && menus_top(&program->menus) != SCREEN_PAUSE);
    window_hold_pointer(&program->window, is_fighting && !program->match_screen->inspector &&
                                              somebody_aims_with_mouse(program));
    /* The game paints a pointer of its own, except for the inspector or a spectator. */
    SDL_ShowCursor(program->menus.depth == 0 && (program->match_screen->inspector ||
                                                 match_screen_people(program->match_screen) == 0));
}

/* The window may keep us waiting, and a match that others are in can't wait. */
static void show_picture(struct program *program) {
    const enum source source = program->match_screen->source;
    if (source == SOURCE_HOST || source == SOURCE_GUEST) {
        stand_in_begin(&program->stand_in, run_ticks, program);
    }
    window_show(&program->window, program->picture);
    stand_in_end(&program->stand_in);
}

void program_frame(struct program *program) {
    program_take_events(program);
    program_keep_joining(program);
    workshop_frame(program);
    advance(program);
    check_source(program);
    program_follow_lobby(program);

    const enum overlay overlay = is_covered(program) ? OVERLAY_MENU : OVERLAY_PLAY;
    match_screen_paint(program->match_screen, program->is_backdrop ? OVERLAY_BACKDROP : overlay);
    program_paint_touch(program);
    const bool was_setting_up = menus_top(&program->menus) == SCREEN_SETUP;
    const enum request request = program->menus.depth > 0 ? run_menu(program) : REQUEST_NONE;
    ask_for_text(&program->menus);
    /* The game is paused whenever a map or a mod is saved in another window. */
    if (menus_top(&program->menus) == SCREEN_PAUSE) {
        view_raise_notices(program->match_screen->view);
    }
    match_screen_paint_line(program->match_screen);
    program->picture = view_picture(program->match_screen->view);
    if (!window_is_minimised(&program->window)) {
        show_picture(program);
    }
    if (!program->quit) {
        program_grant(program, request);
    }
    if (was_setting_up && menus_top(&program->menus) != SCREEN_SETUP) {
        setup_file_save(&program->menus.setup_file, &program->menus.setup, program_warn, program);
    }
    apply_settings(program);
    manage_pointer(program);

    /* Looking for gamepads can take a while, so it waits until there is something on the screen. */
    if (!program->looked_for_gamepads && !program->quit) {
        program->looked_for_gamepads = true;
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

/* ---- Opening the program, and closing it ---- */

static void show_warning(struct program *program, const char *text) {
    if (!program->match_screen) {
        console_keep(&program->early, true, text);
    } else if (program->menus.depth > 0) {
        menus_tell(&program->menus, text);
    } else {
        view_notify(program->match_screen->view, true, text);
    }
}

void program_warn(const char *text, void *program) {
    console_warn(text);
    show_warning(program, text);
}

static bool open_window(struct program *program) {
    const int muted = platform_mute_stderr();
    const bool opened = window_find_display(&program->problem) &&
                        window_open(&program->window, program->assets,
                                    !program->options->unthrottled, &program->problem);
    platform_unmute_stderr(muted);
    return opened;
}

/* The game is quite playable without sound. */
static void open_sound(struct program *program) {
    struct problem problem;
    const int muted = platform_mute_stderr();
    const bool opened = mixer_open(&program->front_end.mixer, &problem);
    music_open(&program->music, &program->front_end.mixer, program->assets);
    platform_unmute_stderr(muted);
    if (!opened) {
        console_warn(problem.text);
    }
    apply_volumes(program); /* a match makes sounds before its first frame */
}

static void do_as_asked(struct program *program) {
    struct options options = *program->options;
    options.keeps_replays = true;
    if (options.inspect &&
        (options.subcommand == SUBCOMMAND_JOIN || options.subcommand == SUBCOMMAND_REPLAY)) {
        console_warn("there is no inspector here, since only play runs the rules on this machine");
    }
    if (options.subcommand == SUBCOMMAND_PLAY) {
        program->status = match_screen_open(&program->match_screen, &program->front_end, &options,
                                            &program->problem);
    } else if (options.subcommand == SUBCOMMAND_REPLAY) {
        program_show_replay(program, &options);
    } else {
        program_grant(program, REQUEST_TITLE);
    }
    program->is_asked_for = !program->is_backdrop;
}

void program_open(struct program *program, const struct options *options) {
    struct front_end *front_end = &program->front_end;
    program->options = options;
    program->pointer = rkt_xy(CANVAS_WIDTH / 2.0F, CANVAS_HEIGHT / 2.0F);
    program->menus = (struct menus){
        .settings = &front_end->settings, .seats = &front_end->seats, .bests = &program->bests};
    program->menus.last_used = host_is_for_fingers() ? DEVICE_TOUCH : DEVICE_KEYBOARD;
    setup_init(&program->menus.setup, program->assets);
    SDL_itoa(options->port, program->menus.network.port, 10);
    program->menus.network.bind = options->bind;
    front_end->art_budget.assets = program->assets;
    seats_reset(&front_end->seats);
    if (!files_find_assets(program->assets, &program->problem) || !open_window(program)) {
        program->status = EXIT_BAD_FILE;
        return;
    }
    settings_load(&program->settings_file, options->config, &front_end->settings, program_warn,
                  program);
    bests_load(&program->bests, program_warn, program);
    open_sound(program);

    do_as_asked(program);
    for (int i = 0; program->match_screen && i < program->early.count; i++) {
        show_warning(program, program->early.latest[i].text);
    }
    if (program->match_screen && options->subcommand == SUBCOMMAND_JOIN) {
        struct options joining = *options;
        joining.keeps_replays = true;
        program_join(program, &joining);
    }
    program->last_frame_at = program->next_frame_at = pacer_seconds_now();
}

void program_save(struct program *program) {
    settings_save(&program->settings_file, &program->front_end.settings, program_warn, program);
    setup_file_save(&program->menus.setup_file, &program->menus.setup, program_warn, program);
    mod_saves_write(&program->match_screen->session.mod_saves);
}

void program_close(struct program *program) {
    if (program->match_screen) {
        program_save(program);
    }
    if (program->status == EXIT_DONE && program->options->screenshot &&
        !png_save(program->picture, program->options->screenshot, &program->problem)) {
        program->status = EXIT_BAD_FILE;
    }
    stand_in_close(&program->stand_in);
    program_stop_joining(program);
    program_end_match_screen(program);
    screen_close_book(&program->menus);
    ballot_free(&program->menus.lobby.ballot);
    setup_file_close(&program->menus.setup_file);
    setup_free(&program->menus.setup);
    bests_free(&program->bests);
    settings_close(&program->settings_file);
    music_free(&program->music);
    mixer_close(&program->front_end.mixer);
    window_close(&program->window);
    SDL_Quit();
}
