/* The rule of each built-in rune, shown on a plain dart that knows nothing about runes. */
#include "bout.h"

#define ROW "....................\n"
#define LAST_ROW "...................."
#define OPEN_FIELD ROW ROW ROW ROW "0...................\n" ROW ROW ROW LAST_ROW

/* Everybody gets the dart, which does 10, and some levels of a rune. */
static void arm(struct bout *bout, const char *rune, int levels) {
    add_dart(bout, 240);
    choose_weapon(bout, "dart");
    give_rune(bout, rune, levels);
}

/* Fires east, lets it all play out, and says how many more of those cues there were. */
static int cues_from_a_shot(struct bout *bout, enum cue_type type) {
    const int before = bout->cues[type];
    fire(bout, 0, EAST);
    play(bout, 10 * TICKS_PER_SECOND);
    return bout->cues[type] - before;
}

/* Each level must give more than the one before, and a fourth no more than the third. */
static void assert_each_level_gives_more(struct bout *bout, const char *rune, enum cue_type type) {
    arm(bout, rune, 0);
    int before = cues_from_a_shot(bout, type);
    for (int level = 1; level <= RKT_MAX_LEVEL + 1; level++) {
        give_rune(bout, rune, 1);
        const int now = cues_from_a_shot(bout, type);
        assert_true(level <= RKT_MAX_LEVEL ? now > before : now == before);
        before = now;
    }
}

BOUT_TEST(pierce_goes_through_more_at_each_level, "0.DDDDDDDDDDDDDDDD", .weapon = "wand") {
    assert_each_level_gives_more(bout, "pierce", CUE_DAMAGE);
}

BOUT_TEST(pierce_hits_harder, "0..D", .weapon = "wand") {
    arm(bout, "pierce", RKT_MAX_LEVEL);
    assert_int_equal(cues_from_a_shot(bout, CUE_DAMAGE), 1);
    assert_true(health_lost(bout, dummy(bout, 0)) > 10);
}

BOUT_TEST(a_piercing_rocket_explodes_in_passing_and_again_at_the_end, "0.....D.......",
          .weapon = "rocket") {
    assert_int_equal(cues_from_a_shot(bout, CUE_BLAST), 1);
    give_rune(bout, "pierce", 1);
    assert_int_equal(cues_from_a_shot(bout, CUE_BLAST), 2);
}

BOUT_TEST(a_rocket_does_not_explode_in_passing_its_owner_or_another_shot, "..0...........1",
          .weapon = "rocket") {
    launch(bout, 0, bout->rocket, tile(0, 0), EAST);
    launch(bout, 1, add_dart(bout, 240), tile(10, 0), WEST);
    play_until(bout, CUE_BLAST, 120);
    assert_true(bout->last_cue[CUE_BLAST].position.x > tile(13, 0).x);
}

BOUT_TEST(bounce_gives_more_bounces_at_each_level, "0.", .weapon = "wand") {
    assert_each_level_gives_more(bout, "bounce", CUE_EFFECT);
}

BOUT_TEST(a_shot_bounces_toward_an_enemy_and_not_as_a_mirror_would,
          ".....0..\n........\n........\n...D....", .weapon = "wand") {
    arm(bout, "bounce", 1);
    assert_int_equal(cues_from_a_shot(bout, CUE_DAMAGE), 1);
}

BOUT_TEST(a_bouncing_rocket_explodes_only_at_the_end, "0.....", .weapon = "rocket") {
    give_rune(bout, "bounce", 1);
    fire(bout, 0, EAST);
    play_until(bout, CUE_EFFECT, 60);
    play(bout, 2);
    assert_true(rkt_velocity(bout->world, first_alive(bout, "rocket")).x < 0);
    play(bout, 5 * TICKS_PER_SECOND);
    assert_int_equal(bout->cues[CUE_BLAST], 1);
}

