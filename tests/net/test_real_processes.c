/* The real `serve` and `join`, each a process of its own. */
#include <SDL.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "relay.h"
#include "replay.h"
#include "reports.h"
#include "scratch.h"
#include "studio.h"

enum {
    CLIENTS = 2,
    TICKS_SEEN = 7 * TICKS_PER_SECOND,
    LONGEST_RUN_TICKS = 120 * TICKS_PER_SECOND, /* of what is meant to be stopped sooner */
    MOST_IDS = 1 << 16
};

static bool file_says(const char *path, const char *part) {
    char *text = read_file(path, NULL);
    const bool says = strstr(text, part) != NULL;
    free(text);
    return says;
}

static int port_of_server(void) {
    WAIT_UNTIL(file_says("server.out", "\n"));
    char *text = read_file("server.out", NULL);
    const int port = (int)strtol(strstr(text, "port ") + strlen("port "), NULL, 10);
    free(text);
    return port;
}

static pid_t start_server(void) {
    write_file("server.out", "");
    return process_start(WORDS(PROGRAM, "serve", "--bind=127.0.0.1", "--port=0",
                               line_of("--ticks=%d", LONGEST_RUN_TICKS).text, "--bots=8",
                               "--skill=archmage", "--arena=ossuary", "--mod=meteor",
                               "--weapon=meteor", "--seed=1", "--record=server.rkt",
                               "--trace=server.jsonl"),
                         "server.out", "server.err");
}

/* The second only watches. Neither has the server's mod. */
static pid_t start_client(int number, int port, int ticks) {
    const struct line output = line_of("%d.out", number);
    write_file(output.text, "");
    write_file(line_of("%d.err", number).text, "");
    return process_start(
        WORDS(PROGRAM, "join", line_of("127.0.0.1:%d", port).text,
              line_of("--ticks=%d", ticks).text, line_of("--record=%d.rkt", number).text,
              line_of("--trace=%d.jsonl", number).text, number == 0 ? "--name=Ann" : "--spectate"),
        output.text, line_of("%d.err", number).text);
}

static void open_replay(struct replay *replay, const char *path) {
    struct problem problem;
    *replay = (struct replay){0};
    assert_true(replay_open(replay, fopen(path, "rb"), path, studio_art_check(), &problem));
}

/* Every word of every tick, the scores among them. Gives the ticks that the client saw. */
static void assert_same_match(int number, uint32_t *first, uint32_t *last) {
    struct replay server;
    struct replay client;
    open_replay(&server, "server.rkt");
    open_replay(&client, line_of("%d.rkt", number).text);
    *first = client.first_tick;
    *last = client.last_tick;
    assert_int_equal(*last - *first, TICKS_SEEN);
    assert_true(replay_seek(&server, *first) && replay_seek(&client, *first));
    while (replay_tick(&client) < *last) {
        assert_true(replay_step(&server) && replay_step(&client));
        assert_int_equal(snapshot_digest(&client.mirror->snapshot),
                         snapshot_digest(&server.mirror->snapshot));
    }
    replay_close(&server);
    replay_close(&client);
}

static cJSON *trace_in(const char *path) {
    copy_file(path, TRACE);
    return read_trace();
}

static void assert_each_death_animated_once(int number, uint32_t first, uint32_t last) {
    static int owed[MOST_IDS];
    static int born[MOST_IDS];
    int deaths = 0;
    int between_packets = 0;
    const cJSON *line = NULL;
    cJSON *truth = trace_in("server.jsonl");
    cJSON_ArrayForEach(line, truth) {
        const int tick = whole_in(line, "tick");
        if (has(line, "event", "spawn")) {
            born[id_in(line, "id")] = tick;
        } else if (has(line, "event", "die") && tick > (int)first && tick <= (int)last) {
            owed[id_in(line, "id")]++;
            deaths++;
            between_packets += (born[id_in(line, "id")] - 1) / 3 == (tick - 1) / 3;
        }
    }
    cJSON *seen = trace_in(line_of("%d.jsonl", number).text);
    cJSON_ArrayForEach(line, seen) {
        if (has(line, "event", "death_animation")) {
            assert_int_equal(--owed[id_in(line, "id")], 0);
        }
    }
    assert_int_equal(count_with(seen, "event", "death_animation"), deaths);
    assert_true(count_with(seen, "animation", "meteor/meteor-strike") > 0);
    assert_true(deaths > 30 && between_packets > 0);
    cJSON_Delete(truth);
    cJSON_Delete(seen);
}

/* It has printed its summary, or what is wrong with its server. */
static bool has_finished(int number) {
    return file_says(line_of("%d.out", number).text, "\"ticks\"") ||
           file_says(line_of("%d.err", number).text, "127.0.0.1");
}

static bool pump(struct relay *relays, int count) {
    for (int moment = 0; moment < 100; moment++) {
        for (int i = 0; i < count; i++) {
            relay_pump(&relays[i], SDL_GetTicks());
        }
        sleep_milliseconds(1);
    }
    return true;
}

