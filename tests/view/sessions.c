#include "sessions.h"

#include <stdlib.h>

#include "testing.h"

void open_session(struct session *session, int bots) {
    struct options options = options_default();
    options.bots = bots;
    setenv("ROCKETMANCER_ASSETS", ASSETS, 1);
    struct problem problem;
    if (session_open(session, &options, &problem) != EXIT_DONE) {
        fail_msg("%s", problem.text);
    }
}

void step_with_scripted_player(struct session *session) {
    const float angle = (float)rkt_tick(session->scene->world) / 20;
    game_command(session->game, FIRST_PERSON,
                 (struct command){.move = rkt_polar(angle, 1), .aim = -angle, .fire = true});
    session_step(session);
}
