/* A mod's own monsters, its namesakes of the built-ins, and its changes to them. */
#include "bout.h"

static void chase(rkt_world *world, rkt_id id, void *user) {
    (void)user;
    rkt_chase(world, id, 1);
}

static void hound(rkt_mod *mod) {
    const rkt_kind_def def = {.name = "hound",
                              .layer = RKT_MONSTER,
                              .walks = true,
                              .size = 10,
                              .speed = 90,
                              .health = 30,
                              .wave = &(rkt_wave_def){.first = 1, .count = 2}};
    rkt_on_tick(rkt_add_kind(mod, &def), chase, NULL);
}

static float gap(const struct bout *bout, rkt_id a, rkt_id b) {
    return rkt_distance(rkt_position(bout->world, a), rkt_position(bout->world, b));
}

BOUT_TEST(a_mods_monster_walks_round_walls_lava_and_pits,
          "0.#.~...\n"
          "..#.O...\n"
          "........",
          .init = hound) {
    const rkt_id id = set_down(bout, "hound", tile(7, 0));
    play(bout, 180);
    assert_true(gap(bout, id, wizard(bout, 0)) < 16);
    assert_int_equal(health_lost(bout, id), 0);
}

BOUT_TEST(it_can_be_thrown_into_lava_and_into_a_pit, "0#.~~#.OO", .init = hound) {
    const rkt_id burnt = set_down(bout, "hound", tile(2, 0));
    const rkt_id fallen = set_down(bout, "hound", tile(6, 0));
    rkt_push(bout->world, burnt, rkt_xy(200, 0));
    rkt_push(bout->world, fallen, rkt_xy(200, 0));
    play(bout, 15);
    assert_false(rkt_alive(bout->world, fallen));
    assert_true(health_lost(bout, burnt) >= 12);
}

BOUT_TEST(on_a_players_side_it_goes_for_their_enemies_and_scores_nothing, "0.......1",
          .init = hound) {
    const rkt_id id = set_down(bout, "hound", tile(2, 0));
    rkt_set_owner(bout->world, id, wizard(bout, 0));
    play(bout, 120);
    assert_true(gap(bout, id, wizard(bout, 1)) < 16);
    rkt_damage(bout->world,
               &(rkt_damage_def){.source = wizard(bout, 1), .target = id, .amount = 99});
    play(bout, 1);
    assert_int_equal(count_alive(bout, "hound"), 0);
    assert_int_equal(score(bout, 1), 0);
}

BOUT_TEST(it_joins_the_waves_and_counts_in_them, "0...................", .mode = "survival",
          .init = hound) {
    make_untouchable(bout, 0);
    play(bout, 14 * TICKS_PER_SECOND);
    assert_int_equal(count_alive(bout, "hound"), 2);
    assert_string_equal(shown(bout, RKT_COUNTER, NO_PLAYER)->detail, "11 monsters left");
}

BOUT_TEST(a_wave_goes_on_when_the_mod_of_one_of_its_monsters_goes, "0...................",
          .mode = "survival", .init = hound) {
    make_untouchable(bout, 0);
    game_close_mod(kind_called(bout, "hound")->mod);
    play(bout, 14 * TICKS_PER_SECOND);
    assert_int_equal(bout->match->phase, MATCH_PLAYING);
    assert_string_equal(shown(bout, RKT_COUNTER, NO_PLAYER)->detail, "9 monsters left");
}

static rkt_id spawned;

static void spawn_own(rkt_world *world, void *user) {
    spawned = rkt_spawn_child(world, &(rkt_child_def){.kind = user, .position = {40, 8}});
}

static void namesakes(rkt_mod *mod) {
    static char own[] = "imp";
    rkt_add_kind(mod, &(rkt_kind_def){.name = "imp", .layer = RKT_PROP, .health = 777});
    rkt_add_kind(mod, &(rkt_kind_def){.name = "lava", .layer = RKT_PROP});
    rkt_add_status(mod, &(rkt_status_def){.name = "scorched", .speed = RKT_ZERO});
    rkt_later(rkt_mod_world(mod), 0, spawn_own, own);
}

BOUT_TEST(a_mod_means_its_own_by_a_built_ins_name_and_the_built_ins_theirs, "0.........~.........",
          .mode = "survival", .init = namesakes) {
    make_untouchable(bout, 0);
    play(bout, 14 * TICKS_PER_SECOND);
    assert_true(rkt_max_health(bout->world, spawned) == 777);
    assert_string_equal(shown(bout, RKT_COUNTER, NO_PLAYER)->detail, "9 monsters left");
}

