/* Teleporters and jump pads, and the spawn points that belong to a team. */
#include "bout.h"
#include "wizards.h"

static const struct command GO_EAST = {.move = {1, 0}};
static const struct command GO_WEST = {.move = {-1, 0}};
static const struct command STAND = {0};

static int height(const struct bout *bout, int player) {
    return look_of(bout->world, wizard(bout, player))->height;
}

/* Walks until a pad has been set off, and lets go. */
static void step_on(struct bout *bout, struct command walk) {
    hold(bout, 0, walk, 0);
    play_until(bout, CUE_EFFECT, 60);
    hold(bout, 0, STAND, 0);
}

static bool is_at(const struct bout *bout, rkt_vec point, float within) {
    return rkt_distance(position(bout, 0), point) < within;
}

BOUT_TEST(a_teleporter_sends_you_back_only_when_you_have_stepped_off, "0.T#.T..") {
    step_on(bout, GO_EAST);
    assert_true(is_at(bout, tile(5, 0), 0.01F));
    play(bout, 120);
    assert_true(is_at(bout, tile(5, 0), 8));
    hold(bout, 0, GO_EAST, 15);
    step_on(bout, GO_WEST);
    assert_true(is_at(bout, tile(2, 0), 0.01F));
}

BOUT_TEST(a_shot_goes_through_a_teleporter_and_flies_on, "0..T#T......1") {
    fire(bout, 0, EAST);
    play(bout, 90);
    assert_true(health(bout, 1) < 100);
    assert_int_equal(health(bout, 0), 100);
}

BOUT_TEST(a_shot_fired_from_a_teleporter_stays_on_this_side, "0.T#T......1") {
    step_on(bout, GO_EAST);
    play(bout, 20);
    fire(bout, 0, EAST);
    play(bout, 90);
    assert_true(health(bout, 1) < 100);
}

BOUT_TEST(each_pair_of_teleporters_has_a_colour_of_its_own, "0.T...T...T...T") {
    struct arena_object *pads = &bout->arena.objects.items[1];
    for (int i = 0; i < 4; i++) {
        pads[i].target = pads[3 - i].position;
    }
    assert_true(game_reload_arena(bout->game, true));
    game_rematch(bout->game);
    play(bout, 2);
    rkt_id found[4];
    const rkt_query query = {.position = tile(0, 0), .layers = RKT_LAYER_BIT(RKT_HAZARD)};
    assert_int_equal(rkt_find(bout->world, &query, found, 4), 4);
    for (int i = 0; i < 4; i++) {
        const rkt_name sprite = look_of(bout->world, found[i])->sprite;
        assert_int_equal(sprite, look_of(bout->world, found[3 - i])->sprite);
        assert_int_not_equal(sprite, look_of(bout->world, found[i ^ 1])->sprite);
    }
}

BOUT_TEST(a_leap_clears_pits_lava_props_and_teleporters, "0.JOO~~CBT.X.T") {
    step_on(bout, GO_EAST);
    play(bout, 20);
    assert_true(height(bout, 0) > 16);
    play(bout, 60);
    assert_true(is_at(bout, tile(11, 0), 0.01F));
    assert_int_equal(health(bout, 0), 100);
    assert_int_equal(height(bout, 0), 0);
}

BOUT_TEST(neither_a_dash_nor_a_blast_spoils_a_leap, "0.JOOOOOOOXO") {
    step_on(bout, (struct command){.move = {1, 0}, .dash = true});
    hold(bout, 0, (struct command){.move = {-1, 0}, .dash = true}, 10);
    rkt_push(bout->world, wizard(bout, 0), rkt_xy(400, 0));
    hold(bout, 0, STAND, 80);
    assert_true(is_at(bout, tile(10, 0), 0.01F));
}

BOUT_TEST(a_wall_stops_a_leap, "0.J..#..X") {
    step_on(bout, GO_EAST);
    play(bout, 60);
    assert_true(is_at(bout, tile(4, 0), 3));
}

BOUT_TEST(landing_on_a_jump_pad_does_not_throw_you_back, "0.JOOOOOJ.") {
    step_on(bout, GO_EAST);
    play(bout, 200);
    assert_true(is_at(bout, tile(8, 0), 0.01F));
    assert_int_equal(bout->cues[CUE_EFFECT], 1);
}

BOUT_TEST(a_pad_that_is_aimed_outside_the_arena_leaves_you_where_it_is, "0.T.T") {
    bout->arena.objects.items[1].target = rkt_xy(-500, 900);
    assert_true(game_reload_arena(bout->game, true));
    game_rematch(bout->game);
    play(bout, 200);
    step_on(bout, GO_EAST);
    assert_true(is_at(bout, tile(2, 0), 0.01F));
}

