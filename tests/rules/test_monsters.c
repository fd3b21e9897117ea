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
    assert_int_equal(health(bout, 0), 88);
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
    assert_int_equal(health(bout, 0), 75);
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

BOUT_TEST(a_hexers_first_bolt_is_aimed_ahead_of_a_wizard_who_is_walking, YARD) {
    const rkt_id hexer = set_down(bout, "hexer", tile(10, 3));
    play_until_stance(bout, hexer, STANCE_WINDING_UP);
    play(bout, 30);
    hold(bout, 0, (struct command){.move = {0, 1}}, 1);
    play_until_stance(bout, hexer, STANCE_WALKING);
    const rkt_vec way = rkt_sub(position(bout, 0), rkt_position(bout->world, hexer));
    const rkt_vec flight = rkt_velocity(bout->world, first_alive(bout, "hex-bolt"));
    assert_true(rkt_unit(flight).y > rkt_unit(way).y + 0.3F);
}

BOUT_TEST(a_crawler_slows_whoever_it_grabs, YARD) {
    set_down(bout, "crawler", tile(4, 3));
    play_until(bout, CUE_DAMAGE, 3 * TICKS_PER_SECOND);
    assert_int_equal(health(bout, 0), 97);
    assert_true(rkt_has_status(bout->world, wizard(bout, 0), "clutched"));
}

BOUT_TEST(a_horde_takes_turns_to_bite, YARD) {
    for (int i = 0; i < 40; i++) {
        set_down(bout, "crawler", rkt_add(position(bout, 0), rkt_polar((float)i, 12)));
    }
    play_until(bout, CUE_DAMAGE, 3 * TICKS_PER_SECOND);
    play(bout, 29);
    assert_in_range(health(bout, 0), 85, 94);
}

/* It starts out of reach, and the wizard stands still. */
BOUT_TEST(a_moth_swoops_from_a_distance, YARD) {
    const rkt_id moth = set_down(bout, "moth", tile(12, 3));
    play_until_stance(bout, moth, STANCE_WINDING_UP);
    assert_true(rkt_distance(rkt_position(bout->world, moth), position(bout, 0)) > 48);
    play_until(bout, CUE_DAMAGE, TICKS_PER_SECOND);
    assert_int_equal(health(bout, 0), 96);
}

static void hurt(struct bout *bout, rkt_id id, float amount) {
    rkt_damage(bout->world,
               &(rkt_damage_def){.source = wizard(bout, 0), .target = id, .amount = amount});
}

BOUT_TEST(a_rattler_grows_back_from_its_skull_twice, YARD) {
    make_untouchable(bout, 0);
    set_down(bout, "rattler", tile(8, 3));
    for (int life = 0; life < 2; life++) {
        hurt(bout, first_alive(bout, "rattler"), 100);
        play(bout, 3 * TICKS_PER_SECOND);
        assert_int_equal(count_alive(bout, "rattler"), 0);
        assert_int_equal(rkt_side_of(bout->world, first_alive(bout, "rattler-skull")),
                         RKT_MONSTERS);
        play(bout, TICKS_PER_SECOND);
        assert_int_equal(count_alive(bout, "rattler"), 1);
    }
    hurt(bout, first_alive(bout, "rattler"), 100);
    assert_int_equal(count_alive(bout, "rattler-skull"), 0);
}

static void follow_up(const rkt_harm *harm, void *user) {
    (void)user;
    rkt_damage(harm->world, &(rkt_damage_def){.target = harm->target, .amount = 100});
}

BOUT_TEST(a_blow_within_a_blow_leaves_only_one_skull, YARD) {
    rkt_weapon *dart = add_dart(bout, 400);
    rkt_on_damaged(dart, follow_up, NULL);
    dart_damage(bout, dart, set_down(bout, "rattler", tile(8, 3)), 0);
    assert_int_equal(count_alive(bout, "rattler-skull"), 1);
}

