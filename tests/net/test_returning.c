/* A place outlasts its connection: who gets it back, who doesn't, and what happens meanwhile. */
#include <string.h>

#include "guests.h"
#include "hall.h"

static struct session *session;
static const struct match_record *match;

#define SERVE(...) (session = HALL_OPEN(__VA_ARGS__), match = &session->scene->match)

static const struct match_record *seen_by(const struct visitor *visitor) {
    return &visitor->client->mirror->scene.match;
}

static uint32_t ticket_of(const struct visitor *visitor) {
    return visitor->client->seats[0].ticket;
}

static struct visitor *visit(const char *name) {
    struct hello hello = {0};
    snprintf(hello.name, sizeof hello.name, "%s", name);
    return hall_visit(hello);
}

/* As a page does when it is hidden. */
static void hide(struct visitor *visitor) {
    client_hang_up(visitor->client);
    visitor->is_stalled = true;
    BEAT_UNTIL(record_of(visitor)->is_away);
}

static void show(struct visitor *visitor) {
    visitor->is_stalled = false;
    BEAT_UNTIL(visitor->client->stage >= CLIENT_PLAYING);
}

static void assert_obeys(struct visitor *visitor) {
    visitor->command.aim = 2;
    BEAT_UNTIL(record_of(visitor)->wizard &&
               fabsf(rkt_facing(session->scene->world, record_of(visitor)->wizard) - 2) < 0.01F);
    assert_null(bots_mind_of(session->bots, match_find_ticket(match, ticket_of(visitor))));
    visitor->command.aim = 0;
}

static void assert_told(const struct visitor *visitor, enum disconnect_reason why) {
    BEAT_UNTIL(visitor->client->stage == CLIENT_FAILED);
    assert_non_null(strstr(visitor->client->problem.text, disconnect_reason_text(why)));
}

TEST(a_line_that_goes_dead_comes_back_with_the_score_and_the_build) {
    SERVE("--bots=1", "--arena=ossuary", "--password=owl");
    struct visitor *ann = hall_visit_by_bad_line((struct hello){.name = "Ann", .password = "owl"});
    BEAT_UNTIL(match->phase == MATCH_PLAYING && record_of(ann)->wizard);
    const uint32_t ticket = ticket_of(ann);
    rkt_add_score(session->scene->world, ticket, 7);
    rkt_set_carried(session->scene->world, ticket, "split", 2);

    ann->relay.is_cut = true;
    BEAT_UNTIL(ann->client->is_returning);
    BEAT_UNTIL(record_of(ann)->is_away);
    assert_int_equal(match->player_count, 1); /* no bot has taken the place */
    ann->relay.is_cut = false;
    show(ann);

    assert_int_equal(ticket_of(ann), ticket);
    assert_false(record_of(ann)->is_away);
    assert_int_equal(seen_by(ann)->players[0].score, 7);
    assert_int_equal(seen_by(ann)->players[0].runes[0].level, 2);
    assert_obeys(ann);
}

/* A relay gives both connections one address and port, as some routers and tunnels do. */
TEST(a_guest_can_return_before_the_server_has_missed_it) {
    SERVE("--bots=1", "--arena=ossuary");
    struct visitor *ann = hall_visit_by_bad_line((struct hello){.name = "Ann"});
    const uint32_t ticket = ticket_of(ann);
    for (int time = 0; time < 4; time++) {
        ann->relay.is_cut = true;
        BEAT_UNTIL(ann->client->is_returning);
        ann->relay.is_cut = false;
        show(ann);
        hall_beat(TICKS_PER_SECOND);
        assert_string_equal(ann->client->problem.text, "");
        assert_int_equal(ann->client->stage, CLIENT_PLAYING);
        assert_int_equal(ticket_of(ann), ticket);
    }
}

TEST(a_token_takes_the_place_from_a_live_connection_of_another_kind_on_a_full_server) {
    SERVE("--bots=0", "--arena=ossuary");
    struct visitor *ann = visit("Ann");
    ann->dawdles = true;
    for (int i = 1; i < MAX_NET_WIZARDS; i++) {
        stranger_say_hello(hall_call(PROTOCOL_VERSION), (struct hello){.name = "Bob"});
    }
    struct hello hello = ann->client->hello;
    hello.token.secret[15] ^= 1;
    assert_told(hall_visit(hello), DISCONNECT_FULL);

    const struct visitor *again = hall_visit_by_websocket(ann->client->hello);
    assert_int_equal(ticket_of(again), ticket_of(ann));
    assert_told(ann, DISCONNECT_REPLACED);
    assert_false(token_is_given(&ann->client->hello.token));
    assert_int_equal(match->player_count, 1);
    assert_false(record_of(again)->is_away);
}

