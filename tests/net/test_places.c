/* Who gets in, who makes room, and what they can say. */
#include <string.h>

#include "hall.h"

static int count_bots(const struct match_record *match) {
    int bots = 0;
    for (int i = 0; i < match->player_count; i++) {
        bots += match->players[i].bot;
    }
    return bots;
}

static void come_and_go(const char *mode) {
    const struct session *session = HALL_OPEN("--bots=4", "--arena=ossuary", "--mode", mode);
    const struct match_record *match = &session->scene->match;
    BEAT_UNTIL(match->phase == MATCH_PLAYING);
    struct visitor *ann = hall_visit((struct hello){.name = "Ann"});
    struct visitor *bob = hall_visit((struct hello){.name = "Bob"});
    struct visitor *eye = hall_visit((struct hello){.name = "Eye", .spectator = true});
    assert_int_equal(match->player_count, 4);
    assert_int_equal(count_bots(match), 2);
    assert_string_equal(record_of(ann)->name, "Ann");

    hall_leave(ann);
    BEAT_UNTIL(strcmp(eye->last_notice, "* Ann has left") == 0);
    assert_int_equal(match->player_count, 4);
    assert_int_equal(count_bots(match), 3);
    assert_int_equal(count_bots(&eye->client->mirror->scene.match), 3);
    assert_string_equal(record_of(bob)->name, "Bob");
    BEAT_UNTIL(record_of(bob)->ping > 0);
    int in_first_team = 0;
    for (int i = 0; i < match->player_count; i++) {
        in_first_team += match->players[i].team == 0;
    }
    assert_int_equal(in_first_team, strcmp(mode, "teams") == 0 ? 2 : 0);
    assert_int_equal(bob->client->stage, CLIENT_PLAYING);
}

TEST(a_name_of_twelve_characters_arrives_whole_whatever_its_bytes) {
#define FLAGS "🇵🇱🇹🇷🇬🇷🇻🇳🇯🇵🇰🇷🇵🇱🇹🇷🇬🇷🇻🇳🇯🇵🇰🇷"
    HALL_OPEN("--bots=0", "--arena=ossuary");
    struct visitor *first = hall_visit((struct hello){.name = FLAGS});
    struct visitor *second = hall_visit((struct hello){.name = FLAGS});
    const struct match_record *seen = &second->client->mirror->scene.match;
    BEAT_UNTIL(seen->player_count == 2);
    assert_string_equal(record_of(first)->name, FLAGS);
    assert_string_equal(seen->players[0].name, FLAGS);
    assert_string_equal(seen->players[1].name, FLAGS " 2");
}

TEST(people_come_and_go_in_deathmatch) {
    come_and_go("deathmatch");
}

TEST(people_come_and_go_in_teams) {
    come_and_go("teams");
}

TEST(a_server_deals_people_to_both_teams_even_when_one_is_bigger) {
    HALL_OPEN("--bots=7", "--arena=ossuary", "--mode=teams");
    for (int i = 0; i < 4; i++) {
        const struct visitor *visitor = hall_visit((struct hello){.name = "Ann"});
        assert_int_equal(record_of(visitor)->team, i % TEAM_COUNT);
    }
}

TEST(people_come_and_go_in_rounds) {
    come_and_go("rounds");
}

TEST(people_come_and_go_in_survival) {
    come_and_go("survival");
}

TEST(people_come_and_go_on_the_range) {
    come_and_go("range");
}

TEST(the_server_goes_on_to_the_next_match_with_its_people) {
    HALL_OPEN("--bots=8", "--arena=ossuary", "--skill=archmage", "--score-limit=1");
    struct visitor *ann = hall_visit((struct hello){.name = "Ann"});
    const struct match_record *seen = &ann->client->mirror->scene.match;
    while (seen->number < 2) {
        assert_true(ann->client->mirror->snapshot.tick < 5000);
        assert_int_equal(ann->client->stage, CLIENT_PLAYING);
        hall_beat(1);
    }
    assert_int_not_equal(record_of(ann)->wizard, 0);
}

TEST(a_winner_who_leaves_is_still_the_winner_until_the_next_match) {
    const struct session *session =
        HALL_OPEN("--bots=0", "--arena=ossuary", "--mode=rounds", "--score-limit=1");
    struct visitor *ann = hall_visit((struct hello){.name = "Ann"});
    const struct visitor *bob = hall_visit((struct hello){.name = "Bob"});
    const struct match_record *seen = &bob->client->mirror->scene.match;
    BEAT_UNTIL(seen->phase == MATCH_PLAYING && record_of(ann)->wizard && record_of(bob)->wizard);
    rkt_kill(session->scene->world, record_of(bob)->wizard, 0, 0);
    BEAT_UNTIL(seen->phase == MATCH_OVER);
    hall_leave(ann);
    BEAT_UNTIL(seen->player_count == 1);
    assert_string_equal(match_winners_name(seen), "Ann");
    game_rematch(session->game);
    BEAT_UNTIL(seen->phase == MATCH_COUNTDOWN);
    assert_null(match_winners_name(seen));
}

