/* What <rocketmancer/players.h> promises. */
#include <string.h>

#include "bout.h"

static struct {
    int joins, leaves, kills, dashes, gifts;
    int presses[RKT_END + 1];
    float held;
    rkt_kill_event kill;
    rkt_traits traits;
} heard;

static void count(rkt_world *world, rkt_id id, void *counter) {
    assert_int_not_equal(rkt_player_of(world, id), 0);
    ++*(int *)counter;
}

static void note_kill(const rkt_kill_event *kill, void *user) {
    (void)user;
    heard.kills++;
    heard.kill = *kill;
}

static void note_spell(rkt_press *press, void *user) {
    (void)user;
    if (press->button == RKT_SPELL) {
        heard.presses[press->phase]++;
        heard.held = press->seconds;
    }
}

static void note_gift(const rkt_gift *gift, void *user) {
    (void)user;
    heard.gifts += strcmp(gift->item, "lance") == 0;
}

static void alter(rkt_traits *traits, void *user) {
    (void)user;
    traits->health *= heard.traits.health;
    traits->speed *= heard.traits.speed;
    traits->dash *= heard.traits.dash;
    traits->fire_rate *= heard.traits.fire_rate;
}

static void listener(rkt_mod *mod) {
    memset(&heard, 0, sizeof heard);
    heard.traits = (rkt_traits){.health = 1, .speed = 1, .dash = 1, .fire_rate = 1};
    rkt_kind *wizard = rkt_find_kind(mod, "wizard");
    rkt_on_join(wizard, count, &heard.joins);
    rkt_on_leave(wizard, count, &heard.leaves);
    rkt_on_dash(wizard, count, &heard.dashes);
    rkt_on_kill(wizard, note_kill, NULL);
    rkt_on_press(wizard, note_spell, NULL);
    rkt_on_gift(wizard, note_gift, NULL);
    rkt_on_traits(wizard, alter, NULL);
}

static rkt_player player(const struct bout *bout, int index) {
    return game_ticket(bout->game, index);
}

BOUT_TEST(a_player_keeps_their_handle_when_another_leaves_and_a_stale_one_is_harmless, "0.1.2.S",
          .init = listener) {
    const rkt_player gone = player(bout, 0);
    const rkt_player last = player(bout, 2);
    const rkt_id his = wizard(bout, 2);
    assert_int_equal(heard.joins, 3);
    game_remove_player(bout->game, 0);
    game_add_player(bout->game, "late", false);
    play(bout, 2);
    assert_int_equal(heard.leaves, 1);
    assert_int_equal(heard.joins, 4);
    assert_int_equal(rkt_wizard_of(bout->world, last), his);
    assert_int_equal(rkt_player_of(bout->world, his), last);

    rkt_add_score(bout->world, gone, 5);
    assert_int_equal(rkt_wizard_of(bout->world, gone), 0);
    assert_string_equal(rkt_player_name(bout->world, gone), "");
    assert_int_equal(score(bout, 0) + score(bout, 1) + score(bout, 2), 0);
}

BOUT_TEST(a_fall_after_a_shove_is_the_shovers_kill, "0.1OO", .init = listener) {
    rkt_strike(bout->world, &(rkt_strike_def){.source = wizard(bout, 0),
                                              .target = wizard(bout, 1),
                                              .damage = 1,
                                              .knockback = 200});
    play(bout, 30);
    assert_int_equal(heard.kills, 1);
    assert_int_equal(heard.kill.killer, player(bout, 0));
    assert_int_equal(heard.kill.victim, player(bout, 1));
    assert_string_equal(heard.kill.cause, "fall");
}

BOUT_TEST(a_button_has_one_press_and_one_release_with_holds_between, "0...", .init = listener) {
    hold(bout, 0, (struct command){.spell = true}, 30);
    hold(bout, 0, (struct command){0}, 5);
    assert_int_equal(heard.presses[RKT_BEGIN], 1);
    assert_int_equal(heard.presses[RKT_STAY], 29);
    assert_int_equal(heard.presses[RKT_END], 1);
    assert_float_equal(heard.held, 0.5F, 0.001F);
}

BOUT_TEST(health_keeps_its_share_when_its_most_changes, "0...", .init = listener) {
    set_health(bout, 0, 50);
    heard.traits.health = 3;
    play(bout, 2);
    assert_int_equal(health(bout, 0), 150);
    heard.traits.health = 1;
    play(bout, 2);
    assert_int_equal(health(bout, 0), 50);
}

static int dashes_in_ten_seconds(struct bout *bout, float rate) {
    heard.traits.dash = rate;
    hold(bout, 0, (struct command){0}, 200);
    heard.dashes = 0;
    hold(bout, 0, (struct command){.dash = true}, 600);
    return heard.dashes;
}

/* A dash takes 10 ticks, and then 62 to come back. */
BOUT_TEST(the_dash_comes_back_as_fast_as_its_trait_says, "0...", .init = listener) {
    assert_int_equal(dashes_in_ten_seconds(bout, 1), 9);
    assert_int_equal(dashes_in_ten_seconds(bout, 2), 15);
    assert_int_equal(dashes_in_ten_seconds(bout, 0.5F), 5);
    assert_int_equal(dashes_in_ten_seconds(bout, 0), 0);
}