static void tougher_imps(rkt_mod *mod) {
    rkt_kind_def imp = rkt_definition(rkt_mod_world(mod), "imp");
    imp.health *= 2;
    rkt_redefine(mod, "imp", &imp);
}

static void quicker_imps(rkt_mod *mod) {
    rkt_kind_def imp = rkt_definition(rkt_mod_world(mod), "imp");
    imp.speed = 100;
    rkt_redefine(mod, "imp", &imp);
}

BOUT_TEST(two_mods_change_a_built_in_and_each_change_goes_with_its_mod, "0#..") {
    rkt_mod *tougher = load_mod(bout, "tougher", tougher_imps, NULL);
    load_mod(bout, "quicker", quicker_imps, NULL);
    assert_true(rkt_max_health(bout->world, set_down(bout, "imp", tile(2, 0))) == 40);
    game_close_mod(tougher);
    assert_true(rkt_max_health(bout->world, set_down(bout, "imp", tile(3, 0))) == 20);
    assert_true(rkt_definition(bout->world, "imp").speed == 100);
}

BOUT_TEST(a_reloaded_change_is_made_to_the_original_and_not_to_its_own_last_result, "0#..") {
    rkt_mod *first = load_mod(bout, "tougher", tougher_imps, NULL);
    load_mod(bout, "tougher", tougher_imps, first);
    assert_true(rkt_definition(bout->world, "imp").health == 40);
}

BOUT_TEST(a_potion_is_the_source_of_its_healing, "0+") {
    const rkt_id potion = first_alive(bout, "health");
    set_health(bout, 0, 10);
    hold(bout, 0, (struct command){.move = {1, 0}}, 10);
    assert_int_equal(bout->last_cue[CUE_HEAL].source, potion);
}

static void idler(rkt_mod *mod) {
    rkt_add_kind(
        mod, &(rkt_kind_def){
                 .name = "idler", .layer = RKT_MONSTER, .walks = true, .speed = 90, .health = 1});
}

#define BEND     \
    "0...#...\n" \
    "....#...\n" \
    "........"

BOUT_TEST(a_monster_finds_its_way_to_a_place_and_stops_there, BEND, .init = idler) {
    const rkt_id id = set_down(bout, "idler", tile(3, 0));
    for (int i = 0; i < 150; i++) {
        assert_true(rkt_walk_to(bout->world, id, tile(5, 0), 1));
        play(bout, 1);
    }
    assert_true(rkt_distance(rkt_position(bout->world, id), tile(5, 0)) <= 4);
    assert_true(rkt_length(rkt_velocity(bout->world, id)) == 0);
}

BOUT_TEST(only_eight_ways_are_found_in_a_tick, BEND, .init = idler) {
    const rkt_id id = set_down(bout, "idler", tile(3, 0));
    for (int x = 0; x < 8; x++) {
        assert_true(rkt_walk_to(bout->world, id, tile(x, 2), 1));
    }
    assert_false(rkt_walk_to(bout->world, id, tile(7, 0), 1));
    assert_true(rkt_walk_to(bout->world, id, tile(0, 2), 1));
    play(bout, 1);
    assert_true(rkt_walk_to(bout->world, id, tile(7, 0), 1));
}

BOUT_TEST(a_monster_flees_round_a_corner, BEND, .init = idler) {
    const rkt_id id = set_down(bout, "idler", tile(2, 1));
    for (int i = 0; i < 150; i++) {
        rkt_chase(bout->world, id, -1);
        play(bout, 1);
    }
    assert_true(rkt_distance(rkt_position(bout->world, id), tile(7, 0)) < 4);
}

BOUT_TEST(a_pickup_that_a_mod_drops_gives_its_badge, "0..", .arsenal = true) {
    rkt_set_badge(bout->world, set_down(bout, "weapon-pickup", tile(0, 0)), "lance");
    play(bout, 2);
    assert_string_equal(weapon_in_hand(bout, 0), "lance");
}

static void statue(rkt_mod *mod) {
    rkt_add_kind(mod,
                 &(rkt_kind_def){.name = "statue", .layer = RKT_MONSTER, .size = 12, .health = 30});
}

