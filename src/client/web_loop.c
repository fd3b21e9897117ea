/* The main loop in a page. A page that never returned to the browser would freeze, so there is no
 * loop here: the browser calls for each frame, and for each thing that happens between frames.
 * site/engine/engine.js is the other side, and desktop_loop.c is the plain way. */
#include <emscripten.h>
#include <stdlib.h>

#include "program.h"
#include "web_join.h"

/* Unthrottled frames run for this long at a time, and then the page gets a turn. */
static const double BURST_SECONDS = 0.05;

/* These numbers are in engine.js too. */
enum page_event {
    PAGE_HIDDEN,
    PAGE_CLOSING,
    PAGE_FULLSCREEN,
    PAGE_NOT_FULLSCREEN,
    PAGE_DROP,
    PAGE_REPLACE
};

/* It outlives main, so it has its own copy of the options. */
struct web_program {
    struct program program;
    struct options options;
    struct web_join join;
    char dropped[PATH_BYTES];
};

typedef bool page_event_fn(struct web_program *web, enum page_event event);

/* clang-format off */
EM_JS(void, page_listen, (page_event_fn *listener, struct web_program *web, char *path, int size), {
    Module.page.onStart((event, dropped) => {
        stringToUTF8(dropped, path, size);
        return Boolean(wasmTable.get(listener)(web, event));
    });
})

EM_JS(void, page_report_screen, (const char *name), { Module.page.onScreen(UTF8ToString(name)); })
EM_JS(void, page_report_exit, (int status), { Module.page.onExit(status); })
/* clang-format on */

/* The page keeps its own buttons out of the way of a fight. */
static const char *screen_name(const struct program *program) {
    switch (menus_top(&program->menus)) {
    case SCREEN_NONE:
        return "match";
    case SCREEN_TITLE:
        return "title";
    case SCREEN_FETCHING:
        return "fetching";
    case SCREEN_JOINING:
        return "joining";
    case SCREEN_LOBBY:
        return "lobby";
    case SCREEN_SETUP:
        return "setup";
    case SCREEN_PAUSE:
        return "pause";
    case SCREEN_PLAYBACK:
        return "replay";
    case SCREEN_MESSAGE:
        return "message";
    default:
        return "menu";
    }
}

static void finish(struct web_program *web) {
    emscripten_cancel_main_loop();
    program_close(&web->program);
    if (web->program.status != EXIT_DONE) {
        console_print(true, web->program.problem.text);
    }
    page_report_exit((int)web->program.status);
    free(web);
}

static void run_frame(void *user) {
    struct web_program *web = user;
    struct program *program = &web->program;
    const double until = pacer_seconds_now() + BURST_SECONDS;
    do {
        program_frame(program);
        web_join_follow(&web->join, program);
        if (program->quit || program->status != EXIT_DONE) {
            finish(web);
            return;
        }
    } while (program_is_unthrottled(program) && pacer_seconds_now() < until);
    page_report_screen(web->join.is_asking ? "form" : screen_name(program));
}

/* It is the same to the game as the player going to another window. */
static void pause_match(void) {
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
}

/* The browser decides, and the setting follows. It takes Escape for itself to leave the full
 * screen, so the pause that the player meant by that key has to come from here. */
static void follow_fullscreen(struct program *program, bool full) {
    if (program->is_fullscreen && !full) {
        pause_match();
    }
    program->is_fullscreen = program->front_end.settings.fullscreen = full;
}

static bool take_page_event(struct web_program *web, enum page_event event) {
    struct program *program = &web->program;
    if (event == PAGE_HIDDEN) { /* a phone may end a hidden page without another word */
        pause_match();
        program_save(program);
        program_keep_result_so_far(program);
    } else if (event == PAGE_CLOSING) {
        finish(web);
    } else if (event == PAGE_DROP) {
        return program_take_drop(program, web->dropped);
    } else if (event == PAGE_REPLACE) {
        return program_take_replacement(program, web->dropped);
    } else {
        follow_fullscreen(program, event == PAGE_FULLSCREEN);
    }
    return true;
}

enum exit_status program_run(const struct options *options, struct problem *problem) {
    struct web_program *web = calloc(1, sizeof *web);
    if (!web) {
        problem_set(problem, "out of memory");
        return EXIT_BAD_FILE;
    }
    web->options = *options;
    program_open(&web->program, &web->options);
    const enum exit_status status = web->program.status;
    if (status != EXIT_DONE) {
        program_close(&web->program);
        *problem = web->program.problem;
        free(web);
        return status;
    }
    follow_fullscreen(&web->program, false); /* only a key or a click may ask for that */
    page_listen(take_page_event, web, web->dropped, sizeof web->dropped);
    /* This throws a JavaScript exception to get out of main, and leaves C's stack as it is. */
    emscripten_set_main_loop_arg(run_frame, web, 0, true);
    return EXIT_DONE;
}
