/* The main loop: take the events, run the ticks that are due, paint, and sleep until next time. */
#include "play.h"

#include "input.h"
#include "inspector.h"
#include "pacer.h"
#include "platform.h"
#include "png.h"
#include "view.h"
#include "window.h"

enum {
    IDLE_MILLISECONDS = 250
};

struct play {
    struct session *session;
    const struct options *options;
    struct window window;
    struct mixer mixer;
    struct view *view;
    struct inspector *inspector; /* NULL while it is closed */
    struct view_controls controls;
    struct input input;
    struct pacer pacer;
    double last_frame_at, next_frame_at; /* seconds */
    struct image picture;                /* the latest */
    bool quit;
};

static double seconds_now(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

static void set_paused(struct play *play, bool paused) {
    if (paused != play->controls.paused) {
        play->controls.paused = paused;
        view_sound_pause(play->view);
    }
}

static void toggle_inspector(struct play *play) {
    if (play->inspector) {
        inspector_close(play->inspector);
        play->inspector = NULL;
    } else {
        play->inspector =
            inspector_open(play->session->game, play->session->bots, view_stage(play->view));
    }
    play->controls.inspecting = play->inspector != NULL;
    SDL_ShowCursor(play->inspector || play->session->human == NO_PLAYER ? SDL_ENABLE : SDL_DISABLE);
}

static void grant(struct play *play, enum request request) {
    const bool over = play->session->scene->match.phase == MATCH_OVER;
    const bool paused = play->controls.paused;
    if (request == REQUEST_FULLSCREEN) {
        window_toggle_fullscreen(&play->window);
    } else if (request == REQUEST_INSPECTOR) {
        toggle_inspector(play);
    } else if (request == REQUEST_PAUSE) {
        set_paused(play, !paused);
    } else if ((request == REQUEST_CONFIRM && over) ||
               (request == REQUEST_RESTART && (over || paused))) {
        game_rematch(play->session->game);
        set_paused(play, false);
    } else if (request == REQUEST_QUIT && paused) {
        play->quit = true;
    }
}

/* Whoever leaves an open inspector has gone to read about it, and needs it to stay in view. */
static void pause_for_absence(struct play *play) {
    if (play->inspector) {
        inspector_pause(play->inspector);
    } else {
        set_paused(play, true);
    }
}

static void take_events(struct play *play) {
    SDL_Event event;
    while (SDL_PollEvent(&event)) {
        if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEMOTION) {
            const struct point at = event.type == SDL_MOUSEMOTION
                                        ? (struct point){event.motion.x, event.motion.y}
                                        : (struct point){event.button.x, event.button.y};
            play->controls.pointer = window_to_canvas(&play->window, at);
        }
        if (play->inspector && inspector_handle(play->inspector, &event, play->controls.pointer)) {
            continue;
        }
        input_handle(&play->input, &event);
        grant(play, input_request(&event));
        if (event.type == SDL_QUIT) {
            play->quit = true;
        } else if (event.type == SDL_KEYMAPCHANGED) {
            play->controls.keys = input_key_labels();
        } else if (event.type == SDL_WINDOWEVENT &&
                   event.window.event == SDL_WINDOWEVENT_FOCUS_LOST &&
                   play->session->human != NO_PLAYER) {
            pause_for_absence(play);
        }
    }
    if (play->input.has_pointer) {
        play->controls.pointer = window_to_canvas(&play->window, play->input.pointer);
    }
    play->controls.wants_scores = input_wants_scores(&play->input);
}

static bool is_done(const struct play *play) {
    return play->quit || (play->options->has_ticks &&
                          rkt_tick(play->session->scene->world) >= play->options->ticks);
}

static void run_tick(struct play *play) {
    struct session *session = play->session;
    if (session->human != NO_PLAYER) {
        const rkt_id wizard = session->scene->match.players[session->human].wizard;
        const rkt_vec target = view_to_world(play->view, play->controls.pointer);
        struct command command = input_take_command(&play->input);
        command.aim = rkt_angle(rkt_sub(target, rkt_position(session->scene->world, wizard)));
        game_command(session->game, session->human, command);
    }
    if (play->inspector) {
        inspector_before_tick(play->inspector);
    }
    session_step(session);
    if (play->inspector) {
        inspector_after_tick(play->inspector);
    }
    view_update(play->view, &play->controls);
}

