/* A guest climbs the Tower on a server, which keeps no data. */
#include <stdlib.h>
#include <string.h>

#include "hall.h"
#include "trace.h"

static const struct match_record *seen_by(const struct visitor *visitor) {
    return &visitor->client->mirror->scene.match;
}

/* Whatever is in the way goes, and the guest is put on the prize, or failing that in a door. */
static void help_along(struct session *session, const struct visitor *visitor) {
    rkt_world *world = session->scene->world;
    rkt_id all[512];
    const int count = rkt_find_all(world, ~0U, all, COUNT_OF(all));
    for (int i = 0; i < count; i++) {
        const char *kind = rkt_kind_name(world, all[i]);
        if (strcmp(kind, "tower-door") == 0 || strcmp(kind, "tower-prize") == 0) {
            rkt_teleport(world, record_of(visitor)->wizard, rkt_position(world, all[i]));
        } else if (rkt_side_of(world, all[i]) == RKT_MONSTERS) {
            rkt_remove(world, all[i]);
        }
    }
}

static void take(struct visitor *visitor, int card) {
    visitor->command.choice = card;
    BEAT_UNTIL(record_of(visitor)->offer.count == 0);
    visitor->command.choice = 0;
    BEAT_UNTIL(seen_by(visitor)->players[0].offer.count == 0);
}

static void assert_trace_has_room_and_rune(const struct session *session,
                                           const struct visitor *visitor) {
    struct trace trace;
    struct problem problem;
    trace_listen(&trace, &visitor->client->mirror->scene, "guest.jsonl");
    assert_true(trace_open(&trace, &problem));
    trace_check_match(&trace);
    assert_true(trace_close(&trace, &problem));
    const char *rune = rkt_name_text(session->scene->world, record_of(visitor)->runes[0].name);
    char *text = read_file("guest.jsonl", NULL);
    assert_non_null(
        strstr(text, line_of("\"mode\":\"tower\",\"arena\":\"%s\"", session->arena.name).text));
    assert_non_null(strstr(text, line_of("\"rune\":\"%s\",\"level\":1", rune).text));
    free(text);
}

TEST(a_guest_chooses_a_wizard_a_rune_and_a_door_and_a_friend_catches_up) {
    struct session *session = HALL_OPEN("--mode=tower", "--bots=0");
    hall_beat(30);
    struct visitor *ann = hall_visit((struct hello){.name = "Ann"});
    BEAT_UNTIL(seen_by(ann)->players[0].offer.count == 4);
    take(ann, 4);
    const rkt_name sort = record_of(ann)->sort;
    BEAT_UNTIL((help_along(session, ann), seen_by(ann)->players[0].offer.count == 3));
    take(ann, 1);
    BEAT_UNTIL(
        (help_along(session, ann), strcmp(ann->client->mirror->arena.name, "crypt-gate") != 0));
    assert_int_equal(seen_by(ann)->players[0].rune_count, 1);
    assert_int_equal(record_of(ann)->sort, sort);

    struct visitor *bo = hall_visit((struct hello){.name = "Bo"});
    BEAT_UNTIL(record_of(bo)->wizard);
    assert_int_not_equal(record_of(bo)->sort, sort);
    assert_int_equal(record_of(bo)->runes[0].name, record_of(ann)->runes[0].name);
    assert_trace_has_room_and_rune(session, bo);
    hall_leave(ann);
    BEAT_UNTIL(session->scene->match.player_count == 1);
    hall_beat(5);
    assert_int_equal(session->scene->match.phase, MATCH_PLAYING);
}

TEST(the_bot_that_minds_an_absent_leader_takes_the_party_through_no_door) {
    struct session *session = HALL_OPEN("--mode=tower", "--bots=0");
    struct visitor *ann = hall_visit((struct hello){.name = "Ann"});
    BEAT_UNTIL(seen_by(ann)->players[0].offer.count == 4);
    take(ann, 1);
    BEAT_UNTIL(record_of(ann)->wizard);
    const rkt_vec start = true_position(ann);
    BEAT_UNTIL((help_along(session, ann), seen_by(ann)->players[0].offer.count == 3));
    take(ann, 1);
    rkt_teleport(session->scene->world, record_of(ann)->wizard, start);
    hall_visit((struct hello){.name = "Bo"});
    const uint32_t room = session->scene->match.arena_number;
    ann->is_stalled = true;
    hall_beat(40 * TICKS_PER_SECOND);
    assert_true(record_of(ann)->is_away);
    assert_true(rkt_length(rkt_sub(true_position(ann), start)) < 1);
    assert_int_equal(session->scene->match.arena_number, room);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_THE_HALL(a_guest_chooses_a_wizard_a_rune_and_a_door_and_a_friend_catches_up),
        IN_THE_HALL(the_bot_that_minds_an_absent_leader_takes_the_party_through_no_door),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
