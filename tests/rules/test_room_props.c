/* The props of the Tower's rooms, and the runes that chance deals in a deathmatch. */
#include "bout.h"

/* ---- The safety net ---- */

static void spread_net(struct bout *bout) {
    static const struct arena_property DAMAGE = {"damage", "15"};
    const struct arena_object net = {.type = "safety-net",
                                     .place = "the test",
                                     .position = tile(3, 0),
                                     .properties = &DAMAGE,
                                     .property_count = 1};
    assert_true(arena_add_object(&bout->arena, net));
    assert_true(game_reload_arena(bout->game, true));
    play(bout, 2 * TICKS_PER_SECOND);
}

BOUT_TEST(a_net_tosses_a_wizard_back_and_charges_once_for_a_run_of_falls, "0.OOOO..") {
    spread_net(bout);
    hold(bout, 0, (struct command){.move = {1, 0}}, 80);
    hold(bout, 0, (struct command){0}, 40);
    assert_int_equal(health(bout, 0), 85);
    assert_true(position(bout, 0).x < tile(2, 0).x - 8);
}

BOUT_TEST(a_fall_into_a_net_can_be_the_last_straw, "0.OOOO..") {
    spread_net(bout);
    set_health(bout, 0, 10);
    hold(bout, 0, (struct command){.move = {1, 0}}, 40);
    assert_int_equal(bout->referee.last_wizard_death.cause, rkt_intern(bout->world, "fall"));
}

BOUT_TEST(a_net_catches_no_monster, "0.OOO...") {
    spread_net(bout);
    const rkt_id imp = set_down(bout, "imp", tile(3, 0));
    play(bout, 3);
    assert_false(rkt_alive(bout->world, imp));
}

BOUT_TEST(over_a_net_ones_own_blast_carries_one_across, "0.OOOO..") {
    spread_net(bout);
    fire(bout, 0, WEST);
    play(bout, 60);
    assert_true(position(bout, 0).x > tile(5, 0).x + 8);
}

BOUT_TEST(a_boost_does_not_cross_a_gap_that_is_too_wide, "0.OOOOOOOOO.") {
    spread_net(bout);
    fire(bout, 0, WEST);
    play(bout, 60);
    assert_true(health(bout, 0) > 0 && position(bout, 0).x < tile(2, 0).x - 8);
}

/* ---- Props that are weapons ---- */

static void shoot_dart(struct bout *bout, int ticks) {
    launch(bout, 0, add_dart(bout, 600), position(bout, 0), EAST);
    play(bout, ticks);
}

BOUT_TEST(a_lectern_looses_pages_that_find_an_enemy_and_then_it_needs_a_rest,
          "0.......\n........\n........\n......D.") {
    const rkt_id lectern = set_down(bout, "lectern", tile(3, 0));
    const rkt_weapon *dart = add_dart(bout, 600);
    launch(bout, 0, dart, position(bout, 0), EAST);
    play(bout, 2 * TICKS_PER_SECOND);
    assert_true(health_lost(bout, dummy(bout, 0)) >= 22);
    assert_int_equal(health(bout, 0), 100);

    launch(bout, 0, dart, position(bout, 0), EAST);
    play(bout, 6);
    assert_int_equal(count_alive(bout, "loose-page"), 0);
    play(bout, 6 * TICKS_PER_SECOND);
    launch(bout, 0, dart, position(bout, 0), EAST);
    play(bout, 6);
    assert_true(count_alive(bout, "loose-page") > 0 && rkt_alive(bout->world, lectern));
}

BOUT_TEST(an_ice_flask_roots_the_monsters_near_it_and_no_wizard, "0...............") {
    set_down(bout, "ice-flask", tile(2, 0));
    const rkt_id near = set_down(bout, "imp", tile(5, 0));
    const rkt_id far = set_down(bout, "imp", tile(15, 0));
    shoot_dart(bout, 20);
    const rkt_vec rooted_at = rkt_position(bout->world, near);
    play(bout, 30);
    assert_true(rkt_distance(rkt_position(bout->world, near), rooted_at) < 1);
    assert_false(rkt_has_status(bout->world, far, "rimed"));
    assert_false(rkt_has_status(bout->world, wizard(bout, 0), "rimed"));
}

