/* Monsters are set down one at a time, in a mode that has no waves to get in the way. */
#include "bout.h"
#include "monsters/monster.h"

#define YARD            \
    "...............\n" \
    "...............\n" \
    "...............\n" \
    "..0............\n" \
    "...............\n" \
    "...............\n" \
    "..............."

static struct monster *mind_of(struct bout *bout, rkt_id id) {
    return own_state(bout, id);
}

static int play_until_stance(struct bout *bout, rkt_id id, enum stance stance) {
    int ticks = 0;
    for (; mind_of(bout, id)->stance != stance; ticks++) {
        assert_true(ticks < 10 * TICKS_PER_SECOND);
        play(bout, 1);
    }
    return ticks;
}

static void assert_sprite(const struct bout *bout, rkt_id id, const char *sprite) {
    assert_string_equal(rkt_name_text(bout->world, look_of(bout->world, id)->sprite), sprite);
}

BOUT_TEST(an_imp_crouches_and_then_bites_once, YARD) {
    const rkt_id imp = set_down(bout, "imp", tile(9, 3));
    play_until_stance(bout, imp, STANCE_WINDING_UP);
    assert_sprite(bout, imp, "imp-crouch");
    assert_int_equal(play_until_stance(bout, imp, STANCE_ATTACKING), 24);
    assert_int_equal(health(bout, 0), 100);
    play_until_stance(bout, imp, STANCE_WALKING);
    assert_int_equal(health(bout, 0), 93);
}

BOUT_TEST(a_monster_finds_its_way_round_walls_props_pits_and_lava, "0.#......\n"
                                                                   "..#.OO~~.\n"
                                                                   "..#.#....\n"
                                                                   "..C.#....\n"
                                                                   "....#....") {
    const rkt_id imp = set_down(bout, "imp", tile(5, 4));
    for (int ticks = 0; health(bout, 0) == 100; ticks++) {
        assert_true(ticks < 10 * TICKS_PER_SECOND);
        const rkt_box box = rkt_bounds(bout->world, imp);
        assert_false(terrain_in_box(&bout->arena.terrain, box) & GROUND_WALL);
        assert_false(rkt_box_overlaps(box, rkt_bounds(bout->world, first_alive(bout, "crate"))));
        assert_int_equal(count_alive(bout, "monster-portal"), 0);
        play(bout, 1);
    }
    assert_int_equal(health_lost(bout, imp), 0);
}

BOUT_TEST(a_monster_that_is_cut_off_takes_a_portal, "0.......O...") {
    const rkt_id imp = set_down(bout, "imp", tile(10, 0));
    play(bout, 3 * TICKS_PER_SECOND + 10);
    assert_int_equal(count_alive(bout, "monster-portal"), 1);
    play(bout, TICKS_PER_SECOND);
    assert_in_range(rkt_position(bout->world, imp).x, 1, 128);
    assert_int_equal(count_alive(bout, "imp"), 1);
}

BOUT_TEST(a_monster_can_be_knocked_into_a_pit_or_lava, "0...~...O") {
    const rkt_id faller = set_down(bout, "hexer", tile(7, 0));
    const rkt_id wader = set_down(bout, "hexer", tile(3, 0));
    rkt_push(bout->world, faller, rkt_xy(200, 0));
    rkt_push(bout->world, wader, rkt_xy(120, 0));
    play(bout, 12);
    assert_false(rkt_alive(bout->world, faller));
    assert_int_equal(bout->referee.last_death.cause, rkt_intern(bout->world, "fall"));
    assert_true(health_lost(bout, wader) > 0);
}

BOUT_TEST(monsters_on_one_spot_spread_out, YARD) {
    make_untouchable(bout, 0);
    rkt_id imps[8];
    for (size_t i = 0; i < COUNT_OF(imps); i++) {
        imps[i] = set_down(bout, "imp", tile(13, 3));
    }
    play(bout, TICKS_PER_SECOND);
    for (size_t i = 0; i < COUNT_OF(imps); i++) {
        for (size_t other = 0; other < i; other++) {
            assert_true(rkt_distance(rkt_position(bout->world, imps[i]),
                                     rkt_position(bout->world, imps[other])) > 5);
        }
    }
}

BOUT_TEST(frost_slows_a_monster, YARD, .arsenal = true) {
    const rkt_id imp = set_down(bout, "imp", tile(14, 3));
    rkt_apply_status(bout->world, imp, "chilled", 1, 0);
    play(bout, 20);
    assert_float_equal(rkt_length(rkt_velocity(bout->world, imp)),
                       rkt_definition(bout->world, "imp").speed * 0.55F, 0.1F);
}

TEST(every_weapon_hurts_a_monster) {
    struct item weapon;
    for (int i = 0, more = true; more; i++) {
        struct bout *bout = bout_open((struct bout_def){.map = YARD, .arsenal = true});
        more = game_item(bout->game, ITEM_WEAPON, i, &weapon);
        if (more) {
            const rkt_id lich = set_down(bout, "lich", tile(7, 3));
            launch(bout, 0, kind_called(bout, weapon.name), position(bout, 0), EAST);
            play(bout, 90);
            assert_true(health_lost(bout, lich) > 0);
        }
        bout_close(bout);
    }
}

