/* What <rocketmancer/modes.h> and <rocketmancer/hud.h> promise. */
#include <stdio.h>
#include <string.h>

#include "bout.h"

static struct {
    rkt_stage stages[16];
    int stage_count;
    int choices;
    char card[TEXT_BYTES];
    bool errs;
} heard;

static void note_stage(rkt_world *world, void *user) {
    (void)user;
    heard.stages[heard.stage_count++] = rkt_this_match(world).stage;
}

static void tick(rkt_world *world, rkt_id none, void *user) {
    (void)user;
    assert_int_equal(none, 0);
    if (heard.errs) {
        rkt_spawn_child(world, &(rkt_child_def){.kind = "gaol", .position = {8, 8}});
    }
}

static void duel(rkt_mod *mod) {
    memset(&heard, 0, sizeof heard);
    rkt_kind *mode =
        rkt_add_mode(mod, &(rkt_mode_def){.name = "duel", .one_life = true, .own_weapons = true});
    rkt_on_stage(mode, note_stage, NULL);
    rkt_on_tick(mode, tick, NULL);
}

#define DUEL .mode = "duel", .init = duel

static rkt_player player(const struct bout *bout, int index) {
    return game_ticket(bout->game, index);
}

BOUT_TEST(a_mode_hears_of_each_stage_once, "0.1", DUEL) {
    rkt_begin_interval(bout->world, 0.5F);
    play(bout, 31);
    assert_int_equal(rkt_this_match(bout->world).round, 2);
    rkt_end_match(bout->world, player(bout, 1));
    rkt_end_match(bout->world, player(bout, 0));
    const rkt_stage expected[] = {RKT_COUNTDOWN, RKT_PLAYING, RKT_INTERVAL, RKT_PLAYING, RKT_OVER};
    assert_int_equal(heard.stage_count, COUNT_OF(expected));
    assert_memory_equal(heard.stages, expected, sizeof expected);
    assert_int_equal(bout->match->winner, 1);
}

BOUT_TEST(with_one_life_the_dead_wait_for_the_mode, "0.1.S", DUEL) {
    slay(bout, 0, 1);
    play(bout, 300);
    assert_int_equal(wizard(bout, 1), 0);
    rkt_spawn_wizard(
        bout->world,
        &(rkt_respawn_def){.player = player(bout, 1), .position = tile(3, 0), .health = 0.25F});
    assert_int_equal(health(bout, 1), 25);
    assert_true(position(bout, 1).x == tile(3, 0).x);
}

BOUT_TEST(a_mode_with_its_own_weapons_has_none_lying_about, "0.W.R", DUEL, .arsenal = true) {
    assert_int_equal(count_alive(bout, "weapon-pickup"), 0);
    assert_int_equal(count_alive(bout, "rune-pickup"), 1);
}

BOUT_TEST(a_mistake_in_a_mode_ends_its_match_and_says_why, "0.1", DUEL) {
    heard.errs = true;
    play(bout, 2);
    assert_int_equal(bout->match->phase, MATCH_OVER);
    assert_contains(bout->last_notice.text, "duel has failed");
    assert_non_null(shown(bout, RKT_BANNER, NO_PLAYER));
}

BOUT_TEST(a_mode_whose_mod_goes_ends_its_match, "0.1", DUEL) {
    game_close_mod(game_kind(bout->game, bout->game->mode_number)->mod);
    play(bout, 2);
    assert_int_equal(bout->match->phase, MATCH_OVER);
}

/* Its on-die callback holds the object, which the lay-out frees. */
BOUT_TEST(a_prop_that_dies_just_before_a_lay_out_comes_back_once, "0.....C", DUEL) {
    rkt_kill(bout->world, first_alive(bout, "crate"), rkt_intern(bout->world, "impact"), 0);
    rkt_begin_round(bout->world);
    play(bout, 30 * TICKS_PER_SECOND);
    assert_int_equal(count_alive(bout, "crate"), 1);
}

BOUT_TEST(an_item_lasts_one_tick_unless_it_has_a_time, "0.1", DUEL) {
    rkt_show(bout->world, &(rkt_hud_def){.type = RKT_LINE, .text = "now"});
    rkt_show(bout->world, &(rkt_hud_def){.type = RKT_BANNER, .text = "one", .seconds = 1});
    rkt_show(bout->world, &(rkt_hud_def){.type = RKT_BANNER, .text = "two", .seconds = 1});
    assert_int_equal(bout->match->hud_count, 2);
    play(bout, 30);
    assert_int_equal(bout->match->hud_count, 1);
    assert_string_equal(bout->match->hud[0].text, "two");
    play(bout, 31);
    assert_int_equal(bout->match->hud_count, 0);
}

BOUT_TEST(too_many_items_are_dropped_and_a_long_text_is_cut_between_letters, "0.1", DUEL) {
    char text[81] = "";
    for (size_t i = 0; i < 80; i += 2) {
        memcpy(&text[i], "\xC3\xA9", 3);
    }
    for (int i = 0; i < 2 * MAX_HUD_ITEMS; i++) {
        rkt_show(bout->world, &(rkt_hud_def){.type = RKT_LINE, .text = text});
    }
    assert_int_equal(bout->match->hud_count, MAX_HUD_ITEMS);
    assert_int_equal(strlen(bout->match->hud[0].text), 62);
}

