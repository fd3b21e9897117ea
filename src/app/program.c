#include "program.h"

#include <stdlib.h>

#include "png.h"
#include "text.h"

enum {
    IDLE_MILLISECONDS = 250,
    REFIT_TICKS = 6
};

static void show_warning(struct program *program, const char *text) {
    if (!program->showing) {
        console_keep(&program->early, true, text);
    } else if (program->menus.depth > 0) {
        menus_tell(&program->menus, text);
    } else {
        view_notify(program->showing->view, true, text);
    }
}

void program_warn(const char *text, void *program) {

    struct problem line;
    problem_set(&line, "warning: %s", text);
    console_print(true, line.text);
    show_warning(program, text);
}

static bool open_window(struct program *program) {
    const int hushed = platform_hush();
    const bool opened = window_find_display(&program->problem) &&
                        window_open(&program->window, program->assets,
                                    !program->options->unthrottled, &program->problem);
    platform_unhush(hushed);
    return opened;
}

static void apply_volumes(struct theatre *theatre) {
    const int *volumes = theatre->settings.volumes;
    mixer_set_volumes(&theatre->mixer, volumes[VOLUME_MASTER] * volumes[VOLUME_MUSIC] / 100,
                      volumes[VOLUME_MASTER] * volumes[VOLUME_EFFECTS] / 100);
}

/* The game is quite playable without sound, or without music. */
static void open_sound(struct program *program) {
    struct problem problem;
    const int hushed = platform_hush();
    const bool opened =
        mixer_open(&program->theatre.mixer, &problem) &&
        music_load(&program->music, &program->theatre.mixer, program->assets, &problem);
    platform_unhush(hushed);
    if (!opened) {
        fprintf(stderr, "rocketmancer: warning: %s\n", problem.text);
    }
    apply_volumes(&program->theatre); /* a match makes sounds before its first frame */
}

static void do_as_asked(struct program *program) {
    struct options options = *program->options;
    options.keeps_replays = true;
    if (options.subcommand == SUBCOMMAND_PLAY) {
        program->status =
            showing_open(&program->showing, &program->theatre, &options, &program->problem);
    } else if (options.subcommand == SUBCOMMAND_REPLAY) {
        program_show_replay(program, &options);
    } else {
        program_grant(program, REQUEST_TITLE);
    }
    program->is_asked_for = !program->is_backdrop;
}

void program_open(struct program *program, const struct options *options) {
    struct theatre *theatre = &program->theatre;
    program->options = options;
    program->pointer = rkt_xy(CANVAS_WIDTH / 2.0F, CANVAS_HEIGHT / 2.0F);
    program->menus = (struct menus){.assets = program->assets,
                                    .settings = &theatre->settings,
                                    .seats = &theatre->seats,
                                    .bests = &program->bests};
    setup_init(&program->menus.setup);
    SDL_itoa(options->port, program->menus.network.port, 10);
    theatre->art_budget.assets = program->assets;
    seats_reset(&theatre->seats);
    if (!files_find_assets(program->assets, &program->problem) || !open_window(program)) {
        program->status = EXIT_BAD_FILE;
        return;
    }
    settings_load(&program->settings_file, options->config, &theatre->settings, program_warn,
                  program);
    bests_load(&program->bests, program_warn, program);
    open_sound(program);

    do_as_asked(program);
    for (int i = 0; program->showing && i < program->early.count; i++) {
        show_warning(program, program->early.latest[i].text);
    }
    if (program->showing && options->subcommand == SUBCOMMAND_JOIN) {
        struct options joining = *options;
        joining.keeps_replays = true;
        program_join(program, &joining);
    }
    program->last_frame_at = program->next_frame_at = pacer_seconds_now();
}

void program_close(struct program *program) {
    if (program->showing) {
        settings_save(&program->settings_file, &program->theatre.settings, program_warn, program);
    }
    if (program->status == EXIT_DONE && program->options->screenshot &&
        !png_save(program->picture, program->options->screenshot, &program->problem)) {
        program->status = EXIT_BAD_FILE;
    }
    program_stop_joining(program);
    program_end_showing(program);
    setup_free(&program->menus.setup);
    bests_free(&program->bests);
    settings_close(&program->settings_file);
    music_free(&program->music);
    mixer_close(&program->theatre.mixer);
    window_close(&program->window);
    SDL_Quit();
}