TEST(on_a_bad_line_every_death_is_animated_once_and_a_late_joiner_sees_no_old_ones) {
    const pid_t server = start_server();
    const int port = port_of_server();
    struct relay relays[CLIENTS] = {relay_open(port, 1), relay_open(port, 2)};
    pid_t clients[CLIENTS] = {start_client(0, relays[0].own.port, TICKS_SEEN)};
    WAIT_UNTIL(pump(relays, CLIENTS) && file_says("server.jsonl", "\"die\""));
    clients[1] = start_client(1, relays[1].own.port, TICKS_SEEN);
    /* Nothing is pumped while we wait for an exit, so neither may still need its line by then. */
    WAIT_UNTIL(pump(relays, CLIENTS) && has_finished(0) && has_finished(1));
    for (int i = 0; i < CLIENTS; i++) {
        assert_int_equal(process_wait(clients[i]), 0);
    }
    kill(server, SIGINT);
    assert_int_equal(process_wait(server), 0);

    for (int i = 0; i < CLIENTS; i++) {
        uint32_t first = 0;
        uint32_t last = 0;
        assert_same_match(i, &first, &last);
        assert_each_death_animated_once(i, first, last);
        assert_true(relays[i].lost > 0 && relays[i].doubled > 0);
        relay_close(&relays[i]);
    }
}

static void lose_the_server(int by_signal, const char *message) {
    const pid_t server = start_server();
    const pid_t client = start_client(0, port_of_server(), LONGEST_RUN_TICKS);
    WAIT_UNTIL(file_says("0.err", "Ann has joined"));
    kill(server, by_signal);
    process_wait(server);
    assert_int_equal(process_wait(client), 1);
    assert_true(file_says("0.err", message));
}

TEST(a_server_that_is_killed_is_said_to_be_lost) {
    lose_the_server(SIGKILL, "the connection to the server was lost");
}

TEST(a_server_that_closes_says_so) {
    lose_the_server(SIGINT, "the server has closed");
}

/* The server opens in a lobby, so the match shows that a join with --ticks is ready unasked. */
TEST(a_guest_whose_line_drops_comes_back_by_itself_and_its_replay_goes_on) {
    write_file("server.out", "");
    write_file("server.jsonl", "");
    const pid_t server =
        process_start(WORDS(PROGRAM, "serve", "--bind=127.0.0.1", "--port=0", "--lobby", "--bots=1",
                            line_of("--ticks=%d", LONGEST_RUN_TICKS).text, "--arena=ossuary",
                            "--trace=server.jsonl"),
                      "server.out", "server.err");
    struct relay relay = relay_open(port_of_server(), 1);
    const pid_t client = start_client(0, relay.own.port, LONGEST_RUN_TICKS);
    WAIT_UNTIL(pump(&relay, 1) && file_says("server.jsonl", "\"spawn\""));
    relay.is_cut = true;
    WAIT_UNTIL(pump(&relay, 1) && file_says("0.err", "Trying to get back in"));
    relay.is_cut = false;
    WAIT_UNTIL(pump(&relay, 1) && file_says("0.err", "* Ann is back"));
    kill(client, SIGINT);
    assert_int_equal(process_wait(client), 0);
    kill(server, SIGINT);
    assert_int_equal(process_wait(server), 0);
    relay_close(&relay);
    assert_false(file_says("server.err", "Ann 2"));

    struct replay replay;
    open_replay(&replay, "0.rkt");
    assert_true(replay_seek(&replay, replay.first_tick));
    uint32_t longest_step = 0;
    for (uint32_t tick = replay.first_tick; tick < replay.last_tick; tick = replay_tick(&replay)) {
        assert_true(replay_step(&replay));
        longest_step = SDL_max(longest_step, replay_tick(&replay) - tick);
    }
    assert_true(longest_step > TICKS_PER_SECOND && !replay.was_cut);
    replay_close(&replay);
}

TEST(a_wrong_password_and_a_port_in_use_are_named) {
    write_file("server.out", "");
    const pid_t server = process_start(WORDS(PROGRAM, "serve", "--bind=127.0.0.1", "--port=0",
                                             line_of("--ticks=%d", LONGEST_RUN_TICKS).text,
                                             "--bots=0", "--password=owl"),
                                       "server.out", "server.err");
    const int port = port_of_server();
    assert_complained(RUN_GAME("join", line_of("127.0.0.1:%d", port).text), 1,
                      "the password is wrong");
    assert_complained(
        RUN_GAME("serve", "--bind=127.0.0.1", "--ticks=1", line_of("--port=%d", port).text), 1,
        "it may be in use");
    kill(server, SIGINT);
    assert_int_equal(process_wait(server), 0);
}

int main(void) {
    signal(SIGINT, SIG_DFL); /* a shell that runs us in the background has our servers ignore it */
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(on_a_bad_line_every_death_is_animated_once_and_a_late_joiner_sees_no_old_ones),
        IN_SCRATCH(a_server_that_is_killed_is_said_to_be_lost),
        IN_SCRATCH(a_server_that_closes_says_so),
        IN_SCRATCH(a_guest_whose_line_drops_comes_back_by_itself_and_its_replay_goes_on),
        IN_SCRATCH(a_wrong_password_and_a_port_in_use_are_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