BOUT_TEST(an_ore_cart_rolls_away_from_its_shooter_through_everyone_in_line, "0.....D..D......") {
    set_down(bout, "ore-cart", tile(2, 0));
    shoot_dart(bout, 80);
    assert_int_equal(health_lost(bout, dummy(bout, 0)), 120);
    assert_int_equal(health_lost(bout, dummy(bout, 1)), 120);
    assert_int_equal(count_alive(bout, "ore-cart") + count_alive(bout, "rolling-cart"), 0);
}

BOUT_TEST(a_gong_throws_a_monster_into_a_pit_to_its_strikers_credit, "0.....OOOO") {
    set_down(bout, "gong", tile(2, 0));
    const rkt_id imp = set_down(bout, "imp", tile(4, 0));
    shoot_dart(bout, 30);
    assert_false(rkt_alive(bout->world, imp));
    assert_int_equal(game_career(bout->game, 0).kills, 1);
    assert_float_equal(position(bout, 0).x, tile(0, 0).x, 0.01F);
}

/* ---- Dealing ---- */

static int levels_carried(struct bout *bout, int player) {
    int levels = 0;
    for (int i = 0; i < bout->match->players[player].rune_count; i++) {
        levels += bout->match->players[player].runes[i].level;
    }
    return levels;
}

BOUT_TEST(in_a_deathmatch_a_wizard_spawns_with_two_runes_and_drops_them, "0......1..",
          .mode = "deathmatch", .arsenal = true) {
    assert_int_equal(levels_carried(bout, 1), 2);
    rkt_teleport(bout->world, wizard(bout, 1), tile(7, 0));
    rkt_slay(bout->world, wizard(bout, 1), 0, "impact");
    play(bout, 2);
    assert_int_equal(count_alive(bout, "rune-pickup"), 2);
    hold(bout, 0, (struct command){.move = {1, 0}}, 80);
    assert_true(levels_carried(bout, 0) >= 4);
}

BOUT_TEST(with_one_weapon_for_all_no_rune_is_dealt_or_dropped, "0......1..", .weapon = "rocket") {
    assert_int_equal(levels_carried(bout, 1), 0);
    give_rune(bout, "split", 1);
    slay(bout, 0, 1);
    assert_int_equal(count_alive(bout, "rune-pickup"), 0);
}

BOUT_TEST(chance_deals_nothing_special_and_no_curse, "0.RRRRRRRRRRRRRRRWWWWWWWWWWWWWWW",
          .arsenal = true) {
    for (int layout = 0; layout < 10; layout++) {
        rkt_id pickups[30];
        assert_true(game_reload_arena(bout->game, true));
        assert_int_equal(rkt_find_all(bout->world, RKT_LAYER_BIT(RKT_PICKUP), pickups, 30), 30);
        for (int i = 0; i < 30; i++) {
            const char *item = rkt_badge(bout->world, pickups[i]);
            assert_false(rkt_has_tag(bout->world, item, "special"));
            assert_false(rkt_has_tag(bout->world, item, "cursed"));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_net_tosses_a_wizard_back_and_charges_once_for_a_run_of_falls),
        cmocka_unit_test(a_fall_into_a_net_can_be_the_last_straw),
        cmocka_unit_test(a_net_catches_no_monster),
        cmocka_unit_test(over_a_net_ones_own_blast_carries_one_across),
        cmocka_unit_test(a_boost_does_not_cross_a_gap_that_is_too_wide),
        cmocka_unit_test(a_lectern_looses_pages_that_find_an_enemy_and_then_it_needs_a_rest),
        cmocka_unit_test(an_ice_flask_roots_the_monsters_near_it_and_no_wizard),
        cmocka_unit_test(an_ore_cart_rolls_away_from_its_shooter_through_everyone_in_line),
        cmocka_unit_test(a_gong_throws_a_monster_into_a_pit_to_its_strikers_credit),
        cmocka_unit_test(in_a_deathmatch_a_wizard_spawns_with_two_runes_and_drops_them),
        cmocka_unit_test(with_one_weapon_for_all_no_rune_is_dealt_or_dropped),
        cmocka_unit_test(chance_deals_nothing_special_and_no_curse),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
