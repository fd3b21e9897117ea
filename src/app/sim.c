#include "sim.h"

static void play_out(struct session *session, const struct options *options) {

    while (options->has_ticks ? rkt_tick(session->scene->world) < options->ticks
                              : game_matches_finished(session->game) == 0) {
        session_step(session);
    }
}

enum exit_status sim_run(const struct options *options, struct problem *problem) {
    struct session session;
    enum exit_status status = session_open(&session, options, problem);
    if (status == EXIT_DONE && !session_start(&session, options, problem)) {
        status = EXIT_BAD_FILE;
    }
    if (status == EXIT_DONE) {
        play_out(&session, options);
        status = session_report(&session, problem);
    }
    session_close(&session);
    return status;
}
