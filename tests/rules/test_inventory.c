/* What a wizard carries: weapons, ammunition and runes, and the pickups that give them. */
#include "bout.h"

static const struct player_record *record(const struct bout *bout) {
    return &bout->match->players[0];
}

static int ammo(const struct bout *bout) {
    return record(bout)->weapons[record(bout)->held].ammo;
}

static void swap(struct bout *bout, int step) {
    hold(bout, 0, (struct command){.swap = step}, 3);
}

/* Waits for the pickup, makes it give that item, steps on it and off again. Was it taken? */
static bool pick_up(struct bout *bout, const char *pickup, const char *item) {
    for (int ticks = 0; !first_alive(bout, pickup); ticks++) {
        assert_true(ticks < 60 * TICKS_PER_SECOND);
        play(bout, 1);
    }
    const rkt_id id = first_alive(bout, pickup);
    rkt_set_badge(bout->world, id, item);
    rkt_teleport(bout->world, wizard(bout, 0), rkt_position(bout->world, id));
    play(bout, 2);
    rkt_teleport(bout->world, wizard(bout, 0), tile(0, 0));
    play(bout, 1);
    return !rkt_alive(bout->world, id);
}

BOUT_TEST(a_wizard_spawns_with_an_endless_sidearm_and_one_load_in_hand, "0", .arsenal = true) {
    assert_int_equal(record(bout)->weapon_count, 2);
    assert_string_equal(weapon_in_hand(bout, 0), "rocket");
    assert_int_equal(ammo(bout), bout->rocket->def.ammo);
    swap(bout, 1);
    assert_string_equal(weapon_in_hand(bout, 0), "wand");
    hold(bout, 0, (struct command){.fire = true}, 60);
    assert_int_equal(ammo(bout), ENDLESS);
}

BOUT_TEST(a_weapon_is_dropped_after_its_last_shot, "0...................", .arsenal = true) {
    hold(bout, 0, (struct command){.fire = true}, 0);
    for (int left = bout->rocket->def.ammo; left > 0; left--) {
        assert_int_equal(ammo(bout), left);
        play_until(bout, CUE_FIRE, 120);
    }
    assert_string_equal(weapon_in_hand(bout, 0), "wand");
    assert_int_equal(record(bout)->weapon_count, 1);
}

BOUT_TEST(swapping_goes_round_both_ways_a_step_for_each_command, "0..W", .arsenal = true) {
    assert_true(pick_up(bout, "weapon-pickup", "lance"));
    swap(bout, 1);
    assert_string_equal(weapon_in_hand(bout, 0), "wand");
    swap(bout, -1);
    assert_string_equal(weapon_in_hand(bout, 0), "lance");
    swap(bout, -1);
    assert_string_equal(weapon_in_hand(bout, 0), "rocket");
    assert_int_equal(look_of(bout->world, wizard(bout, 0))->held, bout->rocket->held);
}

BOUT_TEST(swapping_does_not_cut_a_cooldown_short, "0...................", .arsenal = true) {
    fire(bout, 0, EAST);
    hold(bout, 0, (struct command){.swap = 1, .fire = true}, 0);
    assert_int_equal(play_until(bout, CUE_FIRE, 120), bout->rocket->cooldown_ticks);
}

BOUT_TEST(a_weapon_pickup_adds_a_load_until_there_is_no_room_for_more, "0..W", .arsenal = true) {
    const int load = kind_called(bout, "lance")->def.ammo;
    assert_true(pick_up(bout, "weapon-pickup", "lance"));
    assert_string_equal(weapon_in_hand(bout, 0), "lance");
    assert_int_equal(ammo(bout), load);
    assert_true(pick_up(bout, "weapon-pickup", "lance"));
    assert_int_equal(ammo(bout), 2 * load);
    assert_false(pick_up(bout, "weapon-pickup", "lance"));
}

BOUT_TEST(full_hands_drop_the_oldest_weapon_but_never_the_sidearm, "0..W", .arsenal = true) {
    static const char *const FINDS[] = {"lance", "orb", "skull", "frost", "mine", "well"};
    for (size_t i = 0; i < COUNT_OF(FINDS); i++) {
        assert_true(pick_up(bout, "weapon-pickup", FINDS[i]));
        assert_string_equal(weapon_in_hand(bout, 0), FINDS[i]);
    }
    assert_in_range(record(bout)->weapon_count, 3, COUNT_OF(FINDS));
    swap(bout, -1);
    assert_string_equal(weapon_in_hand(bout, 0), "mine");
    assert_int_equal(record(bout)->weapons[0].name, rkt_intern(bout->world, "wand"));
}

BOUT_TEST(a_repeated_rune_raises_its_level_up_to_the_highest, "0..R", .arsenal = true) {
    for (int level = 1; level <= RKT_MAX_LEVEL; level++) {
        assert_true(pick_up(bout, "rune-pickup", "seek"));
        assert_int_equal(rune_level(bout, 0, kind_called(bout, "seek")->name), level);
    }
    assert_false(pick_up(bout, "rune-pickup", "seek"));
    assert_true(pick_up(bout, "rune-pickup", "echo"));
}

