/* Fusing, and the rule that makes each fusion what it is. */
#include "bout.h"

#define ROW "....................\n"
#define LAST_ROW "...................."

static const struct {
    const char *weapon, *rune, *fusion;
} RECIPES[] = {{"rocket", "ignite", "phoenix"},  {"lightning", "echo", "thunderhead"},
               {"frost", "pierce", "glacier"},   {"skull", "leech", "reaper"},
               {"lance", "bounce", "prism"},     {"well", "volatile", "singularity"},
               {"cluster", "split", "fireworks"}};

static int carried(struct bout *bout, const char *item) {
    return rkt_carried(bout->world, bout->match->players[0].ticket, item);
}

static void give(struct bout *bout, const char *item, int times) {
    for (int i = 0; i < times; i++) {
        assert_true(rkt_give(bout->world, wizard(bout, 0), item));
    }
}

BOUT_TEST(the_last_level_of_a_rune_fuses_and_keeps_the_ammunition, "0.", .arsenal = true) {
    for (size_t i = 0; i < COUNT_OF(RECIPES); i++) {
        rkt_set_carried(bout->world, wizard(bout, 0), RECIPES[i].weapon, 3);
        give(bout, RECIPES[i].rune, 1);
        give(bout, RECIPES[i].rune, 1);
        assert_int_equal(carried(bout, RECIPES[i].fusion), 0);
        give(bout, RECIPES[i].rune, 1);
        assert_string_equal(weapon_in_hand(bout, 0), RECIPES[i].fusion);
        assert_int_equal(carried(bout, RECIPES[i].fusion), 3);
        assert_int_equal(carried(bout, RECIPES[i].weapon), 0);
        assert_int_equal(carried(bout, RECIPES[i].rune), RKT_MAX_LEVEL);
    }
}

BOUT_TEST(the_weapon_may_come_last_and_more_of_it_is_more_ammunition, "0.", .arsenal = true) {
    give(bout, "bounce", 3);
    give(bout, "lance", 2);
    assert_int_equal(carried(bout, "prism"), 2 * kind_called(bout, "lance")->def.ammo);
    play(bout, 1);
    assert_string_equal(shown(bout, RKT_BANNER, NO_PLAYER)->text, "Prism!");
}

BOUT_TEST(an_endless_weapon_makes_an_endless_fusion, "0.", .arsenal = true) {
    rkt_set_carried(bout->world, wizard(bout, 0), "rocket", RKT_ENDLESS);
    give(bout, "ignite", 3);
    assert_int_equal(carried(bout, "phoenix"), RKT_ENDLESS);
}

BOUT_TEST(everybodys_only_weapon_never_fuses, "0.", .weapon = "rocket") {
    give(bout, "ignite", 3);
    assert_string_equal(weapon_in_hand(bout, 0), "rocket");
}

BOUT_TEST(a_fusion_comes_back_with_the_runes_that_made_it, "0..1", .arsenal = true,
          .mode = "rounds") {
    give(bout, "ignite", 3);
    const rkt_id first = wizard(bout, 0);
    rkt_begin_round(bout->world);
    play(bout, 5);
    assert_int_not_equal(wizard(bout, 0), first);
    assert_string_equal(weapon_in_hand(bout, 0), "phoenix");
}

/* Each of these fuses into the other. */
static void add_a_ring(rkt_mod *mod) {
    rkt_add_weapon(mod, &(rkt_weapon_def){.name = "comet", .tags = "special Fuses:Orb+Seek"});
    rkt_add_weapon(mod, &(rkt_weapon_def){.name = "yin", .tags = "fuses:yang+echo"});
    rkt_add_weapon(mod, &(rkt_weapon_def){.name = "yang", .tags = "fuses:yin+echo"});
}

BOUT_TEST(a_mods_fusions_work_and_a_ring_of_them_ends, "0.", .arsenal = true, .init = add_a_ring) {
    give(bout, "orb", 1);
    give(bout, "seek", 3);
    assert_string_equal(weapon_in_hand(bout, 0), "comet");
    give(bout, "yin", 1);
    give(bout, "echo", 3);
    assert_int_equal(carried(bout, "yin") + carried(bout, "yang"), 10);
}

/* Against a knot of monsters that are held in place, in three seconds and what is then in the air.
 */