BOUT_TEST(a_hexer_backs_off_and_casts_a_bolt_that_passes_its_own_side, YARD) {
    const rkt_id hexer = set_down(bout, "hexer", tile(6, 3));
    play_until_stance(bout, hexer, STANCE_WINDING_UP);
    assert_true(rkt_position(bout->world, hexer).x > tile(6, 3).x);
    play_until_stance(bout, hexer, STANCE_WALKING);
    const rkt_id bolt = first_alive(bout, "hex-bolt");
    assert_true(look_of(bout->world, bolt)->is_shot);
    const rkt_id between = set_down(bout, "golem", tile(5, 3));
    assert_false(rkt_is_enemy(bout->world, bolt, between));
    play_until(bout, CUE_DAMAGE, TICKS_PER_SECOND);
    assert_int_equal(health(bout, 0), 86);
    assert_int_equal(health_lost(bout, between), 0);
}

BOUT_TEST(a_ward_turns_a_bolt_on_the_hexer, YARD, .weapon = "ward") {
    const rkt_id hexer = set_down(bout, "hexer", tile(11, 3));
    play_until_stance(bout, hexer, STANCE_WINDING_UP);
    play_until_stance(bout, hexer, STANCE_WALKING);
    fire(bout, 0, EAST);
    play(bout, 90);
    assert_int_equal(health(bout, 0), 100);
    assert_false(rkt_alive(bout->world, hexer)); /* the ward alone wouldn't have killed it */
}

static int dart_damage(struct bout *bout, const rkt_weapon *dart, rkt_id golem, float side) {
    const float facing = rkt_facing(bout->world, golem);
    const rkt_vec from = rkt_add(rkt_position(bout->world, golem), rkt_polar(facing + side, 20));
    launch(bout, 0, dart, from, facing + side + RKT_PI);
    play_until(bout, CUE_DAMAGE, 10);
    return bout->last_cue[CUE_DAMAGE].amount;
}

BOUT_TEST(a_golem_is_armoured_only_in_front, YARD) {
    const rkt_weapon *dart = add_dart(bout, 400);
    const rkt_id golem = set_down(bout, "golem", tile(12, 3));
    assert_int_equal(dart_damage(bout, dart, golem, 0), 3);
    assert_int_equal(dart_damage(bout, dart, golem, RKT_PI / 2), 10);
    assert_int_equal(dart_damage(bout, dart, golem, RKT_PI), 10);
}

BOUT_TEST(a_golem_marks_its_line_and_tramples_whoever_stays_on_it, YARD) {
    const rkt_id golem = set_down(bout, "golem", tile(9, 3));
    play_until_stance(bout, golem, STANCE_WINDING_UP);
    assert_true(count_alive(bout, "warning-mark") >= 6);
    play_until_stance(bout, golem, STANCE_RECOVERING);
    assert_int_equal(health(bout, 0), 70);
}

BOUT_TEST(a_golem_that_is_dodged_hits_the_wall_and_is_soft, YARD) {
    const rkt_id golem = set_down(bout, "golem", tile(9, 3));
    play_until_stance(bout, golem, STANCE_WINDING_UP);
    hold(bout, 0, (struct command){.move = {0, 1}}, 1);
    play_until_stance(bout, golem, STANCE_RECOVERING);
    assert_sprite(bout, golem, "golem-dazed");
    assert_int_equal(health(bout, 0), 100);
    assert_int_equal(dart_damage(bout, add_dart(bout, 400), golem, RKT_PI), 20);
}

BOUT_TEST(a_bloater_swells_and_bursts_beside_a_wizard, YARD) {
    const rkt_id bloater = set_down(bout, "bloater", tile(6, 3));
    play_until_stance(bout, bloater, STANCE_WINDING_UP);
    assert_in_range(play_until(bout, CUE_DAMAGE, 2 * TICKS_PER_SECOND), 50, 60);
    assert_in_range(health(bout, 0), 60, 80);
    assert_false(rkt_alive(bout->world, bloater));
}

BOUT_TEST(a_bloater_that_is_shot_kills_its_neighbours_for_the_shooter, YARD) {
    const rkt_id bloater = set_down(bout, "bloater", tile(12, 3));
    set_down(bout, "imp", tile(13, 2));
    set_down(bout, "imp", tile(13, 4));
    weaken(bout, bloater);
    launch(bout, 0, add_dart(bout, 600), position(bout, 0), EAST);
    play(bout, 30);
    assert_int_equal(count_alive(bout, "imp"), 0);
    assert_int_equal(bout->match->players[0].kills, 3);
}

