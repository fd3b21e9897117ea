/* Opening the program, running its frames at the right pace, and closing it. */
#include "program.h"

#include <stdlib.h>

#include "png.h"

enum {
    IDLE_MILLISECONDS = 250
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
    console_warn(text);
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

/* The game is quite playable without sound, or without music. */
static void open_sound(struct program *program) {
    struct problem problem;
    const int hushed = platform_hush();
    const bool opened =
        mixer_open(&program->theatre.mixer, &problem) &&
        music_load(&program->music, &program->theatre.mixer, program->assets, &problem);
    platform_unhush(hushed);
    if (!opened) {
        console_warn(problem.text);
    }
    program_apply_volumes(program); /* a match makes sounds before its first frame */
}

static void do_as_asked(struct program *program) {
    struct options options = *program->options;
    options.keeps_replays = true;
    if (options.inspect &&
        (options.subcommand == SUBCOMMAND_JOIN || options.subcommand == SUBCOMMAND_REPLAY)) {
        console_warn("there is no inspector here, since only play runs the rules on this machine");
    }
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
        setup_file_save(&program->menus.setup_file, &program->menus.setup, program_warn, program);
    }
    if (program->status == EXIT_DONE && program->options->screenshot &&
        !png_save(program->picture, program->options->screenshot, &program->problem)) {
        program->status = EXIT_BAD_FILE;
    }
    stand_in_close(&program->stand_in);
    program_stop_joining(program);
    program_end_showing(program);
    setup_file_close(&program->menus.setup_file);
    setup_free(&program->menus.setup);
    bests_free(&program->bests);
    settings_close(&program->settings_file);
    music_free(&program->music);
    mixer_close(&program->theatre.mixer);
    window_close(&program->window);
    SDL_Quit();
}

static void wait_for_next_frame(struct program *program) {
    if (program->showing->options.unthrottled && !program_is_paused(program) &&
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
    if (program_is_paused(program) && !window_has_focus(&program->window) &&
        program->waiting_count == 0) {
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
