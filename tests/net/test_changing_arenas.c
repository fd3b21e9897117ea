/* The arena changes in mid-match, and guests carry on. */
#include <rocketmancer/arena.h>
#include <stdlib.h>
#include <string.h>

#include "eyes.h"
#include "guests.h"

static struct session *open_fight(void) {
    return HALL_OPEN("--bots=8", "--arena=ossuary", "--skill=archmage", "--score-limit=99");
}

/* The server has sent nothing of the new arena yet. */
static void change_to(struct session *session, const char *name) {
    const uint32_t number = session->scene->match.arena_number;
    rkt_change_arena(session->scene->world, name);
    BEAT_UNTIL(session->scene->match.arena_number != number);
}

static const char *arena_of(const struct visitor *visitor) {
    return visitor->client->mirror->arena.name;
}

static uint32_t tick_of(const struct visitor *visitor) {
    return visitor->client->mirror->snapshot.tick;
}

/* Whichever frame it is showing, it must have that frame's arena. */
static void beat_and_check(const struct visitor *visitor, int ticks, const char *const *arenas,
                           uint32_t first_number) {
    for (; ticks > 0; ticks--) {
        hall_beat(1);
        const struct match_record *seen = &visitor->client->mirror->scene.match;
        assert_int_equal(visitor->client->stage, CLIENT_PLAYING);
        assert_string_equal(arena_of(visitor), arenas[seen->arena_number - first_number]);
    }
}

TEST(on_a_bad_line_each_death_is_shown_once_across_changes_that_overtake_each_other) {
    static const char *const ARENAS[] = {"ossuary", "forge", "crypt", "library", "ossuary"};
    static const int STAYS[] = {200, 1, 4, 300, 200};
    struct session *session = open_fight();
    const uint32_t first_number = session->scene->match.arena_number;
    struct visitor *ann = hall_visit_by_bad_line((struct hello){.name = "Ann"});
    struct obituaries real = {0};
    assert_int_equal(session->scene->match.phase, MATCH_COUNTDOWN); /* so nothing has died */
    obituaries_start(&real, session->scene->world);
    for (size_t i = 0; i < COUNT_OF(ARENAS); i++) {
        if (i > 0) {
            rkt_change_arena(session->scene->world, ARENAS[i]);
        }
        beat_and_check(ann, STAYS[i], ARENAS, first_number);
    }
    const size_t count = real.serials.count;
    const uint32_t end = hall_tick();
    BEAT_UNTIL(tick_of(ann) >= end);
    assert_int_equal(ann->client->mirror->scene.match.arena_number, first_number + 4);
    assert_true(count > 20 && ann->deaths.serials.count >= count);
    assert_memory_equal(ann->deaths.serials.items, real.serials.items, count * sizeof(uint64_t));
    assert_in_range(hall_tick() - tick_of(ann), 0, 24); /* the wait has left no lag */
    rkt_cancel_all(session->scene->world, &real);
    free(real.serials.items);
}

static void note_if_animated(const rkt_death *death, void *user) {
    struct obituaries *wanted = user;
    if (scene_death_style(game_scene(rkt_world_data(death->world)), death).animation) {
        assert_true(ARRAY_PUSH(&wanted->serials, rkt_serial(death->id)));
    }
}

static void expect_animation(rkt_world *world, rkt_id id, void *user) {
    rkt_inject_on_die(world, id, note_if_animated, user);
}

/* Returns how many of her shots were seen at the muzzle with their flash, before the server's. */
static int run_and_fire(struct eyes *eyes, int ticks) {
    struct command *command = &eyes->visitor->command;
    int foreseen = 0;
    for (; ticks > 0; ticks--) {
        *command = (struct command){.move = rkt_polar((float)ticks / 20, 1),
                                    .aim = (float)ticks / 30,
                                    .fire = true,
                                    .dash = ticks % 100 == 0};
        const int flashes = eyes->visitor->flashes;
        eyes_watch(eyes, 1);
        if (mirror_take_new_arena(eyes->visitor->client->mirror)) {
            assert_int_equal(eyes->manager.phantoms.count, 0); /* they were the old arena's */
        }
        for (int i = 0; i < eyes->count; i++) {
            foreseen += !eyes->shots[i].id && eyes->visitor->flashes > flashes &&
                        rkt_distance(eyes->shots[i].from, eyes->shots[i].to) == 0;
        }
    }
    return foreseen;
}