TEST(neither_a_name_nor_a_token_without_the_password_takes_a_place) {
    SERVE("--bots=1", "--arena=ossuary", "--password=owl");
    struct visitor *ann = hall_visit((struct hello){.name = "Ann", .password = "owl"});
    hide(ann);
    assert_told(hall_visit((struct hello){.name = "Ann", .token = ann->client->hello.token}),
                DISCONNECT_PASSWORD);
    const struct visitor *other = hall_visit((struct hello){.name = "Ann", .password = "owl"});
    assert_string_equal(record_of(other)->name, "Ann 2");
    assert_true(record_of(ann)->is_away);
}

TEST(no_other_guest_is_ever_sent_the_secret) {
    SERVE("--bots=2", "--arena=ossuary");
    const struct visitor *eve = hall_visit_by_bad_line((struct hello){.name = "Eve"});
    struct visitor *ann = visit("Ann");
    hide(ann);
    show(ann);
    BEAT_UNTIL(strcmp(eve->last_notice, "* Ann is back") == 0);
    const uint8_t *heard = eve->relay.overheard.items;
    const size_t size = eve->relay.overheard.count;
    assert_non_null(memmem(heard, size, eve->client->hello.token.secret, 16));
    assert_null(memmem(heard, size, ann->client->hello.token.secret, 16));
}

TEST(a_guest_comes_back_to_another_match_in_another_arena_and_held_up_no_lobby) {
    SERVE("--bots=0", "--arena=ossuary", "--score-limit=1", "--rotate=forge");
    struct visitor *ann = visit("Ann");
    const struct visitor *bob = visit("Bob");
    BEAT_UNTIL(match->phase == MATCH_PLAYING);
    const uint32_t ticket = ticket_of(ann);
    rkt_add_score(session->scene->world, ticket, 1);
    BEAT_UNTIL(match->phase == MATCH_OVER);
    hide(ann);
    BEAT_UNTIL(match->phase == MATCH_LOBBY);
    const uint32_t opened = hall_tick();
    BEAT_UNTIL(match->lobby.is_closing);
    assert_in_range(hall_tick() - opened, 0, TICKS_PER_SECOND);
    BEAT_UNTIL(seen_by(bob)->number == 2);

    show(ann);
    assert_int_equal(ticket_of(ann), ticket);
    assert_string_equal(ann->client->mirror->arena.name, "forge");
    assert_int_equal(seen_by(ann)->players[0].career.wins, 1);
    BEAT_UNTIL(match->phase == MATCH_PLAYING);
    assert_obeys(ann);
}

TEST(a_place_is_kept_for_a_minute_and_after_that_its_guest_is_a_newcomer) {
    SERVE("--bots=1", "--arena=ossuary");
    struct visitor *ann = visit("Ann");
    const uint32_t ticket = ticket_of(ann);
    hide(ann);
    hall_beat(59 * TICKS_PER_SECOND);
    assert_true(record_of(ann)->is_away);
    hall_beat(TICKS_PER_SECOND + 2);
    assert_int_equal(match_find_ticket(match, ticket), NO_PLAYER);
    assert_true(match->players[0].bot);

    show(ann);
    assert_int_not_equal(ticket_of(ann), ticket);
    assert_string_equal(record_of(ann)->name, "Ann");
    assert_obeys(ann);
}

TEST(a_client_tries_for_a_minute_and_then_says_so) {
    SERVE("--bots=0", "--arena=ossuary");
    struct visitor *ann = hall_visit_by_bad_line((struct hello){.name = "Ann"});
    ann->relay.is_cut = ann->dawdles = true;
    BEAT_UNTIL(ann->client->is_returning);
    hall_beat(59 * TICKS_PER_SECOND);
    assert_int_not_equal(ann->client->stage, CLIENT_FAILED);
    hall_beat(6 * TICKS_PER_SECOND);
    assert_int_equal(ann->client->stage, CLIENT_FAILED);
    assert_non_null(strstr(ann->client->problem.text, "was lost, and didn't come back"));
}

TEST(a_client_does_not_carry_on_in_the_match_of_a_restarted_server) {
    SERVE("--bots=1", "--arena=ossuary");
    struct visitor *ann = visit("Ann");
    hide(ann);
    session->outputs.server->first_token.server[0] ^= 1;
    ann->client->hello.token.secret[0] ^= 1;
    show(ann);
    assert_non_null(strstr(ann->client->problem.text, "the server has been restarted"));
}