static bool is_covered(const struct program *program) {
    const enum screen top = menus_top(&program->menus);
    return top != SCREEN_NONE && top != SCREEN_RESULTS && top != SCREEN_CHAT &&
           top != SCREEN_PLAYBACK;
}

/* A match that others are in waits for nobody. */
static bool is_paused(const struct program *program) {
    return is_covered(program) && !program->is_backdrop &&
           program->showing->standing == STANDING_ALONE;
}

/* For join, the ticks are counted from joining. */
static bool is_counting(const struct program *program) {
    return program->options->has_ticks &&
           !(program->is_backdrop && program->options->subcommand == SUBCOMMAND_JOIN);
}

static uint32_t ticks_left(const struct program *program) {
    return is_counting(program) ? program->options->ticks - program->ticks : UINT32_MAX;
}

/* It runs a few ticks even while paused: only a tick clears the old arena's things off the screen.
 */
static void reload_arena(struct program *program, double now) {
    struct showing *showing = program->showing;
    const enum arena_news news =
        arena_watch_reload(&showing->arena_watch, &showing->session, showing->view, now);
    if (news == ARENA_LOST) {
        problem_set(&program->problem, "out of memory");
        program->status = EXIT_BAD_FILE;
        program->quit = true;
    }
    for (int i = 0; news == ARENA_RELOADED && i < REFIT_TICKS && ticks_left(program) > 0; i++) {
        showing_skip(showing, 1);
        program->ticks++;
    }
}

static void advance(struct program *program) {
    struct showing *showing = program->showing;
    const double now = pacer_seconds_now();
    showing->controls.pointer = program->pointer;
    showing_reload_mods(showing, now);
    reload_arena(program, now);
    if (!is_paused(program) && program->status == EXIT_DONE) {
        const uint32_t ran =
            showing_advance(showing, now - program->last_frame_at, ticks_left(program));
        program->ticks += is_counting(program) || !program->options->has_ticks ? ran : 0;
    }
    program->last_frame_at = now;
    program->quit |= ticks_left(program) == 0;
    program_judge_match(program);
}

/* A server that closes in good order is the end of join, and no failure, unless that leaves it
 * short of the ticks that were asked for. */
static void leave_server(struct program *program) {
    const struct client *client = program->showing->client;
    const struct problem problem = client->problem;
    const bool was_asked_for = program->is_asked_for;
    const bool has_closed =
        client->farewell && text_is(client->farewell, farewell_text(FAREWELL_CLOSING));
    if (was_asked_for && has_closed && !program->options->has_ticks) {
        console_print(false, problem.text);
        program->quit = true;
        return;
    }
    if (!was_asked_for) {
        program_grant(program, REQUEST_TITLE);
    }
    program_fail(program, was_asked_for, &problem);
}

/* A replay may have run out, and a server may have gone. */
static void check_source(struct program *program) {
    const struct showing *showing = program->showing;
    if (showing->standing == STANDING_AUDIENCE && program->is_asked_for &&
        (showing->options.unthrottled || program->options->has_ticks)) {
        program->quit |= replay_viewer_is_over(&showing->replay_viewer);
    } else if (showing->standing == STANDING_GUEST && showing->client->stage == CLIENT_FAILED &&
               !program->quit) {
        leave_server(program);
    }
}