/* Plays through its next attack, and gives how many ticks that took from the wind-up. */
static int sit_out_attack(struct bout *bout, rkt_id lich) {
    play_until_stance(bout, lich, STANCE_WINDING_UP);
    assert_true(count_alive(bout, "warning-mark") + count_alive(bout, "eruption-mark") > 0);
    return play_until_stance(bout, lich, STANCE_WALKING);
}

BOUT_TEST(the_lich_cycles_three_patterns_summons_imps_and_quickens_when_hurt, YARD) {
    make_untouchable(bout, 0);
    const rkt_id lich = set_down(bout, "lich", tile(8, 3));
    const int ring_ticks = sit_out_attack(bout, lich);
    assert_true(count_alive(bout, "soul-bolt") >= 18);
    assert_int_equal(count_alive(bout, "monster-portal"), 2);
    assert_true(sit_out_attack(bout, lich) > ring_ticks);
    assert_int_equal(count_alive(bout, "eruption-mark"), 0);
    sit_out_attack(bout, lich);
    assert_true(count_alive(bout, "eruption-mark") > 0);
    weaken(bout, lich);
    assert_in_range(sit_out_attack(bout, lich), ring_ticks / 2, ring_ticks * 3 / 4);
}

static int health_after_eruption(rkt_vec move) {
    struct bout *bout = bout_open((struct bout_def){.map = YARD});
    const rkt_id lich = set_down(bout, "lich", tile(8, 3));
    mind_of(bout, lich)->attacks = 2; /* it has cast the ring and the spiral */
    play_until_stance(bout, lich, STANCE_WINDING_UP);
    hold(bout, 0, (struct command){.move = move}, TICKS_PER_SECOND + 2);
    const int left = health(bout, 0);
    bout_close(bout);
    return left;
}

TEST(an_eruption_hurts_only_whoever_stays_on_its_mark) {
    assert_int_equal(health_after_eruption(rkt_xy(0, 0)), 72);
    assert_int_equal(health_after_eruption(rkt_xy(0, 1)), 100);
}

BOUT_TEST(a_lunge_hurts_each_of_two_wizards_who_stand_together_once, "..0.........\n"
                                                                     "..1.........") {
    rkt_teleport(bout->world, wizard(bout, 1), position(bout, 0));
    const rkt_id imp = set_down(bout, "imp", tile(7, 0));
    play_until_stance(bout, imp, STANCE_ATTACKING);
    play_until_stance(bout, imp, STANCE_WALKING);
    assert_int_equal(health(bout, 0), 93);
    assert_int_equal(health(bout, 1), 93);
    assert_int_equal(bout->last_cue[CUE_DAMAGE].source, imp);
}

BOUT_TEST(a_melee_attack_hits_once_though_its_victim_leaves_and_comes_back, "0....1") {
    play(bout, 2 * TICKS_PER_SECOND);
    const rkt_melee_def swing = {.source = wizard(bout, 0), .seconds = 1, .damage = 10};
    for (int attack = 1; attack <= 2; attack++) {
        const rkt_id box = rkt_melee(bout->world, &swing);
        for (int visit = 0; visit < 3; visit++) {
            rkt_teleport(bout->world, wizard(bout, 1), position(bout, 0));
            play(bout, 5);
            rkt_teleport(bout->world, wizard(bout, 1), tile(5, 0));
            play(bout, 5);
        }
        assert_int_equal(health(bout, 1), 100 - 10 * attack);
        assert_int_equal(health(bout, 0), 100);
        play(bout, TICKS_PER_SECOND);
        assert_false(rkt_exists(bout->world, box));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_imp_crouches_and_then_bites_once),
        cmocka_unit_test(a_monster_finds_its_way_round_walls_props_pits_and_lava),
        cmocka_unit_test(a_monster_that_is_cut_off_takes_a_portal),
        cmocka_unit_test(a_monster_can_be_knocked_into_a_pit_or_lava),
        cmocka_unit_test(monsters_on_one_spot_spread_out),
        cmocka_unit_test(frost_slows_a_monster),
        cmocka_unit_test(every_weapon_hurts_a_monster),
        cmocka_unit_test(a_hexer_backs_off_and_casts_a_bolt_that_passes_its_own_side),
        cmocka_unit_test(a_ward_turns_a_bolt_on_the_hexer),
        cmocka_unit_test(a_golem_is_armoured_only_in_front),
        cmocka_unit_test(a_golem_marks_its_line_and_tramples_whoever_stays_on_it),
        cmocka_unit_test(a_golem_that_is_dodged_hits_the_wall_and_is_soft),
        cmocka_unit_test(a_bloater_swells_and_bursts_beside_a_wizard),
        cmocka_unit_test(a_bloater_that_is_shot_kills_its_neighbours_for_the_shooter),
        cmocka_unit_test(the_lich_cycles_three_patterns_summons_imps_and_quickens_when_hurt),
        cmocka_unit_test(an_eruption_hurts_only_whoever_stays_on_its_mark),
        cmocka_unit_test(a_lunge_hurts_each_of_two_wizards_who_stand_together_once),
        cmocka_unit_test(a_melee_attack_hits_once_though_its_victim_leaves_and_comes_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
