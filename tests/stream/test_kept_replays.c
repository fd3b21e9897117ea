/* Which of the matches that are kept unasked go, and which stay. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>
#include <unistd.h>

#include "kept_replays.h"
#include "process.h"
#include "scratch.h"
#include "studio.h"

#define DATA ".local/share/rocketmancer"

enum {
    WORTH_KEEPING_TICKS = 10 * TICKS_PER_SECOND,
    HOUR = 3600
};

static struct session *start_match(void) {
    struct session *session = studio_open(WORDS("game", "sim", "--bots=0"));
    struct outputs *outputs = &session->outputs;
    struct problem problem;
    assert_true(recordings_open(&outputs->recordings, NULL, true, writer_bytes(&outputs->bundle),
                                session->scene, &outputs->encoder.sent, &problem));
    return session;
}

struct kept_path {
    char text[PATH_BYTES];
};

static struct kept_path play(int ticks) {
    struct session *session = start_match();
    struct kept_path path;
    snprintf(path.text, sizeof path.text, "%s", session->outputs.recordings.kept.path);
    for (int tick = 0; tick < ticks; tick++) {
        session_step(session);
    }
    studio_close(session);
    return path;
}

static void play_with_room(size_t room) {
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){room, usual.rlim_max}), 0);
    play(WORTH_KEEPING_TICKS);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
}

static struct line named(int year, int number) {
    return line_of(DATA "/replays/%d-01-01 10.00.%02d-1 teams (auto).rkt", year, number);
}

static size_t count_replays(void) {
    const struct listing listing = kept_replays_list();
    free(listing.names.items);
    return listing.names.count;
}

/* Their names say that year, and they were written a second apart from that time on. */
static void fill_the_shelf(int year, int64_t written_at) {
    assert_int_equal(rename(play(WORTH_KEEPING_TICKS).text, "good.rkt"), 0);
    for (int i = 0; i < REPLAYS_KEPT; i++) {
        copy_file("good.rkt", named(year, i).text);
        platform_set_written_at(named(year, i).text, written_at + i);
    }
}

static void assert_only_the_oldest_have_gone(int year, int gone) {
    for (int i = 0; i < REPLAYS_KEPT; i++) {
        assert_int_equal(platform_exists(named(year, i).text), i >= gone);
    }
}

static void play_two_after(int year, int64_t written_at) {
    fill_the_shelf(year, written_at);
    const struct kept_path first = play(WORTH_KEEPING_TICKS);
    const struct kept_path second = play(WORTH_KEEPING_TICKS);
    assert_only_the_oldest_have_gone(year, 2);
    assert_true(platform_exists(first.text));
    const struct listing listing = kept_replays_list();
    assert_int_equal(listing.names.count, REPLAYS_KEPT);
    assert_non_null(strstr(second.text, listing.names.items[REPLAYS_KEPT - 1].text));
    free(listing.names.items);
}

TEST(the_oldest_goes_even_if_local_time_was_later_then) {
    play_two_after(9000, time(NULL) - HOUR);
}

TEST(the_oldest_goes_even_if_the_clock_has_been_put_back) {
    play_two_after(9000, time(NULL) + HOUR);
}

TEST(a_match_that_could_not_be_written_leaves_nothing_and_costs_nothing) {
    fill_the_shelf(2000, time(NULL) - HOUR);
    size_t size = 0;
    free(read_file("good.rkt", &size));
    const size_t rooms[] = {0, 4, size / 2, size - CHUNK_HEAD_BYTES - 1};
    for (size_t i = 0; i < COUNT_OF(rooms); i++) {
        play_with_room(rooms[i]);
        assert_only_the_oldest_have_gone(2000, 0);
        assert_int_equal(count_replays(), REPLAYS_KEPT);
    }
}

TEST(stubs_from_earlier_failures_take_nobodys_place) {
    static const int SIZES[] = {0, 3, SIGNATURE_BYTES + 1, 500};
    fill_the_shelf(2000, time(NULL) - HOUR);
    for (int i = 0; i < (int)COUNT_OF(SIZES); i++) {
        copy_file("good.rkt", named(2001, i).text);
        assert_int_equal(truncate(named(2001, i).text, SIZES[i]), 0);
    }
    play(WORTH_KEEPING_TICKS);
    assert_only_the_oldest_have_gone(2000, 1);
    assert_int_equal(count_replays(), REPLAYS_KEPT);
}

TEST(a_later_versions_replay_and_the_players_own_are_not_taken_for_stubs) {
    play(WORTH_KEEPING_TICKS);
    write_file(named(2000, 0).text, REPLAY_SIGNATURE "\x7F");
    write_file(DATA "/replays/mine.rkt", "");
    play(WORTH_KEEPING_TICKS);
    assert_int_equal(count_replays(), 4);
}

TEST(a_match_that_is_still_being_played_is_neither_deleted_nor_counted) {
    fill_the_shelf(2000, time(NULL) - HOUR);
    struct session *other = start_match();
    play(WORTH_KEEPING_TICKS);
    assert_true(platform_exists(other->outputs.recordings.kept.path));
    studio_close(other);
    assert_only_the_oldest_have_gone(2000, 1);
    assert_int_equal(count_replays(), REPLAYS_KEPT);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(the_oldest_goes_even_if_local_time_was_later_then),
        IN_SCRATCH(the_oldest_goes_even_if_the_clock_has_been_put_back),
        IN_SCRATCH(a_match_that_could_not_be_written_leaves_nothing_and_costs_nothing),
        IN_SCRATCH(stubs_from_earlier_failures_take_nobodys_place),
        IN_SCRATCH(a_later_versions_replay_and_the_players_own_are_not_taken_for_stubs),
        IN_SCRATCH(a_match_that_is_still_being_played_is_neither_deleted_nor_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
