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
    assert_true(client_add_seat(first->client, &(struct person){.name = "Zed"}));
    BEAT_UNTIL(first->client->seats_refused == 1);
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
    hall_wait_for_search(client);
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

static const struct player_record *in_seat(const struct match_record *match,
                                           const struct visitor *visitor, int seat) {
    return &match->players[match_find_ticket(match, visitor->client->seats[seat].ticket)];
}

static void add_seats(struct visitor *visitor, int count) {
    for (int i = 0; i < count; i++) {
        assert_true(client_add_seat(visitor->client, &(struct person){.name = "Ann", .colour = 5}));
    }
    BEAT_UNTIL(visitor->client->seats_asked_for == 0);
}

TEST(in_a_lobby_each_seat_has_its_own_wishes_and_nobody_elses_and_can_chat) {
    const struct match_record *match = &HALL_OPEN("--bots=0", "--mode=teams")->scene->match;
    struct visitor *ann = hall_visit((struct hello){.name = "Ann"});
    ann->dawdles = true;
    struct visitor *bob = hall_visit((struct hello){.name = "Bob"});
    bob->dawdles = true;
    add_seats(ann, 1);
    assert_int_equal(in_seat(match, ann, 1)->team, record_of(ann)->team);
    const uint32_t second = ann->client->seats[1].ticket;
    client_wish(bob->client, ann->client->seats[0].ticket, (struct wish){WISH_READY, 1});
    client_wish(ann->client, second, (struct wish){WISH_TEAM, 1});
    client_wish(ann->client, second, (struct wish){WISH_WIZARD, -1});
    client_wish(ann->client, second, (struct wish){WISH_VOTE, 2});
    client_wish(ann->client, second, (struct wish){WISH_READY, 1});
    client_say(ann->client, "shall we?");
    BEAT_UNTIL(strcmp(bob->last_notice, "<Ann> shall we?") == 0);

    const struct player_record *seen = in_seat(&bob->client->mirror->scene.match, ann, 1);
    assert_string_equal(seen->name, "Ann 2");
    assert_true(seen->team == 1 && seen->vote == 2 && seen->is_ready);
    assert_int_not_equal(in_seat(match, ann, 1)->sort, record_of(ann)->sort);
    assert_true(record_of(ann)->team == 0 && !record_of(ann)->is_ready);
    ann->dawdles = bob->dawdles = false;
    BEAT_UNTIL(bob->client->mirror->scene.match.phase == MATCH_PLAYING);
}

TEST(four_at_one_screen_each_steer_and_foresee_their_own_wizard_on_a_bad_line) {
    const struct session *session = HALL_OPEN("--bots=0", "--arena=ossuary");
    const struct match_record *match = &session->scene->match;
    struct visitor *ann = hall_visit_by_bad_line((struct hello){.name = "Ann"});
    add_seats(ann, MAX_SEATS);
    assert_int_equal(ann->client->seats_refused, 1);
    BEAT_UNTIL(ann->client->mirror->scene.match.phase == MATCH_PLAYING);
    rkt_vec before[MAX_SEATS];
    for (int seat = 1; seat < MAX_SEATS; seat++) {
        before[seat] = ann->client->seats[seat].prediction.position;
        ann->others[seat - 1] =
            (struct command){.move = rkt_polar((float)seat, 1), .aim = (float)seat};
    }
    hall_beat(4); /* which is less than the way to the server */
    for (int seat = 1; seat < MAX_SEATS; seat++) {
        const rkt_vec gone = rkt_sub(ann->client->seats[seat].prediction.position, before[seat]);
        assert_true(rkt_dot(gone, ann->others[seat - 1].move) > 1);
        ann->others[seat - 1].move = rkt_xy(0, 0);
    }
    hall_beat(TICKS_PER_SECOND);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const rkt_id wizard = in_seat(match, ann, seat)->wizard;
        assert_float_equal(rkt_facing(session->scene->world, wizard), (float)seat, 0.01F);
        assert_true(rkt_length(rkt_sub(rkt_position(session->scene->world, wizard),
                                       ann->client->seats[seat].prediction.position)) < 0.1F);
    }
}

TEST(the_first_at_a_screen_can_leave_and_the_rest_play_on) {
    const struct match_record *match = &HALL_OPEN("--bots=3", "--arena=ossuary")->scene->match;
    struct visitor *ann = hall_visit((struct hello){.name = "Ann"});
    add_seats(ann, 1);
    assert_int_equal(count_bots(match), 1);
    client_drop_seat(ann->client, ann->client->seats[0].ticket);
    client_drop_seat(ann->client, ann->client->seats[1].ticket);
    client_say(ann->client, "still here");
    BEAT_UNTIL(strcmp(ann->last_notice, "<Ann 2> still here") == 0);
    assert_int_equal(count_bots(match), 2);
    assert_int_equal(client_count_seats(ann->client), 1);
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
        IN_THE_HALL(in_a_lobby_each_seat_has_its_own_wishes_and_nobody_elses_and_can_chat),
        IN_THE_HALL(four_at_one_screen_each_steer_and_foresee_their_own_wizard_on_a_bad_line),
        IN_THE_HALL(the_first_at_a_screen_can_leave_and_the_rest_play_on),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
