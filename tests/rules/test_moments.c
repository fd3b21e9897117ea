/* Callouts and awards. */
#include <string.h>

#include "bout.h"

#define ROW "....................\n"
#define SEVEN "0..1..2..3..4..5..6.\n" ROW "...................."

enum {
    SECOND = TICKS_PER_SECOND
};

/* Once they are back, and their shield is down. That is too long for a multi-kill. */
static void slay_at_leisure(struct bout *bout, int killer, int victim, int times) {
    for (int i = 0; i < times; i++) {
        play(bout, 4 * SECOND);
        slay(bout, killer, victim);
    }
}

static void assert_says(const struct hud_item *item, const char *text, const char *detail) {
    assert_non_null(item);
    assert_string_equal(item->text, text);
    assert_string_equal(item->detail, detail);
}

static void end_match(struct bout *bout) {
    rkt_end_match(bout->world, 0);
}

/* NULL if nobody has won it. */
static const struct hud_item *award(const struct bout *bout, const char *title) {
    for (int i = 0; i < bout->match->hud_count; i++) {
        if (bout->match->hud[i].type == RKT_AWARD && !strcmp(bout->match->hud[i].text, title)) {
            return &bout->match->hud[i];
        }
    }
    return NULL;
}

static void assert_won(const struct bout *bout, int player, const char *title, const char *detail) {
    assert_says(award(bout, title), title, detail);
    assert_int_equal(award(bout, title)->about, player);
}

BOUT_TEST(a_double_kill_is_told_to_the_killer_and_a_triple_to_everybody, SEVEN) {
    slay_at_leisure(bout, 0, 1, 1);
    assert_null(shown(bout, RKT_CALLOUT, 0));
    slay(bout, 0, 2);
    assert_says(shown(bout, RKT_CALLOUT, 0), "Double kill", "person made 2 quick kills");
    assert_int_equal(shown(bout, RKT_CALLOUT, 0)->to, 0);
    slay(bout, 0, 3);
    const struct hud_item *last = &bout->match->hud[bout->match->hud_count - 1];
    assert_says(last, "Triple kill", "person made 3 quick kills");
    assert_int_equal(last->to, NO_PLAYER);
    assert_int_not_equal(last->sound, 0);

    slay(bout, 4, 5);
    slay(bout, 4, 6);
    assert_null(shown(bout, RKT_CALLOUT, 4)); /* the lesser doesn't interrupt */
}

BOUT_TEST(five_kills_in_a_life_are_a_spree_and_its_end_is_called_out, SEVEN) {
    slay_at_leisure(bout, 0, 1, 4);
    assert_null(shown(bout, RKT_CALLOUT, 0));
    slay_at_leisure(bout, 0, 1, 1);
    assert_says(shown(bout, RKT_CALLOUT, 0), "On a spree", "person got 5 in a row");
    slay_at_leisure(bout, 2, 0, 1);
    assert_says(shown(bout, RKT_CALLOUT, 2), "Spree over", "person stopped person at 5");
    slay_at_leisure(bout, 2, 0, 1);
    assert_null(shown(bout, RKT_CALLOUT, 2));
}

BOUT_TEST(a_chain_counts_each_death_that_set_off_the_next, "0......B..B..B1.....") {
    play(bout, 2 * SECOND);
    set_health(bout, 1, 30);
    launch(bout, 0, add_dart(bout, 600), tile(5, 0), EAST);
    launch(bout, 0, kind_called(bout, "dart"), tile(4, 0), EAST);
    play_until(bout, CUE_KILL, 2 * SECOND);
    assert_says(shown(bout, RKT_CALLOUT, 0), "Chain reaction", "person set off a chain of 4");
    end_match(bout);
    assert_won(bout, 0, "Chain reaction", "A chain of 4 deaths");
    assert_won(bout, 0, "Long shot", "A kill from 14 paces");
    assert_won(bout, 1, "Pincushion", "Took 64 damage");
}

BOUT_TEST(every_barrel_of_a_chain_counts_for_whoever_set_off_the_first, "0......B..B..B......") {
    fire(bout, 0, EAST);
    play(bout, 2 * SECOND);
    end_match(bout);
    assert_won(bout, 0, "Powder monkey", "Blew up 3 barrels");
}

