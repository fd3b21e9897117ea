/* How a match with others comes to its end, for its host and for a guest. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "sofa.h"

TEST(a_hosted_match_is_followed_by_another_unasked) {
    struct program *program = sofa_start(WORDS("game", "--bind=127.0.0.1", "--port=0"));
    program->menus.setup.hosting = true;
    program->menus.setup.score_limits[MODE_DEATHMATCH] = 1;
    program_grant(program, REQUEST_START);
    assert_int_equal(program->showing->standing, STANDING_HOST);
    assert_int_equal(showing_people(program->showing), 1);
    for (int seconds = 0; match()->number == 1; seconds++) {
        assert_true(seconds < 120);
        showing_skip(program->showing, TICKS_PER_SECOND);
    }
}

/* Zero until the server has said. */
static long port_of_server(void) {
    char *output = read_file("server.txt", NULL);
    const char *said = strstr(output, "port ");
    const long port = said && strchr(said, '\n') ? strtol(said + strlen("port "), NULL, 10) : 0;
    free(output);
    return port;
}

static bool after_a_frame(const bool *flag) {
    frames(1);
    return *flag;
}

TEST(join_is_done_when_its_server_closes_in_good_order) {
    write_file("server.txt", "");
    const pid_t server = process_start(WORDS(PROGRAM, "serve", "--bind=127.0.0.1", "--port=0"),
                                       "server.txt", "server-errors.txt");
    WAIT_UNTIL(port_of_server() > 0);
    const struct program *program =
        sofa_start(WORDS("game", "join", line_of("127.0.0.1:%ld", port_of_server()).text));
    WAIT_UNTIL(after_a_frame(&program->is_asked_for));
    kill(server, SIGINT);
    WAIT_UNTIL(after_a_frame(&program->quit));
    assert_int_equal(process_wait(server), 0);
    assert_int_equal(program->status, EXIT_DONE);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_THE_SOFA(a_hosted_match_is_followed_by_another_unasked),
        ON_THE_SOFA(join_is_done_when_its_server_closes_in_good_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
