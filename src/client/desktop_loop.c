/* The main loop on a desktop: a frame, a wait, and round again. web_loop.c is a page's. */
#include <stdlib.h>

#include "program.h"

enum {
    IDLE_MILLISECONDS = 250
};

static void wait_for_next_frame(struct program *program) {
    if (program_is_unthrottled(program)) {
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