BOUT_TEST(a_rattler_whose_skull_is_smashed_stays_dead, YARD) {
    hurt(bout, set_down(bout, "rattler", tile(8, 3)), 100);
    hurt(bout, first_alive(bout, "rattler-skull"), 10);
    play(bout, 5 * TICKS_PER_SECOND);
    assert_int_equal(count_alive(bout, "rattler") + count_alive(bout, "rattler-skull"), 0);
}

BOUT_TEST(a_wraith_is_mist_until_it_appears_behind_a_wizard_even_past_a_wall, ".....0..#...") {
    hold(bout, 0, (struct command){.aim = EAST}, 1);
    const rkt_id wraith = set_down(bout, "wraith", tile(10, 0));
    hurt(bout, wraith, 10);
    assert_int_equal(health_lost(bout, wraith), 2);
    play_until_stance(bout, wraith, STANCE_WINDING_UP);
    assert_float_equal(rkt_position(bout->world, wraith).x, position(bout, 0).x - 40, 1);
    hurt(bout, wraith, 10);
    assert_int_equal(health_lost(bout, wraith), 12);
    play_until_stance(bout, wraith, STANCE_RECOVERING);
    assert_int_equal(health(bout, 0), 86);
}

BOUT_TEST(a_burning_moth_lights_six_others_and_no_more, YARD) {
    rkt_id last = 0;
    for (int i = 0; i < 16; i++) {
        last = set_down(bout, "moth", rkt_add(tile(13, 3), rkt_polar((float)i, 4)));
    }
    hurt(bout, last, rkt_definition(bout->world, "moth").health);
    play(bout, 40);
    assert_int_equal(count_alive(bout, "moth"), 9);
    assert_int_equal(bout->match->players[0].kills, 7);
}

BOUT_TEST(a_blot_rings_a_wizard_with_ink, YARD) {
    rkt_teleport(bout->world, wizard(bout, 0), tile(7, 3));
    play_until_stance(bout, set_down(bout, "blot", tile(13, 3)), STANCE_WINDING_UP);
    rkt_id puddles[64];
    const int count = rkt_find_all(bout->world, RKT_LAYER_BIT(RKT_HAZARD), puddles, 64);
    unsigned quarters = 0;
    for (int i = 0; i < count; i++) {
        const rkt_vec way = rkt_sub(rkt_position(bout->world, puddles[i]), position(bout, 0));
        quarters |= 1U << (2 * (way.x > 0) + (way.y > 0));
    }
    assert_int_equal(quarters, 15);
}

BOUT_TEST(ink_slows_at_once_stings_after_a_moment_and_clings_for_another, YARD) {
    for (int i = 0; i < 2; i++) {
        rkt_set_side(bout->world, set_down(bout, "ink", position(bout, 0)), RKT_MONSTERS);
    }
    play(bout, 25);
    assert_true(rkt_has_status(bout->world, wizard(bout, 0), "inked"));
    assert_int_equal(health(bout, 0), 100);
    play(bout, 25);
    assert_int_equal(health(bout, 0), 97);
    rkt_teleport(bout->world, wizard(bout, 0), tile(9, 3));
    play(bout, 20);
    assert_true(rkt_has_status(bout->world, wizard(bout, 0), "inked"));
    play(bout, 20);
    assert_false(rkt_has_status(bout->world, wizard(bout, 0), "inked"));
}

BOUT_TEST(an_open_tome_swallows_shots_and_spits_back_more_for_each, YARD) {
    make_untouchable(bout, 0);
    const rkt_weapon *dart = add_dart(bout, 400);
    const rkt_id tome = set_down(bout, "tome", tile(8, 3));
    play_until_stance(bout, tome, STANCE_WINDING_UP);
    for (int i = 0; i < 3; i++) {
        launch(bout, 0, dart, position(bout, 0), EAST);
    }
    play_until_stance(bout, tome, STANCE_WALKING);
    assert_int_equal(health_lost(bout, tome), 0);
    assert_int_equal(count_alive(bout, "tome-letter"), 7);
    assert_int_equal(dart_damage(bout, dart, tome, 0), 10);
    play_until_stance(bout, tome, STANCE_WINDING_UP);
    play_until_stance(bout, tome, STANCE_WALKING);
    assert_int_equal(count_alive(bout, "tome-letter"), 1);
}

