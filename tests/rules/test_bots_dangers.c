/* Scenes in which a careless bot would hurt itself, or get stuck. */
#include "bout.h"

#define ROW "................\n"
#define LAST_ROW "................"

static void count_touch(const rkt_contact *contact, void *touches) {
    *(int *)touches += rkt_layer_of(contact->world, contact->b) == RKT_WIZARD;
}

/* A trap that no bot has heard of. It counts the wizards who touch it. */
static void lay_snare(struct bout *bout, rkt_layer layer, rkt_vec position, int *touches) {
    rkt_kind *snare = rkt_add_kind(game_mod(bout->game), &(rkt_kind_def){.name = "snare",
                                                                         .layer = layer,
                                                                         .size = 40,
                                                                         .pierces = true,
                                                                         .sprite = "vortex",
                                                                         .pose = RKT_FLAT});
    rkt_on_touch(snare, RKT_BEGIN, count_touch, touches);
    assert_non_null(actor_spawn(bout->game, &(struct spawn){.kind = snare, .position = position}));
}

static void forbid_spell(struct bout *bout, int player) {
    bout->game->scene.match.players[player].spell.until = UINT32_MAX;
}

TEST(a_bot_goes_round_a_trap_that_it_has_never_heard_of) {
    const rkt_layer layers[] = {RKT_SHOT, RKT_HAZARD};
    for (size_t i = 0; i < COUNT_OF(layers); i++) {
        struct bout *bout =
            bout_open((struct bout_def){.map = ROW ROW ROW "A..............+\n" ROW ROW LAST_ROW});
        int touches = 0;
        lay_snare(bout, layers[i], tile(7, 3), &touches);
        set_health(bout, 0, 10);
        play_until(bout, CUE_HEAL, 5 * TICKS_PER_SECOND);
        assert_int_equal(touches, 0);
        bout_close(bout);
    }
}

BOUT_TEST(a_bot_takes_the_long_way_when_a_trap_fills_the_short_one, "A..............+\n"
                                                                    ".##############.\n"
                                                                    ".##############.\n"
                                                                    ".##############.\n" LAST_ROW) {
    int touches = 0;
    lay_snare(bout, RKT_SHOT, tile(7, 0), &touches);
    set_health(bout, 0, 10);
    play_until(bout, CUE_HEAL, 8 * TICKS_PER_SECOND);
    assert_int_equal(touches, 0);
}

BOUT_TEST(a_bot_steps_off_a_mark_on_the_floor, ROW ROW ROW ".......A........\n" ROW ROW LAST_ROW) {
    int touches = 0;
    lay_snare(bout, RKT_HAZARD, tile(7, 3), &touches);
    play(bout, 2 * TICKS_PER_SECOND / 3);
    assert_false(rkt_box_overlaps(rkt_bounds(bout->world, wizard(bout, 0)),
                                  rkt_bounds(bout->world, first_alive(bout, "snare"))));
}

BOUT_TEST(a_bot_that_lands_in_lava_leaves_by_the_nearest_shore, "~~~~~~~~~~\n"
                                                                "~~~~~~~~~~\n"
                                                                "~~~~~~~~.A\n"
                                                                "~~~~~~~~..\n"
                                                                "~~~~~~~~~~") {
    rkt_teleport(bout->world, wizard(bout, 0), tile(5, 2));
    play(bout, 3 * TICKS_PER_SECOND);
    assert_true(health(bout, 0) >= 60);
}

BOUT_TEST(a_bot_fights_on_a_narrow_bridge_without_falling_off, "OOOOOOOOOOOOOOOO\n"
                                                               "A..............0\n"
                                                               "~~~~~~~~~~~~~~~~") {
    play_until(bout, CUE_KILL, 10 * TICKS_PER_SECOND);
    assert_int_equal(health(bout, 1), 100);
}

BOUT_TEST(a_bot_shoots_its_way_through_a_crate_that_bars_the_only_door,
          "......#.......\n"
          "......C.......\n"
          "......#.####..\n"
          "A.....#.#0....\n"
          "......#.#.....",
          .arsenal = true) {
    play_until(bout, CUE_KILL, 20 * TICKS_PER_SECOND);
    assert_int_equal(score(bout, 1), 1);
}

