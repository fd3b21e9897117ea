/* One frame: take the events, run the ticks that are due, paint, and do what the menus ask. */
#include "program.h"
#include "text.h"

enum {
    REFIT_TICKS = 6
};

static bool is_covered(const struct program *program) {
    const enum screen top = menus_top(&program->menus);
    return top != SCREEN_NONE && top != SCREEN_RESULTS && top != SCREEN_CHAT &&
           top != SCREEN_PLAYBACK;
}

/* A match that others are in waits for nobody. */
bool program_is_paused(const struct program *program) {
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

/* It runs a few ticks even while paused, since only a tick clears away the old arena's things. */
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
    if (!program_is_paused(program) && program->status == EXIT_DONE) {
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
    if (was_asked_for && client->farewell == FAREWELL_CLOSING && !program->options->has_ticks) {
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

void program_apply_volumes(struct program *program) {
    const int *volumes = program->theatre.settings.volumes;
    mixer_set_volumes(&program->theatre.mixer, volumes[VOLUME_MASTER] * volumes[VOLUME_MUSIC] / 100,
                      volumes[VOLUME_MASTER] * volumes[VOLUME_EFFECTS] / 100);
}

static void apply_settings(struct program *program) {
    const struct settings *settings = &program->theatre.settings;
    const enum game_mode mode = program->showing->session.scene->match.mode;
    const bool typing =
        menus_top(&program->menus) == SCREEN_TYPING || menus_top(&program->menus) == SCREEN_CHAT;
    program_apply_volumes(program);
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
    /* The game paints a pointer of its own, except for the inspector or a spectator. */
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