static void run_ticks(struct play *play, double seconds) {
    if (play->controls.paused) {
        input_take_command(&play->input); /* so that a click in the pause isn't a shot after it */
        return;
    }
    int due = play->options->unthrottled ? 1 : pacer_ticks_due(&play->pacer, seconds);
    for (; due > 0 && !is_done(play); due--) {
        if (!play->inspector || inspector_allows_tick(play->inspector)) {
            run_tick(play);
        }
    }
    trace_flush(&play->session->trace);
}

static void wait_for_next_frame(struct play *play) {
    if (play->options->unthrottled && !play->controls.paused) {
        return;
    }
    /* Vsync may or may not have waited for us, so we always keep a timetable of our own. */
    const double period = 1.0 / window_refresh_rate(&play->window);
    const double now = seconds_now();
    play->next_frame_at = fmax(play->next_frame_at + period, now - period);
    if (play->next_frame_at > now) {
        SDL_Delay((Uint32)((play->next_frame_at - now) * 1000));
    }
    if (play->controls.paused) {
        SDL_WaitEventTimeout(NULL, IDLE_MILLISECONDS);
        play->last_frame_at = seconds_now();
    }
}

static void reload_mods(struct play *play) {
    if (!mod_set_reload_saved(&play->session->mods, seconds_now())) {
        return;
    }
    struct problem problem;
    const int hushed = platform_hush();
    const bool loaded = view_load_new_art(play->view, &problem);
    platform_unhush(hushed);
    if (!loaded) {
        game_notify(play->session->game, true, problem.text);
    }
}

static void run_frame(struct play *play) {
    take_events(play);
    reload_mods(play);
    const double now = seconds_now();
    run_ticks(play, now - play->last_frame_at);
    play->last_frame_at = now;

    /* The inspector's boxes are where things really are, so under it the sprites must be too. */
    const float between =
        play->options->unthrottled || play->inspector ? 1 : pacer_between(&play->pacer);
    const double painting_from = seconds_now();
    play->picture = view_paint(play->view, &play->controls, between);
    if (play->inspector && !play->controls.paused) {
        inspector_paint(play->inspector, seconds_now() - painting_from);
    }
    if (!window_is_minimised(&play->window)) {
        window_show(&play->window, play->picture);
    }
}

static bool open_window(struct play *play, struct problem *problem) {
    const int hushed = platform_hush();
    const bool opened =
        window_find_display(problem) &&
        window_open(&play->window, play->session->assets, !play->options->unthrottled, problem);
    platform_unhush(hushed);
    return opened;
}

static void open_mixer(struct play *play) {
    struct problem problem;
    const int hushed = platform_hush();
    const bool opened = mixer_open(&play->mixer, &problem);
    platform_unhush(hushed);
    if (!opened) {
        fprintf(stderr, "rocketmancer: warning: %s\n", problem.text);
    }
}

static void show_earlier_notices(struct play *play) {
    const struct console *console = &play->session->console;
    for (int i = 0; i < console->count; i++) {
        view_notify(play->view, console->latest[i].is_error, console->latest[i].text);
    }
}

static bool show_match(struct play *play, struct problem *problem) {
    struct session *session = play->session;
    open_mixer(play);
    const int hushed = platform_hush();
    play->view =
        view_create(session->scene, &play->mixer, session->human, session->assets, problem);
    platform_unhush(hushed);
    if (!play->view) {
        return false;
    }
    show_earlier_notices(play);

    SDL_ShowCursor(session->human == NO_PLAYER ? SDL_ENABLE : SDL_DISABLE);
    play->controls.keys = input_key_labels();
    play->controls.pointer = rkt_xy(CANVAS_WIDTH / 2.0F, CANVAS_HEIGHT / 2.0F);

    if (play->options->inspect) {
        toggle_inspector(play);
    }
    game_start(session->game);
    view_update(play->view, &play->controls);
    play->last_frame_at = play->next_frame_at = seconds_now();
    for (run_frame(play); !is_done(play); run_frame(play)) {
        wait_for_next_frame(play);
    }
    return !play->options->screenshot ||
           png_save(play->picture, play->options->screenshot, problem);
}

bool play_run(struct session *session, const struct options *options, struct problem *problem) {
    struct play play = {.session = session, .options = options};
    const bool played = open_window(&play, problem) && show_match(&play, problem);
    inspector_close(play.inspector);
    view_destroy(play.view);
    mixer_close(&play.mixer);
    window_close(&play.window);
    SDL_Quit();
    return played;
}
