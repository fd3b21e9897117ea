/* What a bot does, seen from the outside. */
#include <string.h>

#include "bout.h"
#include "shots.h"

#define FIELD_ROW "....................\n"
#define FIVE_ROWS FIELD_ROW FIELD_ROW FIELD_ROW FIELD_ROW FIELD_ROW

/* Leaves one potion in the arena, so that a hurt bot has only one place to go. */
static void keep_only_potion_at(struct bout *bout, rkt_vec spot) {
    const struct actor_pool *actors = &bout->game->actors;
    for (size_t i = 0; i < actors->live_count; i++) {
        const rkt_id id = actors->live[i]->id;
        if (actors->live[i]->kind->layer == RKT_PICKUP &&
            rkt_distance(rkt_position(bout->world, id), spot) > 0) {
            rkt_kill(bout->world, id, 0, 0);
        }
    }
}

static void assert_bot_arrives(struct bout *bout, rkt_vec from, rkt_vec potion) {
    game_rematch(bout->game);
    play(bout, 1);
    play(bout, (int)(bout->match->phase_ends - rkt_tick(bout->world)));
    keep_only_potion_at(bout, potion);
    rkt_teleport(bout->world, wizard(bout, 0), from);
    set_health(bout, 0, 10);
    play_until(bout, CUE_HEAL, 11 * TICKS_PER_SECOND); /* before the other potions are back */
    assert_int_equal(bout->cues[CUE_DAMAGE] + bout->cues[CUE_KILL], 0);
}

BOUT_TEST(a_bot_goes_unharmed_from_every_spawn_to_every_pickup_of_the_crypt, NULL, .bots = 1) {
    const struct arena *arena = &bout->arena;
    for (size_t from = 0; from < arena->spawns.count; from++) {
        for (size_t to = 0; to < arena->objects.count; to++) {
            if (strcmp(pickup_item(&arena->objects.items[to]), "health") == 0) {
                assert_bot_arrives(bout, arena->spawns.items[from].position,
                                   arena->objects.items[to].position);
            }
        }
    }
    assert_true(bout->cues[CUE_HEAL] >= 8);
}

BOUT_TEST(a_bot_finds_a_potion_round_walls_props_and_hazards, "A.#...O.+\n"
                                                              "..#.~.O..\n"
                                                              "C.#.~....\n"
                                                              "....~~~~~") {
    assert_bot_arrives(bout, tile(0, 0), tile(8, 0));
}

BOUT_TEST(a_bot_takes_a_potion_wherever_it_lies_in_its_tile, "A....\n"
                                                             "...+.\n"
                                                             ".....") {
    for (int corner = 0; corner < 4; corner++) {
        const rkt_vec spot = rkt_add(tile(3, 1), rkt_polar(((float)corner + 0.5F) * SOUTH, 11));
        bout->arena.objects.items[1].position = spot;
        assert_true(game_reload_arena(bout->game, true));
        assert_bot_arrives(bout, tile(0, 0), spot);
    }
}

BOUT_TEST(a_bot_leads_a_moving_target,
          "...........0........\n" FIVE_ROWS "....A...............\n" FIVE_ROWS FIVE_ROWS FIELD_ROW
          "....................") {
    hold(bout, 0, (struct command){.move = {0, 1}}, 0);
    play_until(bout, CUE_FIRE, 60);
    play_until(bout, CUE_DAMAGE, 40);
    assert_int_equal(bout->last_cue[CUE_DAMAGE].id, wizard(bout, 0));
    assert_int_equal(bout->last_cue[CUE_DAMAGE].name, rkt_intern(bout->world, "impact"));
}

BOUT_TEST(a_bot_with_nowhere_to_go_steps_out_of_the_way_of_a_rocket,
          FIELD_ROW FIELD_ROW "..........A.........\n" FIELD_ROW "....................") {
    shots_launch(bout->game, plain_origin(bout->rocket, NO_CREDIT), tile(1, 2), EAST);
    play_until(bout, CUE_BLAST, 90);
    assert_int_equal(health(bout, 0), 100);
}

static void check_line_of_fire(const struct cue *cue, void *game) {
    if (cue->type == CUE_FIRE) {
        const rkt_vec rim_of_blast = rkt_add(cue->position, rkt_scale(cue->direction, 40));
        assert_true(terrain_is_clear(game_terrain(game), cue->position, rim_of_blast, 4));
    }
}

BOUT_TEST(bots_never_fire_at_a_wall_in_their_face, NULL, .bots = 8) {
    scene_on_cue(game_scene(bout->game), check_line_of_fire, bout->game);
    play(bout, 60 * TICKS_PER_SECOND);
    assert_true(bout->cues[CUE_FIRE] > 100);
}