TEST(a_guest_who_foresees_her_shots_sees_each_death_animated_once_across_a_change) {
    struct session *session = HALL_OPEN("--bots=6", "--arena=ossuary", "--skill=apprentice",
                                        "--score-limit=99", "--rune=split", "--rune=echo");
    struct visitor *ann = hall_visit_by_bad_line((struct hello){.name = "Ann"});
    struct eyes *eyes = eyes_open(ann);
    struct obituaries wanted = {0};
    struct problem problem;
    assert_true(art_load(&eyes->art, ASSETS, eyes->manager.scene, &problem));
    eyes_watch(eyes, 30);
    assert_int_equal(session->scene->match.phase, MATCH_COUNTDOWN); /* so nothing has died */
    const uint32_t first_serial = session->outputs.encoder.sent.newest_serial + 1;
    rkt_watch_spawns(session->scene->world, expect_animation, &wanted);

    const int before = run_and_fire(eyes, 400);
    rkt_change_arena(session->scene->world, "forge");
    assert_true(before > 2 && run_and_fire(eyes, 400) > 2);
    rkt_cancel_all(session->scene->world, &wanted);
    for (const uint32_t end = hall_tick(); tick_of(ann) < end;) {
        hall_check_patience(0, "she has seen it all");
        eyes_watch(eyes, 1);
    }

    size_t matched = 0;
    for (size_t i = 0; i < eyes->animations.serials.count && matched < wanted.serials.count; i++) {
        if (eyes->animations.serials.items[i] >= first_serial) {
            assert_int_equal(eyes->animations.serials.items[i], wanted.serials.items[matched++]);
        }
    }
    assert_true(matched == wanted.serials.count && matched > 100 && ann->relay.lost > 20);
    assert_string_equal(arena_of(ann), "forge");
    free(wanted.serials.items);
    eyes_close(eyes);
}

TEST(a_guests_wizard_stays_in_the_old_arena_until_the_new_one_shows_and_then_obeys) {
    struct session *session = HALL_OPEN("--bots=0", "--arena=ossuary");
    struct visitor *ann = hall_visit_by_bad_line((struct hello){.name = "Ann"});
    BEAT_UNTIL(session->scene->match.phase == MATCH_PLAYING);
    const rkt_vec before = shown_position(ann);
    bool has_waited = false;
    change_to(session, "library");
    while (!mirror_take_new_arena(ann->client->mirror)) {
        assert_true(rkt_distance(shown_position(ann), before) < 0.1F);
        has_waited = has_waited || client_is_fetching_arena(ann->client);
        assert_true(hall_tick() - tick_of(ann) < 3 * TICKS_PER_SECOND);
        hall_beat(1);
    }
    const rkt_vec arrival = true_position(ann);
    assert_true(has_waited && rkt_distance(arrival, before) > 1);
    assert_true(rkt_distance(shown_position(ann), arrival) < 0.1F);
    assert_false(mirror_take_new_arena(ann->client->mirror));

    ann->command.move = rkt_xy(0.6F, 0.6F);
    BEAT_UNTIL(rkt_distance(true_position(ann), arrival) > 3);
    ann->command.move = rkt_xy(0, 0);
    hall_beat(2 * TICKS_PER_SECOND);
    assert_true(rkt_distance(shown_position(ann), true_position(ann)) < 0.1F);
}

TEST(a_late_joiner_gets_the_arena_of_now_even_if_it_changes_while_they_load) {
    struct session *session = open_fight();
    change_to(session, "forge");
    hall_beat(1);
    assert_string_equal(arena_of(hall_visit((struct hello){.name = "Ann"})), "forge");

    struct client *client =
        client_open(line_of("127.0.0.1:%d", server_port(session->outputs.server)).text,
                    &(struct hello){.name = "Bob"}, studio_art_check());
    hall_wait_for_search(client);
    BEAT_UNTIL((client_listen(client), client->stage == CLIENT_LOADED));
    change_to(session, "crypt");
    hall_beat(1);
    client_enter(client);
    BEAT_UNTIL((client_listen(client), client_is_fetching_arena(client)));
    change_to(session, "library");
    BEAT_UNTIL((client_listen(client), client->stage >= CLIENT_PLAYING));
    assert_int_equal(client->stage, CLIENT_PLAYING);
    assert_true(mirror_take_new_arena(client->mirror));
    assert_string_equal(client->mirror->arena.name, "library");
    assert_int_equal(client->mirror->scene.match.arena_number, session->scene->match.arena_number);
    assert_memory_equal(client->bundle.bytes.items, session->outputs.bundle.bytes.items,
                        session->outputs.bundle.bytes.count);
    hall_cut_line(client);
    client_close(client);
}