BOUT_TEST(split_adds_a_pair_for_each_level_and_they_do_not_split_again, OPEN_FIELD,
          .weapon = "wand") {
    arm(bout, "split", 0);
    for (int level = 1; level <= RKT_MAX_LEVEL; level++) {
        give_rune(bout, "split", 1);
        const uint64_t before = bout->referee.deaths;
        cues_from_a_shot(bout, CUE_FIRE);
        assert_int_equal(bout->referee.deaths - before, 1 + 2 * level);
    }
}

BOUT_TEST(the_forks_of_a_split_shot_keep_its_other_runes, "0.......", .weapon = "wand") {
    arm(bout, "bounce", 1);
    const int bounces_of_one = cues_from_a_shot(bout, CUE_EFFECT);
    give_rune(bout, "split", 1);
    assert_int_equal(cues_from_a_shot(bout, CUE_EFFECT), 3 * bounces_of_one);
}

BOUT_TEST(split_forks_a_cluster_bomb_but_not_its_bomblets, OPEN_FIELD, .weapon = "cluster") {
    const int blasts_of_one = cues_from_a_shot(bout, CUE_BLAST);
    give_rune(bout, "split", 1);
    assert_int_equal(cues_from_a_shot(bout, CUE_BLAST), 3 * blasts_of_one);
}

BOUT_TEST(seek_turns_a_miss_into_a_hit,
          "0...................\n" ROW "........D...........\n" LAST_ROW, .weapon = "wand") {
    arm(bout, "seek", 0);
    assert_int_equal(cues_from_a_shot(bout, CUE_DAMAGE), 0);
    give_rune(bout, "seek", RKT_MAX_LEVEL);
    assert_int_equal(cues_from_a_shot(bout, CUE_DAMAGE), 1);
}

BOUT_TEST(leech_heals_by_a_share_that_grows_with_its_level, "0..D", .weapon = "wand") {
    arm(bout, "leech", 0);
    int before = 0;
    for (int level = 1; level <= RKT_MAX_LEVEL; level++) {
        give_rune(bout, "leech", 1);
        set_health(bout, 0, 50);
        assert_int_equal(cues_from_a_shot(bout, CUE_HEAL), 1);
        assert_in_range(health(bout, 0) - 50, before + 1, health_lost(bout, dummy(bout, 0)));
        before = health(bout, 0) - 50;
    }
}

BOUT_TEST(leech_draws_nothing_from_a_crate_or_from_yourself, "0C", .weapon = "rocket") {
    give_rune(bout, "leech", RKT_MAX_LEVEL);
    assert_int_equal(cues_from_a_shot(bout, CUE_HEAL), 0);
    assert_true(health(bout, 0) < 100);
}

BOUT_TEST(ignite_burns_for_longer_at_each_level, "0..D", .weapon = "wand") {
    assert_each_level_gives_more(bout, "ignite", CUE_DAMAGE);
    assert_false(rkt_has_status(bout->world, dummy(bout, 0), "burning"));
}

BOUT_TEST(a_death_by_burning_counts_for_whoever_lit_it_even_if_they_are_dead, "0..1..2",
          .weapon = "wand") {
    arm(bout, "ignite", RKT_MAX_LEVEL);
    fire(bout, 0, EAST);
    play_until(bout, CUE_DAMAGE, 30);
    slay(bout, 2, 0);
    set_health(bout, 1, 1);
    play_until(bout, CUE_KILL, 60);
    assert_int_equal(bout->referee.last_wizard_death.cause, rkt_intern(bout->world, "fire"));
    assert_int_equal(score(bout, 0), 1);
}

BOUT_TEST(echo_fires_once_more_for_each_level_and_weaker, "0..D", .weapon = "wand") {
    assert_each_level_gives_more(bout, "echo", CUE_FIRE);
    assert_int_equal(cues_from_a_shot(bout, CUE_FIRE), 1 + RKT_MAX_LEVEL);
    assert_in_range(bout->last_cue[CUE_DAMAGE].amount, 1, 9);
}

