/* Recording a match, and playing it back from any tick and in any state. */
#include <rocketmancer/arena.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "random.h"
#include "replay.h"
#include "reports.h"
#include "scratch.h"
#include "sofa.h"
#include "studio.h"

enum {
    TICKS = 1000
};

static uint64_t digests[TICKS + 1];

static void record(void) {
    struct session *session = studio_open(WORDS("game", "sim", "--bots=8", "--skill=archmage",
                                                "--arena=ossuary", "--record=match.rkt"));
    for (int tick = 0; tick <= TICKS; tick++) {
        digests[tick] = snapshot_digest(&session->outputs.encoder.sent);
        if (tick < TICKS) {
            session_step(session);
        }
    }
    studio_close(session);
}

static bool open_replay(struct replay *replay, const char *path) {
    struct problem problem;
    *replay = (struct replay){0};
    return replay_open(replay, fopen(path, "rb"), path, studio_art_check(), &problem) &&
           replay_seek(replay, 0);
}

static void play_to_the_end(struct replay *replay) {
    while (replay_tick(replay) < replay->last_tick && replay_step(replay)) {
        assert_int_equal(snapshot_digest(&replay->mirror->snapshot), digests[replay_tick(replay)]);
    }
}

static void count_cue(const struct cue *cue, void *user) {
    int *counts = user;
    counts[cue->type == CUE_KILL]++;
}

TEST(a_seek_lands_on_the_same_picture_as_playing_there_and_sets_nothing_off) {
    struct replay replay;
    struct obituaries deaths = {0};
    int cues[2] = {0};
    struct random_stream random = {5};
    record();
    assert_true(open_replay(&replay, "match.rkt"));
    obituaries_start(&deaths, replay.mirror->scene.world);
    scene_on_cue(&replay.mirror->scene, count_cue, cues);
    for (int trial = 0; trial < 60; trial++) {
        const uint32_t tick =
            trial < 6 ? (uint32_t)trial * CHUNK_TICKS : (uint32_t)random_int(&random, 0, TICKS);
        assert_true(replay_seek(&replay, tick));
        assert_int_equal(replay_tick(&replay), tick);
        assert_int_equal(snapshot_digest(&replay.mirror->snapshot), digests[tick]);
    }
    assert_int_equal(deaths.serials.count + (size_t)cues[0] + (size_t)cues[1], 0);

    replay_seek(&replay, 0);
    play_to_the_end(&replay);
    assert_int_equal(replay_tick(&replay), TICKS);
    assert_false(replay.was_cut);
    assert_true(cues[1] > 3);
    assert_int_equal(replay.kills.count, cues[1]);
    replay_close(&replay);
    free(deaths.serials.items);
}

TEST(a_file_that_is_cut_or_damaged_anywhere_plays_truly_as_far_as_it_plays) {
    struct random_stream random = {6};
    size_t size = 0;
    record();
    char *whole = read_file("match.rkt", &size);
    int played = 0;
    for (int trial = 0; trial < 24; trial++) {
        const size_t place =
            size - 1 - (size_t)random_int(&random, 0, trial < 20 ? 30000 : (int)size - 1);
        const bool cut = trial % 2 == 0;
        FILE *file = fopen("spoilt.rkt", "wb");
        whole[place] ^= 0x10;
        fwrite(whole, 1, cut ? place : size, file);
        whole[place] ^= 0x10;
        fclose(file);
        struct replay replay;
        if (open_replay(&replay, "spoilt.rkt")) {
            play_to_the_end(&replay);
            assert_true(replay.was_cut || (!cut && replay_tick(&replay) == TICKS));
            played += replay_tick(&replay) > 0;
        }
        replay_close(&replay);
    }
    assert_true(played > 12);
    free(whole);
}

/* One stay is a single tick, one ends where a chunk does, and the last is in the first arena again.
 */
static const struct stay {
    const char *arena;
    uint32_t first_tick;
} TOUR[] = {{"ossuary", 0},
            {"forge", 200},
            {"crypt", 201},
            {"library", 2 * CHUNK_TICKS},
            {"ossuary", 3 * CHUNK_TICKS + 1}};

enum {
    TOUR_TICKS = 4 * CHUNK_TICKS
};

static const char *arena_at(uint32_t tick) {
    size_t stay = COUNT_OF(TOUR) - 1;
    while (TOUR[stay].first_tick > tick) {
        stay--;
    }
    return TOUR[stay].arena;
}

