/* The last kill in slow motion, and what a replay says of whose it is and how it ended. */
#include <stdlib.h>

#include "lobby.h"
#include "replay_summary.h"
#include "sofa.h"
#include "studio.h"

enum {
    LONGEST_MATCH_TICKS = 120 * TICKS_PER_SECOND,
    PLENTY_OF_FRAMES = 10 * TICKS_PER_SECOND
};

/* ---- The reel ---- */

static void add_tick(struct session *session, struct reel *reel) {
    session_step(session);
    reel_add(reel, &session->outputs.encoder.sent, writer_bytes(&session->outputs.encoder.frame));
}

TEST(a_reel_plays_the_last_few_seconds_truly_and_forgets_the_rest_and_all_before_a_jump) {
    uint64_t digests[3 * REEL_TICKS] = {0};
    struct session *session = studio_open(WORDS("game", "sim", "--bots=3"));
    struct reel reel = {0};
    for (size_t tick = 1; tick < COUNT_OF(digests); tick++) {
        add_tick(session, &reel);
        digests[tick] = snapshot_digest(&session->outputs.encoder.sent);
    }
    struct mirror *mirror = mirror_create_beside(STREAM_VERSION, session->scene);
    assert_true(reel_seek(&reel, mirror, 0));
    assert_int_equal(mirror->snapshot.tick, REEL_TICKS + 1);
    do {
        assert_int_equal(snapshot_digest(&mirror->snapshot), digests[mirror->snapshot.tick]);
    } while (reel_step(&reel, mirror));
    assert_int_equal(mirror->snapshot.tick, COUNT_OF(digests) - 1);

    session_step(session);
    add_tick(session, &reel);
    assert_true(reel_seek(&reel, mirror, 0));
    assert_int_equal(mirror->snapshot.tick, COUNT_OF(digests) + 1);
    mirror_destroy(mirror);
    reel_free(&reel);
    studio_close(session);
}

/* ---- The slow motion. An unthrottled match has none, so these keep the time themselves ---- */

static void pass_frames(struct match_screen *match_screen, int count) {
    match_screen->options.unthrottled = false;
    for (int i = 0; i < count; i++) {
        match_screen_advance(match_screen, 1.0 / TICKS_PER_SECOND, UINT32_MAX);
    }
}

static void play_until_results_are_due(struct match_screen *match_screen) {
    while (match()->phase != MATCH_OVER ||
           rkt_tick(world()) < match()->phase_began + RESULTS_DELAY_TICKS) {
        assert_true(rkt_tick(world()) < LONGEST_MATCH_TICKS);
        pass_frames(match_screen, 1);
    }
}

static void count_kills(const struct cue *cue, void *kills) {
    *(int *)kills += cue->type == CUE_KILL;
}

static void assert_shows_the_kill_once_and_leaves_the_match_alone(struct match_screen *on_show) {
    struct slow_motion *slow = &on_show->slow_motion;
    struct obituaries deaths = {0};
    int kills = 0;
    play_until_results_are_due(on_show);
    assert_true(slow_motion_is_on(slow));
    const uint32_t held_at = rkt_tick(world());
    obituaries_start(&deaths, world());
    scene_on_cue(&slow->mirror->scene, count_kills, &kills);
    int count = 0;
    for (; slow_motion_is_on(slow) && count < PLENTY_OF_FRAMES; count++) {
        assert_int_equal(rkt_tick(world()), held_at);
        assert_int_equal(deaths.serials.count, 0);
        if (slow->mirror->snapshot.tick == slow->kill.tick && slow->between < 0.25F) {
            match_screen_paint(on_show, OVERLAY_PLAY);
            const rkt_vec corner = view_to_world(slow->view, 0, rkt_xy(0, 0));
            const rkt_vec far = view_to_world(slow->view, 0, rkt_xy(CANVAS_WIDTH, CANVAS_HEIGHT));
            assert_true(rkt_box_overlaps((rkt_box){corner, far},
                                         rkt_box_around(slow->kill.victim_at, rkt_xy(1, 1))));
        }
        pass_frames(on_show, 1);
    }
    assert_int_equal(kills, 1);
    assert_in_range(count, 3 * TICKS_PER_SECOND, 5 * TICKS_PER_SECOND);
    rkt_cancel_all(world(), &deaths);
    free(deaths.serials.items);
}

#define TO_ONE_KILL "--bots=4", "--skill=archmage", "--score-limit=1", "--weapon=lance"