BOUT_TEST(an_echo_costs_no_ammunition, "0...................", .arsenal = true) {
    give_rune(bout, "echo", 2);
    assert_int_equal(cues_from_a_shot(bout, CUE_FIRE), 3);
    assert_int_equal(bout->match->players[0].weapons[1].ammo, bout->rocket->def.ammo - 1);
}

BOUT_TEST(a_dead_wizard_has_no_echo, "0..1", .weapon = "wand") {
    arm(bout, "echo", RKT_MAX_LEVEL);
    fire(bout, 0, WEST);
    slay(bout, 1, 0);
    play(bout, 5 * TICKS_PER_SECOND);
    assert_int_equal(bout->cues[CUE_FIRE], 1);
}

BOUT_TEST(volatile_makes_a_victim_explode_once_however_often_it_was_hit, "0.........D1",
          .weapon = "wand") {
    arm(bout, "volatile", 1);
    assert_int_equal(cues_from_a_shot(bout, CUE_BLAST), 0);
    assert_int_equal(cues_from_a_shot(bout, CUE_BLAST), 0);
    weaken(bout, dummy(bout, 0));
    set_health(bout, 1, 1);
    assert_int_equal(cues_from_a_shot(bout, CUE_BLAST), 1);
    assert_int_equal(score(bout, 0), 1);
}

BOUT_TEST(a_bouncing_splitting_seeking_lance_goes_through_those_behind_you,
          "............\n"
          "..D.........\n"
          "............\n"
          ".D.....0....\n"
          "............\n"
          "..D.........\n"
          "............",
          .weapon = "lance") {
    give_rune(bout, "bounce", 1);
    give_rune(bout, "split", 1);
    give_rune(bout, "seek", 2);
    fire(bout, 0, EAST);
    play(bout, 15);
    assert_int_equal(count_alive(bout, "lance"), 3);
    play(bout, 5 * TICKS_PER_SECOND);
    assert_true(health_lost(bout, dummy(bout, 0)) > 0 && health_lost(bout, dummy(bout, 2)) > 0);
    assert_int_equal(count_alive(bout, "lance"), 0);
    assert_int_equal(health(bout, 0), 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pierce_goes_through_more_at_each_level),
        cmocka_unit_test(pierce_hits_harder),
        cmocka_unit_test(a_piercing_rocket_explodes_in_passing_and_again_at_the_end),
        cmocka_unit_test(a_rocket_does_not_explode_in_passing_its_owner_or_another_shot),
        cmocka_unit_test(bounce_gives_more_bounces_at_each_level),
        cmocka_unit_test(a_shot_bounces_toward_an_enemy_and_not_as_a_mirror_would),
        cmocka_unit_test(a_bouncing_rocket_explodes_only_at_the_end),
        cmocka_unit_test(split_adds_a_pair_for_each_level_and_they_do_not_split_again),
        cmocka_unit_test(the_forks_of_a_split_shot_keep_its_other_runes),
        cmocka_unit_test(split_forks_a_cluster_bomb_but_not_its_bomblets),
        cmocka_unit_test(seek_turns_a_miss_into_a_hit),
        cmocka_unit_test(leech_heals_by_a_share_that_grows_with_its_level),
        cmocka_unit_test(leech_draws_nothing_from_a_crate_or_from_yourself),
        cmocka_unit_test(ignite_burns_for_longer_at_each_level),
        cmocka_unit_test(a_death_by_burning_counts_for_whoever_lit_it_even_if_they_are_dead),
        cmocka_unit_test(echo_fires_once_more_for_each_level_and_weaker),
        cmocka_unit_test(an_echo_costs_no_ammunition),
        cmocka_unit_test(a_dead_wizard_has_no_echo),
        cmocka_unit_test(volatile_makes_a_victim_explode_once_however_often_it_was_hit),
        cmocka_unit_test(a_bouncing_splitting_seeking_lance_goes_through_those_behind_you),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