BOUT_TEST(a_bot_does_not_fire_through_a_barrel_beside_it, "AB.....0") {
    play(bout, 5 * TICKS_PER_SECOND);
    assert_int_equal(bout->cues[CUE_FIRE], 0);
}

BOUT_TEST(a_bot_hunts_down_an_enemy_that_it_cannot_see, "A....#.......\n"
                                                        ".....#......0\n"
                                                        ".....#.......\n"
                                                        ".............\n"
                                                        ".............") {
    play_until(bout, CUE_KILL, 15 * TICKS_PER_SECOND);
    assert_int_equal(score(bout, 1), 1);
}

BOUT_TEST(a_hurt_bot_that_cannot_reach_a_potion_still_hunts, "+#A..#.......\n"
                                                             "##...#......0\n"
                                                             ".....#.......\n"
                                                             ".............\n"
                                                             ".............") {
    set_health(bout, 1, 40);
    play_until(bout, CUE_FIRE, 15 * TICKS_PER_SECOND);
    assert_int_equal(health(bout, 1), 40);
}

BOUT_TEST(a_bot_fetches_a_weapon_and_a_rune_that_are_handy, "A...W...R..", .arsenal = true) {
    play(bout, 4 * TICKS_PER_SECOND);
    assert_int_equal(bout->match->players[0].rune_count, 1);
    assert_int_equal(bout->match->players[0].runes[0].level, 1);
    assert_int_equal(count_alive(bout, "weapon-pickup"), 0);
}

BOUT_TEST(a_bot_closes_in_until_a_short_weapon_will_reach,
          "A.............0.....\n" FIELD_ROW FIELD_ROW "....................", .weapon = "breath") {
    play_until(bout, CUE_FIRE, 3 * TICKS_PER_SECOND);
    assert_true(rkt_distance(position(bout, 0), position(bout, 1)) <
                kind_called(bout, "breath")->def.range + 4);
}

BOUT_TEST(a_bot_judges_a_weapon_by_its_lifetime_or_its_stated_reach,
          "A.......0...........\n" FIELD_ROW "....................") {
    rkt_mod *mod = game_mod(bout->game);
    const rkt_weapon *jab =
        rkt_add_weapon(mod, &(rkt_weapon_def){.name = "jab", .speed = 200, .lifetime = 0.2F});
    const rkt_weapon *kit =
        rkt_add_weapon(mod, &(rkt_weapon_def){.name = "kit", .range = 20, .reach = 170});
    assert_float_equal(jab->def.reach, 40, 0.01);
    assert_float_equal(kit->def.reach, 170, 0.01);
    choose_weapon(bout, "jab");
    play_until(bout, CUE_FIRE, 3 * TICKS_PER_SECOND);
}

TEST(bots_do_harm_with_every_weapon) {
    struct bout *lister = bout_open((struct bout_def){.map = "0", .arsenal = true});
    struct item item;
    for (int i = 0; game_item(lister->game, ITEM_WEAPON, i, &item); i++) {
        struct bout *bout = bout_open((struct bout_def){.bots = 8, .weapon = item.name});
        play_until(bout, CUE_KILL, 30 * TICKS_PER_SECOND);
        assert_true(bout->cues[CUE_FIRE] > 0 && bout->cues[CUE_DAMAGE] > 0);
        bout_close(bout);
    }
    bout_close(lister);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bot_fetches_a_weapon_and_a_rune_that_are_handy),
        cmocka_unit_test(a_bot_closes_in_until_a_short_weapon_will_reach),
        cmocka_unit_test(a_bot_judges_a_weapon_by_its_lifetime_or_its_stated_reach),
        cmocka_unit_test(bots_do_harm_with_every_weapon),
        cmocka_unit_test(a_bot_goes_unharmed_from_every_spawn_to_every_pickup_of_the_crypt),
        cmocka_unit_test(a_bot_finds_a_potion_round_walls_props_and_hazards),
        cmocka_unit_test(a_bot_takes_a_potion_wherever_it_lies_in_its_tile),
        cmocka_unit_test(a_bot_leads_a_moving_target),
        cmocka_unit_test(a_bot_with_nowhere_to_go_steps_out_of_the_way_of_a_rocket),
        cmocka_unit_test(bots_never_fire_at_a_wall_in_their_face),
        cmocka_unit_test(a_bot_does_not_fire_through_a_barrel_beside_it),
        cmocka_unit_test(a_bot_hunts_down_an_enemy_that_it_cannot_see),
        cmocka_unit_test(a_hurt_bot_that_cannot_reach_a_potion_still_hunts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
