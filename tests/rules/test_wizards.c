/* The four sorts of wizard, and the rule that makes each one's spell what it is. */
#include "bout.h"
#include "hosting.h"

#define ROW "....................\n"

static void cast(struct bout *bout, float aim) {
    hold(bout, 0, (struct command){.aim = aim, .spell = true}, 1);
    hold(bout, 0, (struct command){.aim = aim}, 0);
}

/* It can't be killed by accident. */
static rkt_id tough_imp(struct bout *bout, rkt_vec at) {
    return rkt_spawn_child(bout->world,
                           &(rkt_child_def){.kind = "imp", .position = at, .toughness = 100});
}

BOUT_TEST(each_wizard_starts_with_a_weapon_of_its_own, NULL, .arsenal = true, .deals_wizards = true,
          .bots = 4) {
    for (int i = 0; i < 4; i++) {
        assert_string_not_equal(weapon_in_hand(bout, i), "wand");
        for (int earlier = 0; earlier < i; earlier++) {
            assert_string_not_equal(weapon_in_hand(bout, i), weapon_in_hand(bout, earlier));
        }
    }
}

BOUT_TEST(a_person_is_a_rocketeer_until_they_choose, "0.", .arsenal = true, .deals_wizards = true) {
    assert_string_equal(rkt_wizard_sort(bout->world, wizard(bout, 0)), "rocketeer");
    assert_string_equal(weapon_in_hand(bout, 0), "rocket");
}

BOUT_TEST(a_salvo_shares_itself_among_enemies_and_spares_its_caster,
          ROW ROW ROW ROW "........1...........\n" ROW "...0................\n" ROW
                          "........2...........\n" ROW ROW ROW "....................",
          .wizard = "rocketeer") {
    cast(bout, EAST);
    assert_int_equal(count_alive(bout, "missile"), 8);
    play(bout, 120);
    assert_int_equal(health(bout, 0), 100);
    assert_in_range(health(bout, 1), 30, 80);
    assert_in_range(health(bout, 2), 30, 80);
}

BOUT_TEST(a_thunder_step_strikes_those_on_its_way_and_no_others,
          "0..1................\n" ROW ROW ROW "...2................", .wizard = "stormcaller") {
    cast(bout, EAST);
    assert_true(position(bout, 0).x > tile(7, 0).x);
    assert_int_equal(health(bout, 0), 100);
    assert_int_equal(health(bout, 1), 70);
    assert_int_equal(health(bout, 2), 100);
}

TEST(a_thunder_step_crosses_hazards_but_never_ends_in_one) {
    static const struct {
        const char *map;
        int first, last; /* the tiles in which it may end */
    } CASES[] = {{"0.~~OO....", 7, 8}, {"0....OOOOO", 3, 4}, {"0....~~~~~", 3, 4},
                 {"0...#.....", 2, 3}, {"0...C.....", 2, 3}, {"0#........", 0, 0}};
    for (size_t i = 0; i < COUNT_OF(CASES); i++) {
        const struct line map = line_of("%s\n%s\n%s", CASES[i].map, CASES[i].map, CASES[i].map);
        struct line drawn = map;
        drawn.text[0] = drawn.text[22] = '.';
        struct bout *bout =
            bout_open((struct bout_def){.map = drawn.text, .wizard = "stormcaller"});
        cast(bout, EAST);
        play(bout, 30);
        assert_int_equal(health(bout, 0), 100);
        assert_in_range((int)(position(bout, 0).x / 16), CASES[i].first, CASES[i].last);
        bout_close(bout);
    }
}

BOUT_TEST(a_totem_fights_by_itself_until_it_falls, "0......1", .wizard = "warlock") {
    cast(bout, EAST);
    play(bout, 60);
    assert_int_equal(health(bout, 1), 90);
    play(bout, 8 * 60);
    assert_int_equal(count_alive(bout, "bone-totem"), 0);
    assert_int_equal(score(bout, 0), 1);
}

BOUT_TEST(a_death_near_a_totem_makes_it_spit_at_once, "0....1..2", .wizard = "warlock") {
    cast(bout, EAST);
    assert_int_equal(count_alive(bout, "totem-bolt"), 0);
    slay(bout, 0, 1);
    assert_int_equal(count_alive(bout, "totem-bolt"), 1);
}

BOUT_TEST(a_cold_snap_takes_enemy_shots_out_of_the_air, "0...........1", .wizard = "witch") {
    launch(bout, 1, bout->rocket, tile(3, 0), WEST);
    const rkt_id own = launch(bout, 0, bout->rocket, tile(1, 0), EAST);
    cast(bout, EAST);
    play(bout, 20);
    assert_true(rkt_alive(bout->world, own));
    assert_int_equal(count_alive(bout, "rocket"), 1);
    assert_int_equal(health(bout, 0), 100);
}

BOUT_TEST(a_cold_snap_holds_a_monster_still_and_makes_it_brittle, "0.......", .wizard = "witch") {
    const rkt_id imp = tough_imp(bout, tile(4, 0));
    cast(bout, EAST);
    play(bout, 10);
    const rkt_vec bound_at = rkt_position(bout->world, imp);
    play(bout, 100);
    assert_true(rkt_distance(rkt_position(bout->world, imp), bound_at) < 1);
    assert_true(rkt_damage(bout->world, &(rkt_damage_def){.target = imp, .amount = 10}) == 15);
    play(bout, 60);
    assert_false(rkt_has_status(bout->world, imp, "icebound"));
}

BOUT_TEST(a_cold_snap_holds_a_wizard_for_less_than_a_second, "0..1", .wizard = "witch") {
    cast(bout, EAST);
    assert_true(rkt_has_status(bout->world, wizard(bout, 1), "icebound"));
    play(bout, 55);
    assert_false(rkt_has_status(bout->world, wizard(bout, 1), "icebound"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_wizard_starts_with_a_weapon_of_its_own),
        cmocka_unit_test(a_person_is_a_rocketeer_until_they_choose),
        cmocka_unit_test(a_salvo_shares_itself_among_enemies_and_spares_its_caster),
        cmocka_unit_test(a_thunder_step_strikes_those_on_its_way_and_no_others),
        cmocka_unit_test(a_thunder_step_crosses_hazards_but_never_ends_in_one),
        cmocka_unit_test(a_totem_fights_by_itself_until_it_falls),
        cmocka_unit_test(a_death_near_a_totem_makes_it_spit_at_once),
        cmocka_unit_test(a_cold_snap_takes_enemy_shots_out_of_the_air),
        cmocka_unit_test(a_cold_snap_holds_a_monster_still_and_makes_it_brittle),
        cmocka_unit_test(a_cold_snap_holds_a_wizard_for_less_than_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
