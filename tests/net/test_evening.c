/* The lobby's rules: who is waited for, what is played next, and what the host may change. The
 * people here are players with no connection, since none of that depends on one. */
#include <string.h>

#include "modding.h"
#include "reports.h"
#include "scratch.h"
#include "studio.h"

#define SERVE(...) open_server(WORDS("game", "serve", "--bind=127.0.0.1", "--port=0", __VA_ARGS__))
#define WITH_A_SERVER(test) cmocka_unit_test_setup_teardown(test, scratch_enter, close_server)

static struct session *session;
static const struct match_record *match;

static void open_server(const char *const *words) {
    session = studio_open(words);
    match = &session->scene->match;
}

static int close_server(void **state) {
    studio_close(session);
    return scratch_leave(state);
}

static void pass_seconds(int seconds) {
    for (int i = 0; i < seconds * TICKS_PER_SECOND; i++) {
        session_step(session);
    }
}

/* Gives how many whole seconds that took. */
static int seconds_until(enum match_phase phase) {
    int ticks = 0;
    for (; match->phase != phase; ticks++) {
        assert_in_range(ticks, 0, 60 * TICKS_PER_SECOND);
        session_step(session);
    }
    return (ticks + 2) / TICKS_PER_SECOND;
}

static int add_person(const char *name) {
    return game_add_player(session->game, name, false);
}

static void wish(int player, enum wish_type type, int value) {
    game_grant_wish(session->game, player, (struct wish){type, value});
}

static void win_as(int player) {
    seconds_until(MATCH_PLAYING);
    rkt_add_score(session->scene->world, match->players[player].ticket, match->score_limit);
    seconds_until(MATCH_OVER);
}

TEST(with_no_people_a_server_never_shows_a_lobby) {
    SERVE("--bots=2");
    win_as(0);
    const uint32_t ended = match->phase_began;
    while (match->number == 1) {
        assert_int_equal(session->outputs.encoder.sent.match[0], MATCH_OVER);
        session_step(session);
    }
    assert_int_equal(match->phase_began - ended, 10 * TICKS_PER_SECOND);
    assert_string_equal(session->arena.name, "crypt");
}

TEST(the_first_lobby_waits_until_somebody_is_ready_and_then_only_so_long) {
    SERVE("--lobby", "--bots=2");
    pass_seconds(1);
    const int ann = add_person("Ann");
    add_person("Bob");
    pass_seconds(1);
    assert_int_equal(match->phase, MATCH_LOBBY);
    assert_int_equal(match->phase_ends, UINT32_MAX);
    assert_int_equal(rkt_world_stats(session->scene->world).spawns, 0);
    wish(ann, WISH_READY, 1);
    assert_int_equal(seconds_until(MATCH_COUNTDOWN), 45 + 3);
    assert_true(match->players[ann].wizard && !match->players[ann].is_ready);
}

TEST(the_arena_with_most_votes_is_played_and_the_tally_goes_on) {
    SERVE("--bots=0");
    const int ann = add_person("Ann");
    const int bob = add_person("Bob");
    assert_int_equal(match->lobby.candidate_count, MAX_CANDIDATES);
    assert_string_equal(match->lobby.candidates[0].arena, "crypt");
    const struct candidate third = match->lobby.candidates[2];
    wish(ann, WISH_VOTE, 3);
    wish(bob, WISH_VOTE, MAX_CANDIDATES + 1);
    wish(ann, WISH_READY, 1);
    wish(bob, WISH_READY, 1);
    session_step(session);
    wish(bob, WISH_VOTE, 1); /* too late */
    assert_int_equal(seconds_until(MATCH_COUNTDOWN), 3);
    assert_string_equal(session->arena.name, third.arena);

    win_as(bob);
    assert_int_equal(seconds_until(MATCH_LOBBY), 15);
    assert_int_equal(match->players[ann].career.wins, 0);
    assert_int_equal(match->players[bob].career.wins, 1);
    assert_int_equal(match->players[ann].vote, 0);
    assert_string_equal(match->lobby.candidates[0].arena, third.arena);
    for (int i = 0; i < MAX_CANDIDATES; i++) {
        assert_string_not_equal(match->lobby.candidates[i].arena, "range");
    }
}

TEST(a_vote_moves_a_rotation_on_and_may_change_the_mode) {
    SERVE("--bots=2", "--rotate=forge", "--rotate=library:teams", "--rotate=ossuary");
    const int ann = add_person("Ann");
    win_as(ann);
    seconds_until(MATCH_LOBBY);
    assert_int_equal(match->lobby.candidate_count, 3);
    wish(ann, WISH_VOTE, 2);
    wish(ann, WISH_READY, 1);
    win_as(ann);
    assert_string_equal(match->mode.name, "teams");
    assert_string_equal(session->arena.name, "library");
    seconds_until(MATCH_LOBBY);
    assert_string_equal(match->lobby.candidates[0].arena, "ossuary");
    assert_int_equal(match->players[ann].team, NO_TEAM);
    assert_int_equal(match->players[ann].career.wins, 2);
}