static enum request run_menu(struct program *program) {
    struct menus *menus = &program->menus;
    struct press press = presses_repeat(&program->presses, pacer_seconds_now());
    press.pointer = program->pointer;
    if (program->waiting_count > 0) {
        press = program->waiting[0];
        SDL_memmove(program->waiting, program->waiting + 1,
                    (size_t)--program->waiting_count * sizeof press);
    }
    const enum screen before = menus_top(menus);
    menus->game = program->showing->session.game;
    menus->standing = program->showing->standing;
    menus->playback = &program->showing->replay_viewer.playback;
    const enum request request = menus_run(menus, view_stage(program->showing->view), press);
    if (menus->menu.sound != NO_SOUND) {
        view_sound(program->showing->view, (enum sound_id)menus->menu.sound);
    }
    if (before == SCREEN_SETTINGS && menus_top(menus) != before) {
        settings_save(&program->settings_file, &program->theatre.settings, program_warn, program);
    }

    return request;
}

static void apply_settings(struct program *program) {
    const struct settings *settings = &program->theatre.settings;
    const enum game_mode mode = program->showing->session.scene->match.mode;
    const bool typing =
        menus_top(&program->menus) == SCREEN_TYPING || menus_top(&program->menus) == SCREEN_CHAT;
    apply_volumes(&program->theatre);
    if (program->is_backdrop || mode == MODE_RANGE) {
        music_play(&program->music, THEME_TITLE);
    } else {
        music_play(&program->music, mode == MODE_SURVIVAL ? THEME_SURVIVAL : THEME_BATTLE);
    }
    if (settings->fullscreen != program->is_fullscreen) {
        program->is_fullscreen = settings->fullscreen;
        window_set_fullscreen(&program->window, settings->fullscreen);
    }
    if (typing != SDL_IsTextInputActive()) {
        (typing ? SDL_StartTextInput : SDL_StopTextInput)();
    }
    /* The game paints a crosshair or a pointer of its own, except for the inspector or a spectator.
     */
    SDL_ShowCursor(program->menus.depth == 0 &&
                   (program->showing->inspector || showing_people(program->showing) == 0));
}

void program_frame(struct program *program) {
    program_take_events(program);
    program_keep_joining(program);
    advance(program);
    check_source(program);

    const enum dressing dressing = is_covered(program) ? DRESSED_FOR_MENU : DRESSED_FOR_PLAY;
    showing_paint(program->showing, program->is_backdrop ? DRESSED_AS_BACKDROP : dressing);
    const enum request request = program->menus.depth > 0 ? run_menu(program) : REQUEST_NONE;
    /* The game is paused whenever a map or a mod is saved in another window. */
    if (menus_top(&program->menus) == SCREEN_PAUSE) {
        view_raise_notices(program->showing->view);
    }
    program->picture = view_picture(program->showing->view);
    if (!window_is_minimised(&program->window)) {
        window_show(&program->window, program->picture);
    }
    if (!program->quit) {
        program_grant(program, request);
    }
    apply_settings(program);

    /* Looking for pads can take a while, so it waits until there is something on the screen. */
    if (!program->looked_for_pads && !program->quit) {
        program->looked_for_pads = true;
        SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    }
}

static void wait_for_next_frame(struct program *program) {
    if (program->showing->options.unthrottled && !is_paused(program) &&
        menus_top(&program->menus) != SCREEN_JOINING) {
        return;
    }
    /* Vsync may or may not have waited for us, so we always keep a timetable of our own. */
    const double period = 1.0 / window_refresh_rate(&program->window);
    const double now = pacer_seconds_now();
    program->next_frame_at = fmax(program->next_frame_at + period, now - period);
    if (program->next_frame_at > now) {
        SDL_Delay((Uint32)((program->next_frame_at - now) * 1000));
    }
    if (is_paused(program) && !window_has_focus(&program->window) && program->waiting_count == 0) {
        SDL_WaitEventTimeout(NULL, IDLE_MILLISECONDS);
    }
}

enum exit_status program_run(const struct options *options, struct problem *problem) {
    struct program *program = calloc(1, sizeof *program);
    if (!program) {
        problem_set(problem, "out of memory");
        return EXIT_BAD_FILE;
    }
    program_open(program, options);
    while (program->status == EXIT_DONE && !program->quit) {
        program_frame(program);
        if (!program->quit) {
            wait_for_next_frame(program);
        }
    }
    program_close(program);
    const enum exit_status status = program->status;
    *problem = program->problem;
    free(program);
    return status;
}