BOUT_TEST(a_candle_shields_others_while_it_burns_but_never_another_candle, YARD) {
    const rkt_id candles[] = {set_down(bout, "candle", tile(12, 2)),
                              set_down(bout, "candle", tile(12, 4))};
    const rkt_id stamper = set_down(bout, "stamper", tile(13, 3));
    play(bout, 30);
    hurt(bout, stamper, 40);
    assert_int_equal(health_lost(bout, stamper), 10);
    hurt(bout, candles[0], rkt_max_health(bout->world, candles[0]));
    hurt(bout, candles[1], rkt_max_health(bout->world, candles[1]));
    play(bout, 32);
    assert_int_equal(count_alive(bout, "candle"), 0);
    hurt(bout, stamper, 40);
    assert_int_equal(health_lost(bout, stamper), 50);
}

BOUT_TEST(rivets_wind_up_on_one_beat_and_miss_whoever_backs_away, YARD) {
    rkt_teleport(bout->world, wizard(bout, 0), tile(10, 3));
    const rkt_id early = set_down(bout, "rivet", tile(13, 3));
    play(bout, 7);
    const rkt_id late = set_down(bout, "rivet", tile(14, 3));
    play_until_stance(bout, late, STANCE_WINDING_UP);
    assert_int_equal(mind_of(bout, early)->stance, STANCE_WINDING_UP);
    hold(bout, 0, (struct command){.move = {-1, 0}}, 1);
    play_until_stance(bout, late, STANCE_ATTACKING);
    assert_int_equal(mind_of(bout, early)->stance, STANCE_ATTACKING);
    play_until_stance(bout, late, STANCE_WALKING);
    assert_int_equal(health(bout, 0), 100);
}

BOUT_TEST(a_rivet_nips_once_in_a_dart_however_often_they_meet, YARD) {
    rkt_teleport(bout->world, wizard(bout, 0), tile(10, 3));
    const rkt_id rivet = set_down(bout, "rivet", tile(13, 3));
    for (int dart = 1; dart <= 2; dart++) {
        play_until_stance(bout, rivet, STANCE_ATTACKING);
        for (int tick = 0; mind_of(bout, rivet)->stance == STANCE_ATTACKING; tick++) {
            const rkt_vec aside = {0, tick % 8 < 4 ? 0 : 30};
            rkt_teleport(bout->world, wizard(bout, 0),
                         rkt_add(rkt_position(bout->world, rivet), aside));
            play(bout, 1);
        }
        assert_int_equal(health(bout, 0), 100 - 6 * dart);
    }
}

BOUT_TEST(a_sawblade_cuts_once_in_a_roll_however_often_it_rebounds, YARD) {
    rkt_teleport(bout->world, wizard(bout, 0), tile(7, 1));
    const rkt_id saw = set_down(bout, "sawblade", tile(5, 6));
    play_until_stance(bout, saw, STANCE_ATTACKING);
    while (mind_of(bout, saw)->stance == STANCE_ATTACKING) {
        rkt_teleport(bout->world, wizard(bout, 0), rkt_position(bout->world, saw));
        play(bout, 1);
    }
    assert_int_equal(health(bout, 0), 85);
}

BOUT_TEST(a_sawblade_leaves_a_wall_at_the_angle_that_it_came, YARD) {
    make_untouchable(bout, 0);
    rkt_teleport(bout->world, wizard(bout, 0), tile(7, 1));
    const rkt_id saw = set_down(bout, "sawblade", tile(5, 6));
    play_until_stance(bout, saw, STANCE_ATTACKING);
    play(bout, 2);
    const rkt_vec before = rkt_velocity(bout->world, saw);
    play(bout, 35);
    assert_float_equal(rkt_velocity(bout->world, saw).x, before.x, 1);
    assert_float_equal(rkt_velocity(bout->world, saw).y, -before.y, 1);
    play_until_stance(bout, saw, STANCE_RECOVERING);
}