TEST(sixteen_play_and_the_next_can_only_watch) {
    HALL_OPEN("--bots=3", "--arena=ossuary");
    struct visitor *first = hall_visit((struct hello){.name = "Ann"});
    for (int i = 1; i < MAX_NET_WIZARDS; i++) {
        struct stranger *stranger = hall_call(PROTOCOL_VERSION);
        stranger_say_hello(stranger, (struct hello){.name = "Ann"});
        assert_false(stranger->was_dismissed);
    }
    const struct hello late = {.name = "Zed"};
    assert_non_null(strstr(hall_visit(late)->client->problem.text, "the server is full"));
    assert_int_equal(hall_visit((struct hello){.name = "Zed", .spectator = true})->client->stage,
                     CLIENT_PLAYING);
    hall_leave(first);
    hall_beat(5);
    assert_int_equal(hall_visit(late)->client->stage, CLIENT_PLAYING);
}

TEST(a_wrong_password_or_version_is_told_so) {
    HALL_OPEN("--bots=2", "--arena=ossuary", "--password=open sesame");
    struct visitor *wrong = hall_visit((struct hello){.name = "Ann", .password = "open"});
    assert_non_null(strstr(wrong->client->problem.text, "the password is wrong"));
    struct visitor *right = hall_visit((struct hello){.name = "Ann", .password = "open sesame"});
    assert_int_equal(right->client->stage, CLIENT_PLAYING);

    struct stranger *future = hall_call(PROTOCOL_VERSION + 1);
    BEAT_UNTIL(future->was_dismissed);
    assert_int_equal(future->disconnect_reason, DISCONNECT_VERSION);
}

TEST(a_caller_whom_nobody_answers_gives_up_after_four_seconds) {
    HALL_OPEN("--bots=0", "--arena=ossuary");
    struct relay deaf = relay_open(0, 1); /* it holds a port, and is never pumped */
    struct client *client = client_open(line_of("127.0.0.1:%d", deaf.own.port).text,
                                        &(struct hello){.name = "Ann"}, studio_art_check());
    BEAT_UNTIL((client_listen(client), client->stage == CLIENT_FAILED));
    assert_non_null(strstr(client->problem.text, "no server answered"));
    assert_in_range(hall_tick(), 4 * TICKS_PER_SECOND, 4 * TICKS_PER_SECOND + 2);
    client_close(client);
    relay_close(&deaf);
}

TEST(names_and_chat_stay_text) {
    HALL_OPEN("--bots=2", "--arena=ossuary");
    struct visitor *first = hall_visit((struct hello){.name = "Zoë %s%n"});
    struct visitor *second = hall_visit((struct hello){.name = "Zoë %s%n"});
    assert_string_equal(record_of(second)->name, "Zoë %s%n 2");
    assert_true(client_say(first->client, "100%s\n\033[2Jok \xFF"));
    BEAT_UNTIL(second->last_notice[0] == '<');
    assert_string_equal(second->last_notice, "<Zoë %s%n> 100%s??[2Jok ?");
}

TEST(a_stalled_client_holds_nobody_up_and_is_marked_away) {
    const struct session *session = HALL_OPEN("--bots=3", "--arena=ossuary");
    struct visitor *ann = hall_visit((struct hello){.name = "Ann"});
    hall_visit((struct hello){.name = "Bob"})->is_stalled = true;
    const uint32_t stalled_at = hall_tick();
    while (!strstr(ann->last_notice, "* Bob is away: nothing was heard")) {
        hall_beat(1);
        assert_true(hall_tick() - ann->client->mirror->snapshot.tick < 12);
        assert_true(hall_tick() - stalled_at < 9 * TICKS_PER_SECOND);
    }
    assert_true(hall_tick() - stalled_at >= 8 * TICKS_PER_SECOND);
    assert_int_equal(count_bots(&session->scene->match), 1);
}

TEST(a_client_that_talks_but_takes_no_frames_falls_too_far_behind) {
    HALL_OPEN("--bots=0", "--arena=ossuary");
    const struct visitor *ann = hall_visit((struct hello){.name = "Ann"});
    struct visitor *bob = hall_visit((struct hello){.name = "Bob"});
    bob->is_stalled = true;
    for (int second = 0; second < 18; second++) {
        assert_null(strstr(ann->last_notice, "away"));
        link_begin(&bob->client->message, MESSAGE_COMMANDS);
        batch_write(&bob->client->message, &(struct command_batch){0});
        link_send(bob->client->connection, &bob->client->message, UNRELIABLY);
        UDP_TRANSPORT.flush(bob->client->endpoint);
        hall_beat(TICKS_PER_SECOND);
    }
    assert_string_equal(ann->last_notice, "* Bob is away: the client fell too far behind");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_THE_HALL(people_come_and_go_in_deathmatch),
        IN_THE_HALL(people_come_and_go_in_teams),
        IN_THE_HALL(a_server_deals_people_to_both_teams_even_when_one_is_bigger),
        IN_THE_HALL(people_come_and_go_in_rounds),
        IN_THE_HALL(people_come_and_go_in_survival),
        IN_THE_HALL(people_come_and_go_on_the_range),
        IN_THE_HALL(the_server_goes_on_to_the_next_match_with_its_people),
        IN_THE_HALL(a_winner_who_leaves_is_still_the_winner_until_the_next_match),
        IN_THE_HALL(sixteen_play_and_the_next_can_only_watch),
        IN_THE_HALL(a_wrong_password_or_version_is_told_so),
        IN_THE_HALL(a_caller_whom_nobody_answers_gives_up_after_four_seconds),
        IN_THE_HALL(a_name_of_twelve_characters_arrives_whole_whatever_its_bytes),
        IN_THE_HALL(names_and_chat_stay_text),
        IN_THE_HALL(a_stalled_client_holds_nobody_up_and_is_marked_away),
        IN_THE_HALL(a_client_that_talks_but_takes_no_frames_falls_too_far_behind),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