static void assert_bot_fetches_potions(struct bout *bout, int count) {
    for (int i = 0; i < count; i++) {
        set_health(bout, 0, 10);
        play_until(bout, CUE_HEAL, 6 * TICKS_PER_SECOND);
    }
    assert_int_equal(bout->cues[CUE_DAMAGE] + bout->cues[CUE_KILL], 0);
}

BOUT_TEST(a_bot_goes_there_and_back_by_teleporter, "+.....#....\n"
                                                   "...AT.#.T+.\n"
                                                   "......#....") {
    assert_bot_fetches_potions(bout, 2);
}

BOUT_TEST(a_bot_goes_there_and_back_by_jump_pad, "+......OOOO....\n"
                                                 "....AJ.OOOO.J+.\n"
                                                 ".......OOOO....") {
    assert_bot_fetches_potions(bout, 2);
}

BOUT_TEST(a_bot_steps_off_a_teleporter_to_take_it_back, "A..#...\n"
                                                        ".T.#.T.\n"
                                                        "..+#...") {
    rkt_teleport(bout->world, wizard(bout, 0), tile(1, 1));
    assert_bot_fetches_potions(bout, 1);
}

BOUT_TEST(a_bot_walks_round_a_pad_that_leads_the_wrong_way, "X.........#.\n"
                                                            "A..T..J..+#T\n"
                                                            "..........#.") {
    assert_bot_fetches_potions(bout, 1);
    assert_int_equal(bout->cues[CUE_EFFECT], 0);
}

BOUT_TEST(monsters_follow_a_wizard_who_has_teleported_out_of_reach,
          "..........#......\n"
          ".......0.T#.T....\n"
          "..........#......",
          .mode = "survival") {
    while (!first_alive(bout, "imp")) {
        assert_true(game_now(bout->game) < 1000);
        play(bout, 1);
    }
    const rkt_id imp = first_alive(bout, "imp");
    make_untouchable(bout, 0);
    hold(bout, 0, GO_EAST, 6 * TICKS_PER_SECOND);
    assert_true(position(bout, 0).x > tile(10, 0).x);
    assert_true(rkt_position(bout->world, imp).x > tile(10, 0).x);
}

static int count_spawns_in_the_east(struct bout *bout, int player) {
    int count = 0;
    for (int i = 0; i < 20; i++) {
        count += wizard_safe_spawn_point(bout->game, player).x > tile(3, 0).x;
    }
    return count;
}

BOUT_TEST(in_teams_each_side_spawns_at_its_own_points, "<<...>>", .mode = "teams", .bots = 2) {
    assert_int_equal(count_spawns_in_the_east(bout, 0), 0);
    assert_int_equal(count_spawns_in_the_east(bout, 1), 20);
}

BOUT_TEST(without_teams_a_sides_spawn_points_are_anybodys, "<<...>>", .bots = 1) {
    rkt_teleport(bout->world, wizard(bout, 0), tile(3, 0));
    assert_in_range(count_spawns_in_the_east(bout, 0), 1, 19);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_teleporter_sends_you_back_only_when_you_have_stepped_off),
        cmocka_unit_test(a_shot_goes_through_a_teleporter_and_flies_on),
        cmocka_unit_test(a_shot_fired_from_a_teleporter_stays_on_this_side),
        cmocka_unit_test(each_pair_of_teleporters_has_a_colour_of_its_own),
        cmocka_unit_test(a_leap_clears_pits_lava_props_and_teleporters),
        cmocka_unit_test(neither_a_dash_nor_a_blast_spoils_a_leap),
        cmocka_unit_test(a_wall_stops_a_leap),
        cmocka_unit_test(landing_on_a_jump_pad_does_not_throw_you_back),
        cmocka_unit_test(a_pad_that_is_aimed_outside_the_arena_leaves_you_where_it_is),
        cmocka_unit_test(a_bot_goes_there_and_back_by_teleporter),
        cmocka_unit_test(a_bot_goes_there_and_back_by_jump_pad),
        cmocka_unit_test(a_bot_steps_off_a_teleporter_to_take_it_back),
        cmocka_unit_test(a_bot_walks_round_a_pad_that_leads_the_wrong_way),
        cmocka_unit_test(monsters_follow_a_wizard_who_has_teleported_out_of_reach),
        cmocka_unit_test(in_teams_each_side_spawns_at_its_own_points),
        cmocka_unit_test(without_teams_a_sides_spawn_points_are_anybodys),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