TEST(a_guest_who_is_too_many_arenas_behind_is_told_so_and_comes_back) {
    struct session *session = HALL_OPEN("--bots=0", "--arena=ossuary");
    const struct match_record *match = &session->scene->match;
    struct visitor *ann = hall_visit((struct hello){.name = "Ann"});
    hall_beat(3);
    ann->is_stalled = true;
    int changes = 0;
    for (; !match->players[0].is_away && changes < 2 * KEPT_ARENAS; changes++) {
        assert_true(
            server_change_arena(session->outputs.server, writer_bytes(&session->outputs.bundle)));
        hall_beat(3);
    }
    assert_int_equal(changes, KEPT_ARENAS + 1); /* it was told of the first */
    ann->is_stalled = false;
    BEAT_UNTIL(!match->players[0].is_away && ann->client->stage == CLIENT_PLAYING);
    assert_int_equal(ann->client->disconnect_reason, DISCONNECT_BEHIND);
}

static void hear_arena(struct client *client, uint32_t size, uint32_t tick) {
    struct writer message = {0};
    link_begin(&message, MESSAGE_ARENA);
    put_number(&message, size);
    put_number(&message, tick);
    client_hear(client, writer_bytes(&message));
    free(message.bytes.items);
}

static void assert_failed(const struct client *client, const char *why) {
    assert_int_equal(client->stage, CLIENT_FAILED);
    assert_non_null(strstr(client->problem.text, why));
}

TEST(a_client_refuses_an_arena_that_is_empty_huge_past_early_or_damaged) {
    const struct session *session = HALL_OPEN("--bots=0", "--arena=ossuary");
    const uint32_t BAD[][2] = {{0, 9999}, {MAX_BUNDLE_BYTES + 1, 9999}, {100, 0}};
    for (size_t i = 0; i < COUNT_OF(BAD); i++) {
        struct client *client = hall_visit((struct hello){.name = "Ann"})->client;
        hear_arena(client, BAD[i][0], BAD[i][1]);
        assert_failed(client, "bad packet");
    }
    struct client *hurried = hall_visit((struct hello){.name = "Ann"})->client;
    hear_arena(hurried, 100, 9999);
    hear_arena(hurried, 100, 9999);
    assert_failed(hurried, "bad packet");

    struct visitor *bob = hall_visit((struct hello){.name = "Bob"});
    assert_true(server_change_arena(session->outputs.server, reader_of("junk", 4)));
    BEAT_UNTIL(bob->client->stage == CLIENT_FAILED);
    assert_failed(bob->client, "damaged");
    assert_string_equal(arena_of(bob), "ossuary");
}

TEST(a_guest_may_not_fetch_or_be_ready_unasked) {
    HALL_OPEN("--bots=0", "--arena=ossuary");
    for (enum message_type type = MESSAGE_FETCH; type <= MESSAGE_READY; type++) {
        struct client *client = hall_visit((struct hello){.name = "Ann"})->client;
        link_begin(&client->message, type);
        link_send(client->connection, &client->message, RELIABLY);
        BEAT_UNTIL(client->stage == CLIENT_FAILED);
        assert_failed(client, disconnect_reason_text(DISCONNECT_BAD_PACKET));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_THE_HALL(on_a_bad_line_each_death_is_shown_once_across_changes_that_overtake_each_other),
        IN_THE_HALL(a_guest_who_foresees_her_shots_sees_each_death_animated_once_across_a_change),
        IN_THE_HALL(a_guests_wizard_stays_in_the_old_arena_until_the_new_one_shows_and_then_obeys),
        IN_THE_HALL(a_late_joiner_gets_the_arena_of_now_even_if_it_changes_while_they_load),
        IN_THE_HALL(a_guest_who_is_too_many_arenas_behind_is_told_so_and_comes_back),
        IN_THE_HALL(a_client_refuses_an_arena_that_is_empty_huge_past_early_or_damaged),
        IN_THE_HALL(a_guest_may_not_fetch_or_be_ready_unasked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