BOUT_TEST(a_bot_with_a_short_weapon_goes_round_lava_to_an_enemy_in_plain_sight,
          "A.~~~~~~~~~~~..0\n"
          "..~~~~~~~~~~~...\n"
          "..~~~~~~~~~~~...\n"
          "..~~~~~~~~~~~...\n" LAST_ROW,
          .weapon = "breath") {
    forbid_spell(bout, 1);
    play_until(bout, CUE_KILL, 10 * TICKS_PER_SECOND);
    assert_int_equal(health(bout, 1), 100);
}

BOUT_TEST(a_bot_passes_over_a_potion_that_it_cannot_reach_for_one_that_it_can, "+#A............+") {
    set_health(bout, 0, 10);
    play_until(bout, CUE_HEAL, 5 * TICKS_PER_SECOND);
}

BOUT_TEST(a_bot_that_cannot_reach_its_enemy_does_not_just_stand_there, "..............#.\n"
                                                                       ".............A#0\n"
                                                                       "..............#.") {
    float farthest = 0;
    for (int tick = 0; tick < 6 * TICKS_PER_SECOND; tick++) {
        play(bout, 1);
        farthest = max_float(farthest, rkt_distance(position(bout, 1), tile(13, 1)));
    }
    assert_true(farthest > 32);
}

BOUT_TEST(a_cornered_bot_puts_its_rockets_away_and_uses_the_wand, "A.0", .arsenal = true) {
    forbid_spell(bout, 1);
    play_until(bout, CUE_KILL, 10 * TICKS_PER_SECOND);
    assert_int_equal(bout->cues[CUE_BLAST], 0);
    assert_int_equal(health(bout, 1), 100);
}

/* The rocket would miss the barrel, and burst too far off to hurt the bot by itself. */
BOUT_TEST(a_bot_does_not_let_its_blast_set_off_a_barrel_that_is_near_it, "OOOBOO\n"
                                                                         "AOOOO0\n"
                                                                         "OOOOOO") {
    play(bout, 5 * TICKS_PER_SECOND);
    assert_int_equal(bout->cues[CUE_FIRE], 0);
    rkt_remove(bout->world, first_alive(bout, "barrel"));
    play_until(bout, CUE_FIRE, TICKS_PER_SECOND);
}

static void puff(const rkt_death *death, void *user) {
    (void)user;
    rkt_blast(death->world, &(rkt_blast_def){.source = death->id, .radius = 50, .damage = 40});
}

BOUT_TEST(a_bot_that_has_seen_a_monster_explode_does_not_kill_another_beside_it, "AO.OOOO.O",
          .weapon = "wand") {
    rkt_kind *puffball = rkt_add_kind(
        game_mod(bout->game),
        &(rkt_kind_def){.name = "puffball", .layer = RKT_MONSTER, .size = 12, .health = 1});
    rkt_on_die(puffball, puff, NULL);
    actor_spawn(bout->game, &(struct spawn){.kind = puffball, .position = tile(7, 0)});
    play_until(bout, CUE_BLAST, 3 * TICKS_PER_SECOND);
    play(bout, 2 * TICKS_PER_SECOND); /* until the last sparks have landed */

    actor_spawn(bout->game, &(struct spawn){.kind = puffball, .position = tile(2, 0)});
    play(bout, 3 * TICKS_PER_SECOND);
    assert_int_equal(count_alive(bout, "puffball"), 1);
    assert_int_equal(health(bout, 0), 100);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bot_goes_round_a_trap_that_it_has_never_heard_of),
        cmocka_unit_test(a_bot_takes_the_long_way_when_a_trap_fills_the_short_one),
        cmocka_unit_test(a_bot_steps_off_a_mark_on_the_floor),
        cmocka_unit_test(a_bot_that_lands_in_lava_leaves_by_the_nearest_shore),
        cmocka_unit_test(a_bot_fights_on_a_narrow_bridge_without_falling_off),
        cmocka_unit_test(a_bot_shoots_its_way_through_a_crate_that_bars_the_only_door),
        cmocka_unit_test(a_bot_with_a_short_weapon_goes_round_lava_to_an_enemy_in_plain_sight),
        cmocka_unit_test(a_bot_passes_over_a_potion_that_it_cannot_reach_for_one_that_it_can),
        cmocka_unit_test(a_bot_that_cannot_reach_its_enemy_does_not_just_stand_there),
        cmocka_unit_test(a_cornered_bot_puts_its_rockets_away_and_uses_the_wand),
        cmocka_unit_test(a_bot_does_not_let_its_blast_set_off_a_barrel_that_is_near_it),
        cmocka_unit_test(a_bot_that_has_seen_a_monster_explode_does_not_kill_another_beside_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