TEST(a_match_ends_on_its_last_kill_again_and_so_does_its_replay_which_follows_its_owner) {
    struct program *program = sofa_start(WORDS("game", "play", TO_ONE_KILL, "--record=match.rkt"));
    const uint32_t own_ticket = match()->players[0].ticket;
    assert_shows_the_kill_once_and_leaves_the_match_alone(program->match_screen);
    pass_frames(program->match_screen, 5);
    const struct line winner = line_of("%s", match_winners_name(match()));
    program_grant(program, REQUEST_TITLE);

    assert_true(program_show_replay_file(program, "match.rkt"));
    assert_int_equal(program->match_screen->replay_viewer.replay.owner, own_ticket);
    assert_int_equal(program->match_screen->replay_viewer.playback.followed, own_ticket);
    assert_shows_the_kill_once_and_leaves_the_match_alone(program->match_screen);

    const struct replay_summary summary = replay_summarise("match.rkt");
    assert_string_equal(summary.winner, winner.text);
    assert_string_equal(summary.mode, "deathmatch");
    assert_string_equal(summary.arena, "The Ember Crypt");
    assert_true(summary.matches == 1 && !summary.was_cut);
}

TEST(enter_skips_it_but_a_click_that_is_left_over_from_the_fight_does_not) {
    struct program *program = sofa_start(WORDS("game", "play", TO_ONE_KILL));
    const struct slow_motion *slow = &program->match_screen->slow_motion;
    play_until_results_are_due(program->match_screen);
    assert_true(slow_motion_take_press(&program->match_screen->slow_motion,
                                       &(struct press){.type = PRESS_CLICK}));
    assert_true(slow_motion_is_on(slow));
    tap_key(SDL_SCANCODE_RETURN);
    assert_false(slow_motion_is_on(slow));
    pass_frames(program->match_screen, 2);
    frames(1);
    assert_int_equal(screen(), SCREEN_RESULTS);
    assert_int_equal(match()->number, 1);
}

TEST(a_match_that_ends_on_the_clock_goes_straight_to_its_results) {
    struct program *program = sofa_start(WORDS("game", "play", "--bots=0"));
    skip_countdown();
    program->match_screen->session.scene->match.phase_ends = rkt_tick(world()) + 70;
    play_until_results_are_due(program->match_screen);
    assert_false(slow_motion_is_on(&program->match_screen->slow_motion));
}

TEST(a_fall_in_survival_is_shown_again_but_the_tower_has_its_own_ending) {
    for (int is_tower = 0; is_tower <= 1; is_tower++) {
        struct program *program =
            sofa_start(WORDS("game", "play", is_tower ? "--mode=tower" : "--mode=survival"));
        skip_countdown();
        pass_frames(program->match_screen, 70);
        rkt_kill(world(), wizard_in_seat(0), 0, 0);
        play_until_results_are_due(program->match_screen);
        assert_int_equal(slow_motion_is_on(&program->match_screen->slow_motion), !is_tower);
        sofa_stop();
    }
}

TEST(a_host_serves_on_meanwhile_and_keeps_the_match_without_its_lobbies) {
    struct program *program = sofa_start(WORDS("game", "play", TO_ONE_KILL));
    struct options options = program->match_screen->options;
    options.serves = true;
    options.bind = "127.0.0.1";
    options.port = 0;
    match_screen_close(program->match_screen);
    assert_int_equal(
        match_screen_open(&program->match_screen, &program->front_end, &options, &program->problem),
        EXIT_DONE);
    struct match_screen *host = program->match_screen;
    const struct recorder *kept = &host->session.outputs.recordings.kept;
    pass_frames(host, 2);
    assert_null(kept->file);
    evening_start_match(&host->session);
    play_until_results_are_due(host);
    const uint32_t began_at = rkt_tick(world());
    pass_frames(host, 30);
    assert_true(slow_motion_is_on(&host->slow_motion) && kept->file);
    assert_int_equal(rkt_tick(world()), began_at + 30);

    host->session.scene->match.phase_ends = rkt_tick(world()) + 2;
    pass_frames(host, 3);
    assert_int_equal(match()->phase, MATCH_LOBBY);
    assert_false(slow_motion_is_on(&host->slow_motion) || kept->file);
}

TEST(a_replay_of_version_1_that_stops_before_its_results_still_ends_on_its_last_kill) {
    struct match_screen *on_show =
        sofa_start(WORDS("game", "replay", KEPT "/version-1-rounds.rkt"))->match_screen;
    struct playback *playback = &on_show->replay_viewer.playback;
    playback->wants_seek = true;
    playback->seek_to = playback->last_tick - 120;
    pass_frames(on_show, 120 + 30);
    assert_true(slow_motion_is_on(&on_show->slow_motion));
    assert_string_equal(on_show->slow_motion.mirror->scene.match.mode.name, "rounds");
}

/* ---- Summaries, and gaps ---- */