BOUT_TEST(an_item_follows_its_player_when_another_leaves_and_goes_with_its_own, "0.1.2", DUEL) {
    rkt_show(bout->world, &(rkt_hud_def){.text = "first", .to = player(bout, 0), .seconds = 9});
    rkt_show(bout->world, &(rkt_hud_def){.text = "last", .to = player(bout, 2), .seconds = 9});
    game_remove_player(bout->game, 0);
    play(bout, 1);
    assert_int_equal(bout->match->hud_count, 1);
    assert_string_equal(bout->match->hud[0].text, "last");
    assert_int_equal(bout->match->hud[0].to, 1);
}

static void note_choice(const rkt_choice *choice, void *user) {
    (void)user;
    heard.choices++;
    snprintf(heard.card, sizeof heard.card, "%s", choice->card);
}

static void offer(struct bout *bout) {
    const rkt_offer_def def = {
        .player = player(bout, 0),
        .cards = {{.name = "dear", .is_locked = true}, {.name = "cheap"}, {.name = "free"}},
        .seconds = 1};
    assert_true(rkt_offer(bout->world, &def, note_choice, NULL));
}

BOUT_TEST(a_locked_card_is_never_chosen_by_hand_or_by_the_clock, "0.1", DUEL) {
    offer(bout);
    hold(bout, 0, (struct command){.choice = 1}, 10);
    assert_true(rkt_is_choosing(bout->world, player(bout, 0)));
    play(bout, 100);
    assert_int_equal(heard.choices, 1);
    assert_string_equal(heard.card, "cheap");
}

BOUT_TEST(a_choice_answers_one_offer_only_and_the_end_withdraws_the_next, "0.1", DUEL) {
    offer(bout);
    hold(bout, 0, (struct command){.choice = 3}, 1);
    offer(bout);
    play(bout, 10);
    rkt_end_match(bout->world, 0);
    play(bout, 100);
    assert_int_equal(heard.choices, 1);
    assert_string_equal(heard.card, "free");
}

static void in_teams(rkt_mod *mod) {
    rkt_add_mode(mod, &(rkt_mode_def){.name = "duel", .sides = RKT_TEAMS});
}

BOUT_TEST(a_mode_that_is_reloaded_with_other_sides_deals_the_players_again, "0.1.S", DUEL) {
    rkt_mod *first = game_kind(bout->game, bout->game->mode_number)->mod;
    rkt_mod *second = load_mod(bout, first->name, in_teams, first);
    game_add_player(bout->game, "late", false);
    assert_true(rkt_are_allies(bout->world, player(bout, 0), player(bout, 2)));
    assert_int_equal(rkt_team_of(bout->world, player(bout, 1)), RKT_RED);
    load_mod(bout, second->name, duel, second);
    assert_false(rkt_are_allies(bout->world, player(bout, 0), player(bout, 2)));
}

static void count(rkt_world *world, void *counter) {
    (void)world;
    ++*(int *)counter;
}

static void count_soon(rkt_world *world, rkt_id id, void *counter) {
    (void)id;
    rkt_later(world, 0.1F, count, counter);
}

static void sets_timers(rkt_mod *mod) {
    memset(&heard, 0, sizeof heard);
    rkt_on_join(rkt_find_kind(mod, "wizard"), count_soon, &heard.choices);
    rkt_later(rkt_mod_world(mod), 0.1F, count, &heard.stage_count);
}

BOUT_TEST(timers_from_loading_and_from_joining_outlast_the_start_of_a_match, "0.1") {
    load_mod(bout, "timers", sets_timers, NULL);
    game_rematch(bout->game);
    play(bout, 10);
    assert_int_equal(heard.stage_count, 1);
    assert_int_equal(heard.choices, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mode_hears_of_each_stage_once),
        cmocka_unit_test(with_one_life_the_dead_wait_for_the_mode),
        cmocka_unit_test(a_mode_with_its_own_weapons_has_none_lying_about),
        cmocka_unit_test(a_mistake_in_a_mode_ends_its_match_and_says_why),
        cmocka_unit_test(a_mode_whose_mod_goes_ends_its_match),
        cmocka_unit_test(a_prop_that_dies_just_before_a_lay_out_comes_back_once),
        cmocka_unit_test(an_item_lasts_one_tick_unless_it_has_a_time),
        cmocka_unit_test(too_many_items_are_dropped_and_a_long_text_is_cut_between_letters),
        cmocka_unit_test(an_item_follows_its_player_when_another_leaves_and_goes_with_its_own),
        cmocka_unit_test(a_locked_card_is_never_chosen_by_hand_or_by_the_clock),
        cmocka_unit_test(a_choice_answers_one_offer_only_and_the_end_withdraws_the_next),
        cmocka_unit_test(a_mode_that_is_reloaded_with_other_sides_deals_the_players_again),
        cmocka_unit_test(timers_from_loading_and_from_joining_outlast_the_start_of_a_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