static int damage_dealt_with(const char *weapon) {
    struct bout *bout = bout_open((struct bout_def){
        .map = ROW ROW ROW ROW "0...................\n" ROW ROW ROW LAST_ROW, .weapon = weapon});
    const rkt_vec spots[] = {tile(5, 4), tile(7, 3), tile(7, 5)};
    rkt_id targets[COUNT_OF(spots)];
    rkt_add_kind(game_mod(bout->game),
                 &(rkt_kind_def){.name = "post", .layer = RKT_MONSTER, .size = 12, .health = 9000});
    for (size_t i = 0; i < COUNT_OF(spots); i++) {
        targets[i] = rkt_spawn_child(
            bout->world,
            &(rkt_child_def){.kind = "post", .position = spots[i], .side = RKT_MONSTERS});
    }
    hold(bout, 0, (struct command){.fire = true}, 180);
    hold(bout, 0, (struct command){0}, 180);
    if (rkt_has_tag(bout->world, weapon, "special")) {
        assert_int_equal(health(bout, 0), 100); /* no fusion hurts its own wizard */
    }
    assert_int_equal(bout->cues[CUE_NOTICE], 0);
    const int dealt = health_lost(bout, targets[0]) + health_lost(bout, targets[1]) +
                      health_lost(bout, targets[2]);
    bout_close(bout);
    return dealt;
}

/* So that none is a mistake to take in the Tower. The wand is only a sidearm. */
TEST(every_weapon_is_a_match_for_the_rocket_against_monsters) {
    static const char *const WEAPONS[] = {"lance", "orb",    "skull", "cluster", "lightning",
                                          "frost", "breath", "mine",  "well",    "ward"};
    const int rocket = damage_dealt_with("rocket");
    for (size_t i = 0; i < COUNT_OF(WEAPONS); i++) {
        const int dealt = damage_dealt_with(WEAPONS[i]);
        if (2 * dealt < rocket) {
            fail_msg("%s deals %d, against %d", WEAPONS[i], dealt, rocket);
        }
    }
}

TEST(every_fusion_is_plainly_better_than_its_weapon) {
    for (size_t i = 0; i < COUNT_OF(RECIPES); i++) {
        const int plain = damage_dealt_with(RECIPES[i].weapon);
        const int fused = damage_dealt_with(RECIPES[i].fusion);
        if (2 * fused < 3 * plain) {
            fail_msg("%s deals %d, against %d", RECIPES[i].fusion, fused, plain);
        }
    }
}

BOUT_TEST(a_phoenix_rises_twice_and_never_burns_its_wizard,
          ROW ROW "....0.1.............\n" ROW LAST_ROW, .weapon = "phoenix") {
    make_untouchable(bout, 1);
    fire(bout, 0, EAST);
    play(bout, 300);
    assert_int_equal(bout->cues[CUE_BLAST], 3);
    assert_int_equal(health(bout, 0), 100);
}

BOUT_TEST(a_prism_strikes_somebody_behind_by_way_of_a_wall, "1.0..", .weapon = "prism") {
    fire(bout, 0, EAST);
    play(bout, 1);
    assert_int_equal(score(bout, 0), 1);
    assert_int_equal(health(bout, 0), 100);
}

BOUT_TEST(a_singularity_swallows_a_rocket, "0..................1", .weapon = "singularity") {
    fire(bout, 0, EAST);
    launch(bout, 1, bout->rocket, tile(10, 0), WEST);
    play(bout, 50);
    assert_int_equal(count_alive(bout, "rocket"), 0);
    assert_int_equal(bout->cues[CUE_BLAST], 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_last_level_of_a_rune_fuses_and_keeps_the_ammunition),
        cmocka_unit_test(the_weapon_may_come_last_and_more_of_it_is_more_ammunition),
        cmocka_unit_test(an_endless_weapon_makes_an_endless_fusion),
        cmocka_unit_test(everybodys_only_weapon_never_fuses),
        cmocka_unit_test(a_fusion_comes_back_with_the_runes_that_made_it),
        cmocka_unit_test(a_mods_fusions_work_and_a_ring_of_them_ends),
        cmocka_unit_test(every_weapon_is_a_match_for_the_rocket_against_monsters),
        cmocka_unit_test(every_fusion_is_plainly_better_than_its_weapon),
        cmocka_unit_test(a_phoenix_rises_twice_and_never_burns_its_wizard),
        cmocka_unit_test(a_prism_strikes_somebody_behind_by_way_of_a_wall),
        cmocka_unit_test(a_singularity_swallows_a_rocket),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