static void record_tour(struct obituaries *deaths) {
    struct session *session = studio_open(WORDS("game", "sim", "--bots=8", "--skill=archmage",
                                                "--arena=ossuary", "--record=tour.rkt"));
    obituaries_start(deaths, session->scene->world);
    digests[0] = snapshot_digest(&session->outputs.encoder.sent);
    for (uint32_t tick = 1; tick <= TOUR_TICKS; tick++) {
        if (arena_at(tick + 1) != arena_at(tick)) {
            rkt_change_arena(session->scene->world, arena_at(tick + 1));
        }
        session_step(session);
        digests[tick] = snapshot_digest(&session->outputs.encoder.sent);
    }
    studio_close(session);
}

static void assert_on_tour(const struct replay *replay, uint32_t tick) {
    assert_int_equal(snapshot_digest(&replay->mirror->snapshot), digests[tick]);
    assert_string_equal(replay->mirror->arena.name, arena_at(tick));
}

TEST(a_replay_plays_and_seeks_both_ways_across_changes_of_arena) {
    struct obituaries real = {0};
    struct obituaries seen = {0};
    struct replay replay;
    record_tour(&real);
    assert_true(open_replay(&replay, "tour.rkt"));
    obituaries_start(&seen, replay.mirror->scene.world);
    mirror_take_new_arena(replay.mirror);
    for (uint32_t tick = 1; tick <= TOUR_TICKS; tick++) {
        assert_true(replay_step(&replay));
        assert_on_tour(&replay, tick);
        assert_int_equal(mirror_take_new_arena(replay.mirror),
                         arena_at(tick) != arena_at(tick - 1));
    }
    assert_true(real.serials.count > 20);
    assert_int_equal(seen.digest, real.digest);

    static const uint32_t SEEKS[] = {541, 540, 360, 359, 201, 200, 199, 0, 200, 720, 201, 360};
    for (size_t i = 0; i < COUNT_OF(SEEKS); i++) {
        assert_true(replay_seek(&replay, SEEKS[i]));
        assert_on_tour(&replay, SEEKS[i]);
    }
    assert_false(replay.was_cut);
    replay_close(&replay);
    free(real.serials.items);
    free(seen.serials.items);
}

TEST(a_damaged_arena_ends_a_replay_just_before_it) {
    struct obituaries deaths = {0};
    struct replay replay;
    record_tour(&deaths);
    free(deaths.serials.items);
    for (size_t stay = COUNT_OF(TOUR) - 1; stay >= COUNT_OF(TOUR) - 2; stay--) {
        assert_true(open_replay(&replay, "tour.rkt"));
        FILE *file = fopen("tour.rkt", "r+b");
        fseek(file, replay.arenas.items[stay].bundle.offset + 999, SEEK_SET);
        fputs("damage", file);
        fclose(file);
        replay_close(&replay);

        assert_true(open_replay(&replay, "tour.rkt"));
        assert_false(replay_seek(&replay, TOUR[stay].first_tick));
        assert_true(replay.was_cut);
        assert_in_range(TOUR[stay].first_tick - replay.last_tick, 1, CHUNK_TICKS);
        assert_true(replay_seek(&replay, TOUR_TICKS));
        assert_on_tour(&replay, replay.last_tick);
        replay_close(&replay);
    }
}

TEST(a_spare_chunk_is_passed_over) {
    static const char SPARE[] = "X\x03\0\0\0new";
    const size_t opening = SIGNATURE_BYTES + 1;
    size_t size = 0;
    char *whole = read_file(KEPT "/version-2.rkt", &size);
    FILE *file = fopen("later.rkt", "wb");
    fwrite(whole, 1, opening, file);
    fwrite(SPARE, 1, sizeof SPARE - 1, file);
    fwrite(whole + opening, 1, size - opening, file);
    fclose(file);
    free(whole);
    struct replay replay;
    assert_true(open_replay(&replay, "later.rkt"));
    assert_true(!replay.was_cut && replay.last_tick == 780);
    replay_close(&replay);
}

static struct outcome watch(const char *path) {
    return RUN_GAME("replay", path, "--unthrottled", "--trace", TRACE);
}

TEST(what_is_no_replay_or_a_newer_one_is_refused_by_name) {
    write_file("notes.rkt", "Dear diary, today I was hit by a rocket.");
    write_file("empty.rkt", "");
    write_file("future.rkt", REPLAY_SIGNATURE "\x09");
    assert_complained(watch("notes.rkt"), 1, "notes.rkt: this is not a Rocketmancer replay");
    assert_complained(watch("empty.rkt"), 1, "empty.rkt: this is not a Rocketmancer replay");
    assert_complained(watch("future.rkt"), 1, "future.rkt: this replay is of version 9");
    assert_complained(watch("absent.rkt"), 1, "absent.rkt");
    assert_complained(RUN_GAME("sim", "--ticks=1", "--record=no/such/folder.rkt"), 1,
                      "no/such/folder.rkt");
}