BOUT_TEST(a_monster_that_does_not_walk_burns_and_falls_too_but_not_a_dummy, "0#~#O#~",
          .init = statue) {
    set_down(bout, "statue", tile(2, 0));
    set_down(bout, "statue", tile(4, 0));
    const rkt_id spared = set_down(bout, "dummy", tile(6, 0));
    play(bout, 60);
    assert_int_equal(count_alive(bout, "statue"), 0);
    assert_int_equal(health_lost(bout, spared), 0);
}

BOUT_TEST(what_is_given_to_a_dead_player_still_kills_for_them, "0..1..S", .init = statue) {
    slay(bout, 1, 0);
    const rkt_id id = set_down(bout, "statue", tile(5, 0));
    rkt_set_owner(bout->world, id, game_ticket(bout->game, 0));
    rkt_damage(bout->world,
               &(rkt_damage_def){.source = id, .target = wizard(bout, 1), .amount = 100});
    play(bout, 1);
    assert_int_equal(score(bout, 0), 1);
}

BOUT_TEST(another_blast_from_a_bloater_does_its_own_damage, "0#....") {
    const rkt_id lich = set_down(bout, "lich", tile(4, 0));
    rkt_set_side(bout->world, lich, RKT_MONSTERS);
    const rkt_id bloater = set_down(bout, "bloater", tile(4, 0));
    rkt_set_side(bout->world, bloater, RKT_NOBODY);
    rkt_blast(bout->world, &(rkt_blast_def){.source = bloater, .radius = 40, .damage = 10});
    play(bout, 2);
    assert_int_equal(health_lost(bout, lich), 10);
}

static void hands_out_its_rune(rkt_mod *mod) {
    rkt_player first = 0;
    rkt_add_rune(mod, &(rkt_rune_def){.name = "early"});
    rkt_players(rkt_mod_world(mod), &first, 1);
    assert_false(rkt_give(rkt_mod_world(mod), first, "early"));
}

BOUT_TEST(a_rune_cannot_be_given_while_its_mod_is_loading, "0..") {
    load_mod(bout, "early", hands_out_its_rune, NULL);
    assert_int_equal(bout->match->players[0].rune_count, 0);
}

static void drop_own_dummy(rkt_world *world, void *user) {
    (void)user;
    spawned = rkt_spawn_child(world, &(rkt_child_def){.kind = "dummy", .position = {40, 8}});
    assert_string_equal(rkt_kind_name(world, spawned), "dummy");
}

static void own_dummy(rkt_mod *mod) {
    rkt_add_kind(mod, &(rkt_kind_def){.name = "dummy", .layer = RKT_MONSTER, .health = 9});
    rkt_later(rkt_mod_world(mod), 0, drop_own_dummy, NULL);
}

BOUT_TEST(the_built_ins_do_not_take_a_namesake_for_their_own, "0#O") {
    spawned = 0;
    load_mod(bout, "mine", own_dummy, NULL);
    play(bout, 5);
    assert_int_not_equal(spawned, 0);
    assert_false(rkt_alive(bout->world, spawned));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mods_monster_walks_round_walls_lava_and_pits),
        cmocka_unit_test(it_can_be_thrown_into_lava_and_into_a_pit),
        cmocka_unit_test(on_a_players_side_it_goes_for_their_enemies_and_scores_nothing),
        cmocka_unit_test(it_joins_the_waves_and_counts_in_them),
        cmocka_unit_test(a_wave_goes_on_when_the_mod_of_one_of_its_monsters_goes),
        cmocka_unit_test(a_mod_means_its_own_by_a_built_ins_name_and_the_built_ins_theirs),
        cmocka_unit_test(two_mods_change_a_built_in_and_each_change_goes_with_its_mod),
        cmocka_unit_test(a_reloaded_change_is_made_to_the_original_and_not_to_its_own_last_result),
        cmocka_unit_test(a_potion_is_the_source_of_its_healing),
        cmocka_unit_test(a_monster_finds_its_way_to_a_place_and_stops_there),
        cmocka_unit_test(only_eight_ways_are_found_in_a_tick),
        cmocka_unit_test(a_monster_flees_round_a_corner),
        cmocka_unit_test(a_pickup_that_a_mod_drops_gives_its_badge),
        cmocka_unit_test(a_monster_that_does_not_walk_burns_and_falls_too_but_not_a_dummy),
        cmocka_unit_test(what_is_given_to_a_dead_player_still_kills_for_them),
        cmocka_unit_test(another_blast_from_a_bloater_does_its_own_damage),
        cmocka_unit_test(a_rune_cannot_be_given_while_its_mod_is_loading),
        cmocka_unit_test(the_built_ins_do_not_take_a_namesake_for_their_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
