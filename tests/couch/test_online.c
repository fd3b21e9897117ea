/* How a match with others comes to its end, for its host and for a guest. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "sofa.h"

static struct program *host(enum game_mode mode, int bots) {
    struct program *program = sofa_start(WORDS("game", "--bind=127.0.0.1", "--port=0"));
    program->menus.setup.hosting = true;
    program->menus.setup.mode = (int)mode;
    program->menus.setup.bots[mode] = bots;
    program->menus.setup.score_limits[mode] = 1;
    program_grant(program, REQUEST_START);
    assert_int_equal(program->showing->standing, STANDING_HOST);
    assert_int_equal(showing_people(program->showing), 1);
    return program;
}

static void skip_until(struct program *program, enum match_phase phase) {
    for (int ticks = 0; match()->phase != phase; ticks++) {
        assert_true(ticks < 120 * TICKS_PER_SECOND);
        showing_skip(program->showing, 1);
    }
}

TEST(a_hosted_match_is_followed_by_another_after_ten_seconds) {
    struct program *program = host(MODE_DEATHMATCH, 5);
    skip_until(program, MATCH_OVER);
    const uint32_t ended = match()->phase_began;
    skip_until(program, MATCH_COUNTDOWN);
    assert_int_equal(match()->number, 2);
    assert_int_equal(match()->phase_began - ended, 10 * TICKS_PER_SECOND);
}

TEST(the_host_keeps_the_best_wave) {
    struct program *program = host(MODE_SURVIVAL, 1);
    for (int seconds = 0; match()->players[1].kills == 0; seconds++) {
        assert_true(seconds < 60);
        showing_skip(program->showing, TICKS_PER_SECOND);
    }
    rkt_kill(world(), match()->players[0].wizard, 0, 0);
    rkt_kill(world(), match()->players[1].wizard, 0, 0);
    skip_until(program, MATCH_OVER);
    frames(1);
    assert_non_null(strstr(program->showing->controls.footnote.text, "new best"));
    assert_int_equal(bests_find(&program->bests, "crypt", 2)->wave, 1);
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
        ON_THE_SOFA(a_hosted_match_is_followed_by_another_after_ten_seconds),
        ON_THE_SOFA(the_host_keeps_the_best_wave),
        ON_THE_SOFA(join_is_done_when_its_server_closes_in_good_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
