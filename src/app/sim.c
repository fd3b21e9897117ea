#include "sim.h"

void sim_run(struct session *session, const struct options *options) {
    game_start(session->game);
    while (options->has_ticks ? rkt_tick(session->scene->world) < options->ticks
                              : game_matches_finished(session->game) == 0) {
        session_step(session);
    }
}