static void add_plain_mode(rkt_mod *mod) {
    rkt_add_mode(mod, &(rkt_mode_def){.name = "plain"});
}

BOUT_TEST(death_takes_what_was_picked_up_and_leaves_what_was_given_for_good, "0..W..R..1",
          .arsenal = true, .init = add_plain_mode, .mode = "plain") {
    give_rune(bout, "leech", 1);
    assert_true(pick_up(bout, "weapon-pickup", "lance"));
    assert_true(pick_up(bout, "rune-pickup", "leech") && pick_up(bout, "rune-pickup", "seek"));
    slay(bout, 1, 0);
    play(bout, 3 * TICKS_PER_SECOND);
    assert_string_equal(weapon_in_hand(bout, 0), "rocket");
    assert_int_equal(record(bout)->weapon_count, 2);
    assert_true(rune_level(bout, 0, kind_called(bout, "leech")->name) == 1 &&
                rune_level(bout, 0, kind_called(bout, "seek")->name) == 0);
}

static void assert_pickups_offer_all_but(struct bout *bout, const char *sidearm, int others) {
    bool offered[RKT_MAX_NAMES + 1] = {false};
    int count = 0;
    for (int i = 0; i < 500; i++) {
        game_rematch(bout->game);
        play(bout, 1);
        const rkt_name name = look_of(bout->world, first_alive(bout, "weapon-pickup"))->label;
        count += !offered[name];
        offered[name] = true;
    }
    assert_int_equal(count, others);
    assert_false(offered[rkt_intern(bout->world, sidearm)]);
}

BOUT_TEST(pickups_offer_every_weapon_but_the_sidearm_and_a_mods_too, "0..W", .arsenal = true) {
    assert_pickups_offer_all_but(bout, "wand", 11);
    add_dart(bout, 0);
    assert_pickups_offer_all_but(bout, "wand", 12);
}

BOUT_TEST(without_a_loadout_the_first_weapon_is_the_sidearm_and_is_never_offered, "0..W") {
    add_dart(bout, 0);
    assert_pickups_offer_all_but(bout, "rocket", 1);
}

BOUT_TEST(a_chosen_weapon_is_endless_and_there_are_no_pickups_for_others, "0..W..R..+",
          .weapon = "lance") {
    swap(bout, 1);
    hold(bout, 0, (struct command){.fire = true}, 3 * TICKS_PER_SECOND);
    assert_string_equal(weapon_in_hand(bout, 0), "lance");
    assert_int_equal(ammo(bout), ENDLESS);
    assert_int_equal(count_alive(bout, "weapon-pickup") + count_alive(bout, "rune-pickup"), 0);
    assert_int_equal(count_alive(bout, "health"), 1);
}

static void add_extra(rkt_mod *mod) {
    rkt_add_weapon(mod, &(rkt_weapon_def){.name = "extra"});
}

BOUT_TEST(on_the_range_you_have_every_weapon_without_end_and_a_new_one_comes_to_hand, "0..W..D",
          .arsenal = true, .mode = "range") {
    assert_int_equal(record(bout)->weapon_count, 12);
    for (int i = 0; i < 12; i++) {
        swap(bout, 1);
        assert_int_equal(ammo(bout), ENDLESS);
    }
    load_mod(bout, "extra", add_extra, NULL);
    assert_string_equal(weapon_in_hand(bout, 0), "extra");
    assert_int_equal(count_alive(bout, "weapon-pickup"), 0);
}

BOUT_TEST(on_the_range_a_rune_past_its_highest_level_goes_back_to_none, "0..R..D", .arsenal = true,
          .mode = "range") {
    for (int taken = 1; taken <= RKT_MAX_LEVEL + 1; taken++) {
        assert_true(pick_up(bout, "rune-pickup", "pierce"));
        assert_int_equal(rune_level(bout, 0, kind_called(bout, "pierce")->name),
                         taken % (RKT_MAX_LEVEL + 1));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wizard_spawns_with_an_endless_sidearm_and_one_load_in_hand),
        cmocka_unit_test(a_weapon_is_dropped_after_its_last_shot),
        cmocka_unit_test(swapping_goes_round_both_ways_a_step_for_each_command),
        cmocka_unit_test(swapping_does_not_cut_a_cooldown_short),
        cmocka_unit_test(a_weapon_pickup_adds_a_load_until_there_is_no_room_for_more),
        cmocka_unit_test(full_hands_drop_the_oldest_weapon_but_never_the_sidearm),
        cmocka_unit_test(a_repeated_rune_raises_its_level_up_to_the_highest),
        cmocka_unit_test(death_takes_what_was_picked_up_and_leaves_what_was_given_for_good),
        cmocka_unit_test(pickups_offer_every_weapon_but_the_sidearm_and_a_mods_too),
        cmocka_unit_test(without_a_loadout_the_first_weapon_is_the_sidearm_and_is_never_offered),
        cmocka_unit_test(a_chosen_weapon_is_endless_and_there_are_no_pickups_for_others),
        cmocka_unit_test(
            on_the_range_you_have_every_weapon_without_end_and_a_new_one_comes_to_hand),
        cmocka_unit_test(on_the_range_a_rune_past_its_highest_level_goes_back_to_none),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