TEST(a_silent_guests_wizard_fights_on_after_a_second_and_can_be_killed) {
    SERVE("--bots=2", "--arena=ossuary", "--skill=archmage");
    struct visitor *ann = visit("Ann");
    BEAT_UNTIL(match->phase == MATCH_PLAYING && record_of(ann)->wizard);
    ann->is_stalled = true;
    const rkt_vec left = true_position(ann);
    hall_beat(2 * TICKS_PER_SECOND);
    assert_true(record_of(ann)->deaths > 0 || rkt_length(rkt_sub(true_position(ann), left)) > 20);
    BEAT_UNTIL(record_of(ann)->deaths > 0);
    assert_false(record_of(ann)->bot);
    show(ann);
    assert_obeys(ann);
}

TEST(the_tower_waits_for_a_lone_guest_and_nobody_takes_an_absent_friends_cards) {
    SERVE("--mode=tower", "--bots=0");
    struct visitor *ann = visit("Ann");
    BEAT_UNTIL(record_of(ann)->offer.count > 0);
    hide(ann);
    const uint32_t left_at = hall_tick();
    hall_beat(30 * TICKS_PER_SECOND);
    assert_int_equal(hall_tick(), left_at);

    visit("Bob");
    hall_beat(4 * TICKS_PER_SECOND);
    assert_in_range(hall_tick() - left_at, 4 * TICKS_PER_SECOND, 5 * TICKS_PER_SECOND);
    show(ann);
    assert_true(seen_by(ann)->players[0].offer.count > 0);
}

TEST(a_guest_who_is_removed_is_told_and_cannot_return) {
    SERVE("--bots=3", "--arena=ossuary");
    struct server *server = session->outputs.server;
    struct visitor *ann = visit("Ann");
    struct visitor *bob = visit("Bob");
    const struct hello anns = ann->client->hello;
    assert_false(server_has_guest(server, 0));
    server_remove_guest(server, match_find_ticket(match, ticket_of(ann)));
    assert_told(ann, DISCONNECT_REMOVED);
    BEAT_UNTIL(strcmp(bob->last_notice, "* Ann was removed by the host") == 0);
    assert_told(hall_visit(anns), DISCONNECT_REMOVED);

    hide(bob); /* so that he hears of it only when he calls */
    server_remove_guest(server, match_find_ticket(match, ticket_of(bob)));
    show(bob);
    assert_told(bob, DISCONNECT_REMOVED);
    for (int i = 0; i < 3; i++) {
        assert_true(match->players[i].bot);
    }
}

TEST(everybody_at_a_screen_is_away_together_and_comes_back_together) {
    SERVE("--bots=3", "--arena=ossuary");
    struct visitor *ann = visit("Ann");
    assert_true(client_add_seat(ann->client, &(struct person){.name = "Bob"}));
    BEAT_UNTIL(ann->client->seats[1].ticket);
    const uint32_t bobs = ann->client->seats[1].ticket;
    hide(ann);
    assert_true(match->players[match_find_ticket(match, bobs)].is_away);
    show(ann);
    assert_int_equal(ann->client->seats[1].ticket, bobs);
    assert_false(match->players[match_find_ticket(match, bobs)].is_away);
    hall_leave(ann);
    BEAT_UNTIL(match_find_ticket(match, bobs) == NO_PLAYER);
    assert_int_equal(match->player_count, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_THE_HALL(a_line_that_goes_dead_comes_back_with_the_score_and_the_build),
        IN_THE_HALL(
            a_token_takes_the_place_from_a_live_connection_of_another_kind_on_a_full_server),
        IN_THE_HALL(a_guest_can_return_before_the_server_has_missed_it),
        IN_THE_HALL(neither_a_name_nor_a_token_without_the_password_takes_a_place),
        IN_THE_HALL(no_other_guest_is_ever_sent_the_secret),
        IN_THE_HALL(a_guest_comes_back_to_another_match_in_another_arena_and_held_up_no_lobby),
        IN_THE_HALL(a_place_is_kept_for_a_minute_and_after_that_its_guest_is_a_newcomer),
        IN_THE_HALL(a_client_tries_for_a_minute_and_then_says_so),
        IN_THE_HALL(a_client_does_not_carry_on_in_the_match_of_a_restarted_server),
        IN_THE_HALL(a_silent_guests_wizard_fights_on_after_a_second_and_can_be_killed),
        IN_THE_HALL(the_tower_waits_for_a_lone_guest_and_nobody_takes_an_absent_friends_cards),
        IN_THE_HALL(a_guest_who_is_removed_is_told_and_cannot_return),
        IN_THE_HALL(everybody_at_a_screen_is_away_together_and_comes_back_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
