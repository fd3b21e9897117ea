/* The commands that run a game with no window: sim, with no waiting, and serve, in real time for
 * others to join. */
#include "commands.h"

#include <SDL.h>

#include "pacer.h"
#include "session.h"

enum {
    ENDLESS_HOURS = 2,
    ENDLESS_TICKS = ENDLESS_HOURS * 60 * 60 * TICKS_PER_SECOND
};

static bool is_played_out(const struct session *session, const struct options *options) {
    const uint32_t tick = rkt_tick(session->scene->world);
    if (options->has_ticks) {
        return tick >= options->ticks;
    }
    const rkt_mode_def *mode = game_mode(session->game);
    if (mode->score_limit == 0 && mode->time_limit == 0 && tick >= ENDLESS_TICKS) {
        console_warn(line_of("the mode has no limit and hasn't ended in %d hours of play, so it "
                             "stops here; --ticks runs it for longer",
                             ENDLESS_HOURS)
                         .text);
        return true;
    }
    return game_matches_finished(session->game) > options->rotation.count;
}

enum exit_status sim_run(const struct options *options, struct problem *problem) {
    struct session session;
    enum exit_status status = session_open(&session, options, problem);
    if (status == EXIT_DONE && !session_start(&session, options, problem)) {
        status = EXIT_BAD_FILE;
    }
    if (status == EXIT_DONE) {
        while (!session.is_lost && !is_played_out(&session, options)) {
            session_step(&session);
        }
        status = session_report(&session, problem);
    }
    session_close(&session);
    return status;
}

static bool is_done(const struct session *session, const struct options *options) {
    return SDL_QuitRequested() || session->is_lost ||
           (options->has_ticks && rkt_tick(session->scene->world) >= options->ticks);
}

/* Between ticks it sleeps in the socket, so that it answers at once and otherwise does nothing. */
static void keep_serving(struct session *session, const struct options *options) {
    struct pacer pacer = {0};
    double last = pacer_seconds_now();
    while (!is_done(session, options)) {
        const float milliseconds_left = (1 - pacer_between(&pacer)) * 1000 / TICKS_PER_SECOND;
        server_listen(session->outputs.server, (uint32_t)ceilf(milliseconds_left));
        const double now = pacer_seconds_now();
        for (int due = pacer_ticks_due(&pacer, now - last); due > 0 && !is_done(session, options);
             due--) {
            session_step(session);
            trace_flush(&session->trace);
        }
        last = now;
    }
}

enum exit_status serve_run(const struct options *options, struct problem *problem) {
    struct session session;
    SDL_InitSubSystem(SDL_INIT_EVENTS); /* which turns Ctrl+C into a request to quit */
    enum exit_status status = session_open(&session, options, problem);
    if (status == EXIT_DONE && !session_start(&session, options, problem)) {
        status = EXIT_BAD_FILE;
    }
    if (status == EXIT_DONE) {
        printf("Serving %s on UDP port %d\n", game_mode(session.game)->name,
               server_port(session.outputs.server));
        fflush(stdout);
        keep_serving(&session, options);
        status = session_report(&session, problem);
    }
    session_close(&session);
    SDL_Quit();
    return status;
}