TEST(bots_even_out_the_teams_that_people_choose_and_give_up_their_colours) {
    SERVE("--lobby", "--mode=teams", "--bots=2");
    const int ann = add_person("Ann");
    const int bob = add_person("Bob");
    wish(ann, WISH_TEAM, 1);
    wish(bob, WISH_TEAM, 1);
    wish(bob, WISH_TEAM, 2);
    session_step(session);
    assert_int_equal(match->players[0].team + match->players[1].team, 0);
    assert_int_equal(match->players[bob].team, 1);

    wish(bob, WISH_COLOUR, -1); /* past Ann's, to a bot's */
    assert_int_equal(match->players[bob].colour, 1);
    assert_int_equal(match->players[ann].colour, 2);
    const rkt_name first = match->players[ann].sort;
    wish(ann, WISH_WIZARD, -1);
    assert_int_not_equal(match->players[ann].sort, first);
    wish(ann, WISH_WIZARD, 1);
    assert_int_equal(match->players[ann].sort, first);
}

TEST(the_next_match_can_be_changed_in_every_way_and_a_bad_change_changes_nothing) {
    SERVE("--lobby", "--bots=4", "--weapon=lance");
    const rkt_player ann = match->players[add_person("Ann")].ticket;
    struct options wanted = options_default();
    wanted.mode = "teams";
    wanted.arena = "nowhere";
    struct problem problem;
    assert_false(evening_change(session, &wanted, &problem));
    assert_string_equal(match->mode.name, "deathmatch");
    assert_says(match->lobby.variants, "Only lance");

    wanted.arena = "forge";
    wanted.bots = 1;
    wanted.score_limit = 7;
    wanted.minutes = 2;
    wanted.runes = (struct repeats){{"seek"}, 1};
    assert_true(evening_change(session, &wanted, &problem));
    assert_string_equal(match->lobby.variants, "Start with seek.");
    evening_start_match(session);
    assert_false(evening_change(session, &wanted, &problem));
    seconds_until(MATCH_PLAYING);
    assert_string_equal(session->arena.name, "forge");
    assert_int_equal(match->player_count, 2);
    assert_int_not_equal(match->players[0].team, match->players[1].team);
    assert_int_equal(match->score_limit, 7);
    assert_int_equal(match->phase_ends - match->phase_began, 120 * TICKS_PER_SECOND);
    assert_int_equal(rkt_carried(session->scene->world, ann, "lance"), 0);
    assert_true(rkt_carried(session->scene->world, ann, "seek") > 0);
}

TEST(time_stands_still_for_a_mod_in_a_lobby) {
    write_lua_mod("clock", "local ticks = 0\n"
                           "rkt.watch_ticks(function() ticks = ticks + 1 end)\n"
                           "rkt.later(1, function() rkt.report('rang', ticks) end)\n");
    SERVE("--lobby", "--bots=2", "--mod=clock");
    pass_seconds(2);
    evening_start_match(session);
    seconds_until(MATCH_PLAYING);
    assert_in_range(game_report(session->game, 0)->value, TICKS_PER_SECOND - 1, TICKS_PER_SECOND);
}

static void assert_matches_are(const char *expected) {
    struct problem seen = {""};
    cJSON *trace = read_trace();
    for (const cJSON *line = trace->child; line; line = line->next) {
        if (has(line, "event", "match")) {
            problem_append(&seen, "%s:%s ", text_in(line, "arena"), text_in(line, "mode"));
        }
    }
    cJSON_Delete(trace);
    assert_true(strncmp(seen.text, expected, strlen(expected)) == 0);
}

TEST(sim_plays_a_rotation_in_order_and_then_round_again) {
    assert_succeeded(RUN_GAME("sim", "--score-limit=1", "--rotate=Forge", "--rotate=library:teams",
                              "--ticks=2400", "--trace", TRACE));
    assert_matches_are("crypt:deathmatch forge:deathmatch library:teams forge:deathmatch ");
    assert_complained(RUN_GAME("sim", "--rotate=forge:chess"), 2, "--rotate: unknown mode");
    assert_complained(RUN_GAME("sim", "--rotate=attic"), 1, "--rotate: there is no");
    assert_complained(RUN_GAME("play", "--rotate=forge"), 2, "--rotate");
}

TEST(no_output_overwrites_a_map_of_the_rotation) {
    assert_succeeded(run(WORDS("cp", "-R", (ASSETS "/arenas"), "a:b")));
    assert_complained(RUN_GAME("sim", "--rotate=a:b/forge.tmx", "--trace=a:b/forge.tsx"), 2,
                      "forge.tsx");
    assert_succeeded(RUN_GAME("sim", "--rotate=a:b/forge.tmx:teams", "--ticks=1"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        WITH_A_SERVER(with_no_people_a_server_never_shows_a_lobby),
        WITH_A_SERVER(the_first_lobby_waits_until_somebody_is_ready_and_then_only_so_long),
        WITH_A_SERVER(the_arena_with_most_votes_is_played_and_the_tally_goes_on),
        WITH_A_SERVER(a_vote_moves_a_rotation_on_and_may_change_the_mode),
        WITH_A_SERVER(bots_even_out_the_teams_that_people_choose_and_give_up_their_colours),
        WITH_A_SERVER(the_next_match_can_be_changed_in_every_way_and_a_bad_change_changes_nothing),
        WITH_A_SERVER(time_stands_still_for_a_mod_in_a_lobby),
        IN_SCRATCH(sim_plays_a_rotation_in_order_and_then_round_again),
        IN_SCRATCH(no_output_overwrites_a_map_of_the_rotation),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