static int shots_in_seven_seconds(struct bout *bout, float rate) {
    heard.traits.fire_rate = rate;
    hold(bout, 0, (struct command){0}, 100);
    const int before = bout->cues[CUE_FIRE];
    hold(bout, 0, (struct command){.fire = true}, 420);
    return bout->cues[CUE_FIRE] - before;
}

BOUT_TEST(the_rate_of_fire_follows_its_trait, "0...............", .init = listener) {
    assert_int_equal(shots_in_seven_seconds(bout, 1), 10);
    assert_int_equal(shots_in_seven_seconds(bout, 2), 20);
    assert_int_equal(shots_in_seven_seconds(bout, 0), 0);
    assert_int_equal(shots_in_seven_seconds(bout, NAN), 0);
}

BOUT_TEST(weapons_can_be_given_counted_and_taken, "0...", .arsenal = true, .init = listener) {
    const rkt_player me = player(bout, 0);
    assert_true(rkt_give(bout->world, me, "lance"));
    assert_int_equal(heard.gifts, 1);
    assert_string_equal(weapon_in_hand(bout, 0), "lance");
    assert_int_equal(rkt_carried(bout->world, me, "lance"),
                     rkt_definition(bout->world, "lance").ammo);
    assert_int_equal(rkt_carried(bout->world, me, "wand"), RKT_ENDLESS);

    rkt_set_carried(bout->world, me, "lance", 0);
    rkt_set_carried(bout->world, me, "rocket", 0);
    rkt_set_carried(bout->world, me, "wand", 0);
    fire(bout, 0, EAST);
    assert_int_equal(bout->cues[CUE_FIRE], 0);
    rkt_set_carried(bout->world, me, "orb", RKT_ENDLESS);
    fire(bout, 0, EAST);
    assert_int_equal(count_alive(bout, "orb"), 1);
}

BOUT_TEST(a_spellbook_that_is_brought_back_counts_on_from_there, "0...1", .arsenal = true) {
    const rkt_player me = player(bout, 0);
    rkt_give(bout->world, me, "split");
    rkt_set_spellbook(bout->world, me, NULL,
                      (rkt_tally){.fired = 40, .damage = 900, .hits = 30, .deaths = 50});
    rkt_set_spellbook(bout->world, me, "split", (rkt_tally){.fired = 7, .damage = 300});
    const struct player_record *record = &game_scene(bout->game)->match.players[0];
    assert_int_equal(record->runes[0].fired, 7);
    assert_int_equal(record->runes[0].damage, 300);

    fire(bout, 0, WEST);
    const rkt_tally build = rkt_spellbook(bout->world, me, NULL);
    assert_true(build.fired == 41 && build.damage == 900 && build.hits == 30);
    assert_true(rkt_spellbook(bout->world, me, "split").damage == 300);
    assert_true(rkt_spellbook(bout->world, me, "seek").fired == 0);
    assert_true(rkt_spellbook(bout->world, player(bout, 1), NULL).fired == 0);
}

static void double_damage(rkt_harm *harm, void *user) {
    (void)user;
    harm->amount *= 2;
}

static void two_hundred_runes(rkt_mod *mod) {
    for (int i = 0; i < 200; i++) {
        const struct line name = line_of("rune-%d", i);
        rkt_on_modify_damage(rkt_add_rune(mod, &(rkt_rune_def){.name = name.text}), double_damage,
                             NULL);
    }
}

BOUT_TEST(any_number_of_runes_can_be_installed_and_only_those_carried_count, "0...1",
          .weapon = "wand", .init = two_hundred_runes) {
    assert_true(rkt_give(bout->world, player(bout, 0), "rune-199"));
    assert_true(rkt_give(bout->world, player(bout, 0), "rune-40"));
    fire(bout, 0, EAST);
    play(bout, 30);
    assert_int_equal(100 - health(bout, 1), 4 * (int)rkt_definition(bout->world, "wand").damage);
}

BOUT_TEST(a_teams_score_is_its_players_together, "0.1.2", .mode = "teams") {
    rkt_add_score(bout->world, player(bout, 0), 2);
    rkt_add_score(bout->world, player(bout, 2), 3);
    assert_int_equal(rkt_team_score(bout->world, rkt_team_of(bout->world, player(bout, 0))), 5);
    assert_int_equal(rkt_team_score(bout->world, rkt_team_of(bout->world, player(bout, 1))), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_player_keeps_their_handle_when_another_leaves_and_a_stale_one_is_harmless),
        cmocka_unit_test(a_fall_after_a_shove_is_the_shovers_kill),
        cmocka_unit_test(a_button_has_one_press_and_one_release_with_holds_between),
        cmocka_unit_test(health_keeps_its_share_when_its_most_changes),
        cmocka_unit_test(the_dash_comes_back_as_fast_as_its_trait_says),
        cmocka_unit_test(the_rate_of_fire_follows_its_trait),
        cmocka_unit_test(weapons_can_be_given_counted_and_taken),
        cmocka_unit_test(a_spellbook_that_is_brought_back_counts_on_from_there),
        cmocka_unit_test(any_number_of_runes_can_be_installed_and_only_those_carried_count),
        cmocka_unit_test(a_teams_score_is_its_players_together),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