static uint32_t ticks_in_file(const char *path) {
    uint32_t ticks = 0;
    return replay_measure(path, &ticks) ? ticks : 0;
}

static int ticks_watched(struct outcome outcome) {
    cJSON *summary = summary_of(outcome);
    const int ticks = whole_in(summary, "ticks");
    cJSON_Delete(summary);
    return ticks;
}

TEST(after_a_kill_it_plays_up_to_the_cut_with_a_warning) {
    const pid_t server =
        process_start(WORDS(PROGRAM, "serve", "--bind=127.0.0.1", "--port=0", "--ticks=7200",
                            "--arena=ossuary", "--record=match.rkt"),
                      "out.txt", "errors.txt");
    WAIT_UNTIL(ticks_in_file("match.rkt") > 0);
    kill(server, SIGKILL);
    process_wait(server);
    const struct outcome outcome = watch("match.rkt");
    assert_complained(outcome, 0, "cut short");
    assert_int_equal(ticks_watched(outcome), ticks_in_file("match.rkt"));
}

TEST(a_replay_says_that_it_has_no_inspector) {
    assert_complained(RUN_GAME("replay", (KEPT "/version-1.rkt"), "--inspect", "--ticks", "1"), 0,
                      "warning: there is no inspector");
}

TEST(a_full_disk_stops_the_recording_and_not_the_match) {
    record();
    size_t size = 0;
    free(read_file("match.rkt", &size));
    const struct outcome outcome =
        run(WORDS("sh", "-c", "trap '' XFSZ; ulimit -f $1; shift; exec \"$@\"", "sh",
                  line_of("%zu", (size - 15000) / 512).text, PROGRAM, "sim", "--bots=8",
                  "--skill=archmage", "--arena=ossuary", "--record=full.rkt", "--ticks=1000"));
    assert_int_equal(outcome.status, 1);
    assert_non_null(strstr(outcome.errors, "full.rkt: can't write the replay"));
    assert_non_null(strstr(outcome.output, "\"ticks\":1000,"));
    assert_in_range(ticks_in_file("full.rkt"), CHUNK_TICKS, TICKS - 1);
}

/* Made by the first version, with a mod that is not loaded here. Never record it again. */
TEST(a_replay_of_version_1_plays_as_it_always_has) {
    const char *path = KEPT "/version-1.rkt";
    const struct program *program = sofa_start(WORDS("game", "replay", path, "--trace", TRACE));
    for (int i = 0; i < 3; i++) {
        tap_key(
            SDL_SCANCODE_EQUALS); /* at eight times the speed, there is that much less to paint */
    }
    for (int frame = 0; frame < 1200 / 8 && !program->quit; frame++) {
        frames(1);
    }
    assert_true(program->quit && program->status == EXIT_DONE);
    assert_false(program->match_screen->replay_viewer.replay.was_cut);
    assert_int_equal(rkt_tick(world()), 1200);
    assert_string_equal(match()->players[0].name, "Morwen");
    assert_string_equal(match()->players[0].skill, "archmage");
    assert_int_equal(match()->players[0].career.deaths, 3);
    sofa_stop();

    cJSON *trace = read_trace();
    assert_int_equal(count_with(trace, "event", "spawn"), 110);
    assert_int_equal(count_with(trace, "event", "die"), 93);
    assert_int_equal(count_with(trace, "event", "death_animation"), 93);
    assert_int_equal(count_with(trace, "animation", "meteor/meteor-strike"), 24);
    cJSON_Delete(trace);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_seek_lands_on_the_same_picture_as_playing_there_and_sets_nothing_off),
        IN_SCRATCH(a_file_that_is_cut_or_damaged_anywhere_plays_truly_as_far_as_it_plays),
        IN_SCRATCH(a_replay_plays_and_seeks_both_ways_across_changes_of_arena),
        IN_SCRATCH(a_damaged_arena_ends_a_replay_just_before_it),
        IN_SCRATCH(a_spare_chunk_is_passed_over),
        IN_SCRATCH(what_is_no_replay_or_a_newer_one_is_refused_by_name),
        IN_SCRATCH(after_a_kill_it_plays_up_to_the_cut_with_a_warning),
        IN_SCRATCH(a_replay_says_that_it_has_no_inspector),
        IN_SCRATCH(a_full_disk_stops_the_recording_and_not_the_match),
        ON_THE_SOFA(a_replay_of_version_1_plays_as_it_always_has),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