TEST(an_evening_that_ends_in_a_lobby_is_summed_up_by_who_won_the_most) {
    struct session *session =
        studio_open(WORDS("game", "sim", "--bots=3", "--score-limit=1", "--record=evening.rkt"));
    struct match_record *record = &session->scene->match;
    const int winners[] = {2, 2, 0};
    for (size_t i = 0; i < COUNT_OF(winners); i++) {
        if (i > 0) {
            game_rematch(session->game);
        }
        while (record->phase != MATCH_OVER) {
            record->players[winners[i]].score = record->phase == MATCH_PLAYING;
            session_step(session);
        }
        session_step(session);
        game_open_lobby(session->game);
        session_step(session);
    }
    const struct line winner = line_of("%s", record->players[2].name);
    studio_close(session);

    const struct replay_summary summary = replay_summarise("evening.rkt");
    assert_int_equal(summary.matches, 3);
    assert_int_equal(summary.wins, 2);
    assert_string_equal(summary.winner, winner.text);
}

TEST(a_replay_of_version_1_is_summed_up_even_if_cut_or_damaged_and_any_other_file_is_not) {
    struct replay_summary summary = replay_summarise(KEPT "/version-1-rounds.rkt");
    assert_string_equal(replay_summarise(KEPT "/version-1.rkt").arena, "The Ossuary");
    const uint32_t whole_length = summary.ticks;
    assert_string_equal(summary.mode, "rounds");
    assert_true(whole_length > 0 && !summary.was_cut);

    size_t size = 0;
    char *bytes = read_file(KEPT "/version-1-rounds.rkt", &size);
    bytes[size - 20] ^= 1;
    for (size_t lost = 0; lost <= 30; lost += 30) {
        FILE *file = fopen("spoilt.rkt", "wb");
        fwrite(bytes, 1, size - lost, file);
        fclose(file);
        summary = replay_summarise("spoilt.rkt");
        assert_string_equal(summary.mode, "rounds");
        assert_true(summary.was_cut);
        assert_in_range(summary.ticks, whole_length - CHUNK_TICKS, whole_length - 1);
    }
    free(bytes);
    write_file("text.rkt", "no replay");
    assert_int_equal(replay_summarise("text.rkt").outcome, OUTCOME_UNREADABLE);
    assert_int_equal(replay_summarise(".").outcome, OUTCOME_UNREADABLE);
}

TEST(a_replay_jumps_both_ways_over_the_time_that_a_guest_was_away) {
    struct session *session = studio_open(WORDS("game", "sim", "--bots=2"));
    const struct encoder *encoder = &session->outputs.encoder;
    struct recorder recorder = {0};
    struct problem problem;
    assert_true(recorder_open(&recorder, "away.rkt", writer_bytes(&session->outputs.bundle),
                              &encoder->sent, &problem));
    for (int tick = 1; tick <= 300; tick++) {
        session_step(session);
        if (tick == 250) {
            recorder_cut(&recorder, &encoder->sent);
        } else if (tick <= 100 || tick > 250) {
            recorder_add_frame(&recorder, &encoder->sent, writer_bytes(&encoder->frame));
        }
    }
    assert_true(recorder_close(&recorder, &problem));

    struct replay replay = {0};
    assert_true(replay_open(&replay, fopen("away.rkt", "rb"), "", studio_art_check(), &problem));
    assert_true(replay_seek(&replay, 100) && replay_is_at_gap(&replay) && replay_step(&replay));
    assert_int_equal(replay_tick(&replay), 250);
    assert_true(replay_seek(&replay, 249));
    assert_int_equal(replay_tick(&replay), 100);
    for (int step = 0; step <= 50; step++) {
        assert_true(replay_step(&replay));
    }
    assert_int_equal(snapshot_digest(&replay.mirror->snapshot), snapshot_digest(&encoder->sent));
    assert_false(replay.was_cut);
    replay_close(&replay);
    studio_close(session);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(
            a_reel_plays_the_last_few_seconds_truly_and_forgets_the_rest_and_all_before_a_jump),
        ON_THE_SOFA(
            a_match_ends_on_its_last_kill_again_and_so_does_its_replay_which_follows_its_owner),
        ON_THE_SOFA(enter_skips_it_but_a_click_that_is_left_over_from_the_fight_does_not),
        ON_THE_SOFA(a_match_that_ends_on_the_clock_goes_straight_to_its_results),
        ON_THE_SOFA(a_fall_in_survival_is_shown_again_but_the_tower_has_its_own_ending),
        ON_THE_SOFA(a_host_serves_on_meanwhile_and_keeps_the_match_without_its_lobbies),
        ON_THE_SOFA(
            a_replay_of_version_1_that_stops_before_its_results_still_ends_on_its_last_kill),
        IN_SCRATCH(an_evening_that_ends_in_a_lobby_is_summed_up_by_who_won_the_most),
        IN_SCRATCH(
            a_replay_of_version_1_is_summed_up_even_if_cut_or_damaged_and_any_other_file_is_not),
        IN_SCRATCH(a_replay_jumps_both_ways_over_the_time_that_a_guest_was_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