BOUT_TEST(a_mortar_shells_a_wizard_over_a_wall, "..0..#......") {
    set_down(bout, "mortar", tile(10, 0));
    play_until(bout, CUE_DAMAGE, 3 * TICKS_PER_SECOND);
    assert_int_equal(health(bout, 0), 83);
}

BOUT_TEST(a_mortar_cannot_hit_what_is_close, ".0..") {
    set_down(bout, "mortar", tile(3, 0));
    play(bout, 4 * TICKS_PER_SECOND);
    assert_int_equal(health(bout, 0), 100);
}

static int health_after_ring(bool dashes) {
    struct bout *bout = bout_open((struct bout_def){.map = YARD});
    const rkt_id stamper = set_down(bout, "stamper", tile(8, 3));
    play_until_stance(bout, stamper, STANCE_RECOVERING);
    hold(bout, 0, (struct command){.move = {1, 0}}, 8);
    hold(bout, 0, (struct command){.move = {1, 0}, .dash = dashes}, 15);
    hold(bout, 0, (struct command){0}, TICKS_PER_SECOND);
    const int left = health(bout, 0);
    bout_close(bout);
    return left;
}

TEST(a_stampers_ring_hurts_once_and_a_dash_goes_through_it) {
    assert_int_equal(health_after_ring(false), 82);
    assert_int_equal(health_after_ring(true), 100);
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
        cmocka_unit_test(a_hexer_backs_off_and_casts_a_bolt_that_passes_its_own_side),
        cmocka_unit_test(a_ward_turns_a_bolt_on_the_hexer),
        cmocka_unit_test(a_golem_is_armoured_only_in_front),
        cmocka_unit_test(a_golem_marks_its_line_and_tramples_whoever_stays_on_it),
        cmocka_unit_test(a_golem_that_is_dodged_hits_the_wall_and_is_soft),
        cmocka_unit_test(a_bloater_swells_and_bursts_beside_a_wizard),
        cmocka_unit_test(a_bloater_that_is_shot_kills_its_neighbours_for_the_shooter),
        cmocka_unit_test(a_hexers_first_bolt_is_aimed_ahead_of_a_wizard_who_is_walking),
        cmocka_unit_test(a_crawler_slows_whoever_it_grabs),
        cmocka_unit_test(a_horde_takes_turns_to_bite),
        cmocka_unit_test(a_moth_swoops_from_a_distance),
        cmocka_unit_test(a_rattler_grows_back_from_its_skull_twice),
        cmocka_unit_test(a_blow_within_a_blow_leaves_only_one_skull),
        cmocka_unit_test(a_rattler_whose_skull_is_smashed_stays_dead),
        cmocka_unit_test(a_wraith_is_mist_until_it_appears_behind_a_wizard_even_past_a_wall),
        cmocka_unit_test(a_burning_moth_lights_six_others_and_no_more),
        cmocka_unit_test(a_blot_rings_a_wizard_with_ink),
        cmocka_unit_test(ink_slows_at_once_stings_after_a_moment_and_clings_for_another),
        cmocka_unit_test(an_open_tome_swallows_shots_and_spits_back_more_for_each),
        cmocka_unit_test(a_candle_shields_others_while_it_burns_but_never_another_candle),
        cmocka_unit_test(a_rivet_nips_once_in_a_dart_however_often_they_meet),
        cmocka_unit_test(a_sawblade_cuts_once_in_a_roll_however_often_it_rebounds),
        cmocka_unit_test(rivets_wind_up_on_one_beat_and_miss_whoever_backs_away),
        cmocka_unit_test(a_sawblade_leaves_a_wall_at_the_angle_that_it_came),
        cmocka_unit_test(a_mortar_shells_a_wizard_over_a_wall),
        cmocka_unit_test(a_mortar_cannot_hit_what_is_close),
        cmocka_unit_test(a_stampers_ring_hurts_once_and_a_dash_goes_through_it),
        cmocka_unit_test(a_lunge_hurts_each_of_two_wizards_who_stand_together_once),
        cmocka_unit_test(a_melee_attack_hits_once_though_its_victim_leaves_and_comes_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