BOUT_TEST(awards_go_to_different_players_while_there_are_others_to_win_them,
          "0..1..2..3.........O") {
    slay_at_leisure(bout, 0, 1, 4);
    for (int i = 0; i < 2; i++) {
        play(bout, 4 * SECOND);
        rkt_teleport(bout->world, wizard(bout, 2), tile(19, 0));
    }
    play(bout, 2);
    end_match(bout);
    assert_won(bout, 2, "Mind the gap", "Fell 2 times");
    assert_won(bout, 1, "Cannon fodder", "Died 4 times");
    assert_won(bout, 0, "Nemesis", "Slew person 4 times");
    assert_int_equal(bout->match->hud_count, 3);

    game_remove_player(bout->game, 1);
    assert_null(award(bout, "Cannon fodder"));
    assert_won(bout, 1, "Mind the gap", "Fell 2 times");
}

BOUT_TEST(harm_to_oneself_is_what_ones_own_blasts_took, "0.................1.") {
    for (int i = 0; i < 2; i++) {
        rkt_teleport(bout->world, wizard(bout, 0), tile(0, 0));
        fire(bout, 0, WEST);
        play(bout, SECOND);
    }
    assert_int_equal(health(bout, 0), 50);
    end_match(bout);
    assert_won(bout, 0, "Own worst enemy", "50 damage to self");
    assert_won(bout, 0, "Frequent flyer", "2 rocket boosts");
}

BOUT_TEST(a_shared_lead_wins_nothing_and_nor_does_the_last_matchs, "0.1") {
    slay_at_leisure(bout, 0, 1, 3);
    game_rematch(bout->game);
    slay_at_leisure(bout, 0, 1, 1);
    slay_at_leisure(bout, 1, 0, 1);
    end_match(bout);
    assert_int_equal(bout->match->hud_count, 0);
}

BOUT_TEST(a_newcomer_inherits_no_figures_from_a_player_who_has_left, "0.1.2") {
    slay_at_leisure(bout, 0, 2, 3);
    game_remove_player(bout->game, 2);
    game_add_player(bout->game, "newcomer", false);
    slay_at_leisure(bout, 0, 2, 1);
    end_match(bout);
    assert_won(bout, 0, "Untouchable", "4 kills in one life");
    assert_null(award(bout, "Nemesis"));
    assert_null(award(bout, "Cannon fodder"));
}

static void end_at_the_third_kill(const rkt_kill_event *kill, void *user) {
    (void)user;
    if (++*(int *)rkt_match_state(kill->world) == 3) {
        rkt_end_match(kill->world, kill->killer);
    }
}

static void add_short_mode(rkt_mod *mod) {
    rkt_on_kill(rkt_add_mode(mod, &(rkt_mode_def){.name = "short"}), end_at_the_third_kill, NULL);
}

BOUT_TEST(a_mods_mode_has_awards_which_count_the_kill_that_ended_it, "0.1", .mode = "short",
          .init = add_short_mode) {
    slay_at_leisure(bout, 0, 1, 3);
    assert_won(bout, 0, "Nemesis", "Slew person 3 times");
}

BOUT_TEST(bots_who_fight_monsters_together_win_three_awards, NULL, .mode = "survival", .bots = 3) {
    play(bout, 25 * SECOND);
    end_match(bout);
    int awards = 0;
    for (int i = 0; i < bout->match->hud_count; i++) {
        awards += bout->match->hud[i].type == RKT_AWARD;
    }
    assert_int_equal(awards, 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_double_kill_is_told_to_the_killer_and_a_triple_to_everybody),
        cmocka_unit_test(five_kills_in_a_life_are_a_spree_and_its_end_is_called_out),
        cmocka_unit_test(a_chain_counts_each_death_that_set_off_the_next),
        cmocka_unit_test(every_barrel_of_a_chain_counts_for_whoever_set_off_the_first),
        cmocka_unit_test(awards_go_to_different_players_while_there_are_others_to_win_them),
        cmocka_unit_test(harm_to_oneself_is_what_ones_own_blasts_took),
        cmocka_unit_test(a_shared_lead_wins_nothing_and_nor_does_the_last_matchs),
        cmocka_unit_test(a_newcomer_inherits_no_figures_from_a_player_who_has_left),
        cmocka_unit_test(a_mods_mode_has_awards_which_count_the_kill_that_ended_it),
        cmocka_unit_test(bots_who_fight_monsters_together_win_three_awards),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
