/* What each question of <rocketmancer/actions.h> answers. */
#include <string.h>

#include "bout.h"

static int count_found(struct bout *bout, rkt_query query) {
    rkt_id found[16];
    query.from = wizard(bout, 0);
    return rkt_find(bout->world, &query, found, COUNT_OF(found));
}

BOUT_TEST(a_search_gives_the_nearest_first_and_no_more_than_fit, "D....1.0..D.....D") {
    const rkt_query query = {.from = wizard(bout, 0)};
    const rkt_id expected[] = {wizard(bout, 1), dummy(bout, 1), dummy(bout, 0), 0};
    rkt_id found[4] = {0};
    assert_int_equal(rkt_find(bout->world, &query, found, 3), 3);
    assert_memory_equal(found, expected, sizeof found);
    assert_int_equal(rkt_find(bout->world, &query, NULL, 0), 0);
    assert_int_equal(rkt_nearest(bout->world, &query), wizard(bout, 1));
}

BOUT_TEST(a_search_finds_only_enemies_in_sight_unless_it_asks_for_more, "D#.0.C..1") {
    launch(bout, 0, bout->rocket, tile(2, 0), WEST);
    assert_int_equal(count_found(bout, (rkt_query){0}), 1);
    assert_int_equal(count_found(bout, (rkt_query){.radius = 79}), 0);
    assert_int_equal(count_found(bout, (rkt_query){.radius = 9, .position = tile(8, 0)}), 1);
    assert_int_equal(count_found(bout, (rkt_query){.through_walls = true}), 2);
    assert_int_equal(count_found(bout, (rkt_query){.layers = RKT_LAYER_BIT(RKT_PROP)}), 1);
    const unsigned shots = RKT_LAYER_BIT(RKT_SHOT);
    assert_int_equal(count_found(bout, (rkt_query){.layers = shots}), 0);
    assert_int_equal(count_found(bout, (rkt_query){.layers = shots, .friends_too = true}), 1);
    rkt_kill(bout->world, wizard(bout, 1), 0, 0);
    assert_int_equal(count_found(bout, (rkt_query){0}), 0);
}

/* The plain way: measure everybody, and take the nearest that is left. */
static void assert_search_is_exact(rkt_world *world, const rkt_query *query) {
    enum {
        MOST = 256
    };
    rkt_id all[MOST];
    rkt_id found[MOST];
    const int total = rkt_find_all(world, query->layers, all, MOST);
    const int count = rkt_find(world, query, found, MOST);
    for (int place = 0; place <= count; place++) {
        rkt_id *nearest = NULL;
        float least = INFINITY;
        for (int i = 0; i < total; i++) {
            const float distance = rkt_distance(query->position, rkt_position(world, all[i]));
            if (all[i] && distance <= query->radius && distance < least) {
                least = distance;
                nearest = &all[i];
            }
        }
        assert_int_equal(nearest ? *nearest : 0, place < count ? found[place] : 0);
        if (nearest) {
            *nearest = 0;
        }
    }
}

/* Spots are on a lattice, so that many are equally far or on the very rim. Some are outside. */
static rkt_vec lattice_spot(rkt_world *world) {
    const float x = floorf(40 * rkt_random(world));
    const float y = floorf(40 * rkt_random(world));
    return rkt_xy(8 * x - 60, 8 * y - 60);
}

BOUT_TEST(a_search_is_exact_whatever_has_just_moved_spawned_or_gone, "0...........\n............") {
    rkt_world *world = bout->world;
    rkt_add_kind(game_mod(bout->game), &(rkt_kind_def){.name = "post", .layer = RKT_MONSTER});
    rkt_add_kind(game_mod(bout->game), &(rkt_kind_def){.name = "peg", .layer = RKT_PICKUP});
    rkt_id placed[64] = {0};
    for (int round = 0; round < 600; round++) {
        const size_t slot = (size_t)(rkt_random(world) * 1000) % COUNT_OF(placed);
        const rkt_vec spot = lattice_spot(world);
        if (!rkt_alive(world, placed[slot])) {
            placed[slot] = set_down(bout, slot % 4 ? "post" : "peg", spot);
        } else if (round % 3) {
            rkt_teleport(world, placed[slot], spot);
        } else {
            rkt_remove(world, placed[slot]);
        }
        play(bout, round % 7 == 0);
        const unsigned shots = round % 5 ? 0 : RKT_LAYER_BIT(RKT_SHOT);
        assert_search_is_exact(world, &(rkt_query){.position = lattice_spot(world),
                                                   .radius = 8 * (float)(1 + round % 30),
                                                   .layers = RKT_LAYER_BIT(RKT_MONSTER) |
                                                             RKT_LAYER_BIT(RKT_PICKUP) | shots,
                                                   .through_walls = true});
    }
}

BOUT_TEST(a_ray_stops_at_the_first_enemy_or_wall_or_at_its_length, "D#.0..1.D") {
    rkt_query query = {.from = wizard(bout, 0)};
    rkt_ray ray = rkt_raycast(bout->world, &query, EAST);
    assert_true(ray.id == wizard(bout, 1) && !ray.wall && ray.normal.x == -1);
    assert_float_equal(ray.point.x, tile(6, 0).x - WIZARD_SIZE / 2, 0.1F);

    ray = rkt_raycast(bout->world, &query, WEST);
    assert_true(!ray.id && ray.wall && ray.normal.x == 1 && ray.point.x > 32);

    query.through_walls = true;
    assert_int_equal(rkt_raycast(bout->world, &query, WEST).id, dummy(bout, 0));

    query.radius = 20;
    ray = rkt_raycast(bout->world, &query, EAST);
    assert_true(!ray.id && !ray.wall);
    assert_float_equal(ray.point.x, tile(3, 0).x + 20, 0.01F);
}

BOUT_TEST(a_ray_finds_a_wall_even_when_there_is_nobody_left, "0....") {
    slay(bout, 0, 0);
    assert_true(rkt_raycast(bout->world, &(rkt_query){.position = tile(1, 0)}, EAST).wall);
}

BOUT_TEST(a_child_knows_its_kind_its_weapon_and_its_enemies, "0.....1.D.C", .weapon = "cluster") {
    rkt_world *world = bout->world;
    const rkt_id bomb = launch(bout, 0, kind_called(bout, "cluster"), tile(2, 0), EAST);
    const rkt_id bomblet =
        rkt_spawn_child(world, &(rkt_child_def){.parent = bomb, .kind = "bomblet"});
    assert_string_equal(rkt_kind_name(world, bomblet), "bomblet");
    assert_string_equal(rkt_weapon_name(world, bomblet), "cluster");
    assert_int_equal(rkt_layer_of(world, dummy(bout, 0)), RKT_MONSTER);
    assert_int_equal(rkt_owner(world, wizard(bout, 1)), wizard(bout, 1));
    assert_true(rkt_is_enemy(world, bomblet, wizard(bout, 1)));
    assert_true(rkt_is_enemy(world, bomblet, dummy(bout, 0)));
    assert_false(rkt_is_enemy(world, bomblet, wizard(bout, 0)));
    assert_false(rkt_is_enemy(world, bomblet, first_alive(bout, "crate")));
}

static void note_level(rkt_world *world, rkt_id shot, void *level) {
    *(int *)level = rkt_level(world, shot);
}

BOUT_TEST(a_shot_keeps_the_level_that_its_rune_had_when_it_was_fired, "0.........") {
    int level = 0;
    rkt_on_tick(rkt_add_rune(game_mod(bout->game), &(rkt_rune_def){.name = "charm"}), note_level,
                &level);
    give_rune(bout, "charm", 2);
    fire(bout, 0, EAST);
    give_rune(bout, "charm", 1);
    play(bout, 5);
    assert_int_equal(level, 2);
}

static void scribble(rkt_world *world, rkt_id id, void *calls) {
    static const char BLANK[RKT_STATE_BYTES] = {0};
    void *bytes = rkt_state(world, id);
    assert_memory_equal(bytes, BLANK, sizeof BLANK);
    assert_int_equal((uintptr_t)bytes % _Alignof(max_align_t), 0);
    memset(bytes, 0xFF, RKT_STATE_BYTES);
    assert_ptr_equal(rkt_state(world, id), bytes);
    ++*(int *)calls;
}

BOUT_TEST(each_mod_has_state_of_its_own_on_each_entity_and_it_starts_blank, "0.......") {
    int calls = 0;
    rkt_on_spawn(bout->rocket, scribble, &calls);
    rkt_on_spawn(rkt_add_rune(game_mod(bout->game), &(rkt_rune_def){.name = "charm"}), scribble,
                 &calls);
    give_rune(bout, "charm", 1);
    hold(bout, 0, (struct command){.fire = true}, 5 * TICKS_PER_SECOND);
    assert_int_equal(calls, 2 * bout->cues[CUE_FIRE]);
}

BOUT_TEST(every_question_about_a_stale_id_answers_zero, "0..1", .arsenal = true) {
    rkt_world *world = bout->world;
    const rkt_id ids[] = {wizard(bout, 1), UINT64_MAX};
    slay(bout, 0, 1);
    play(bout, 3 * TICKS_PER_SECOND);
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        const rkt_id stale = ids[i];
        const rkt_query query = {.from = stale, .through_walls = true};
        assert_false(rkt_nearest(world, &query) || rkt_raycast(world, &query, EAST).id);
        assert_false(rkt_owner(world, stale) || rkt_layer_of(world, stale));
        assert_false(rkt_is_enemy(world, stale, wizard(bout, 0)));
        assert_false(rkt_is_enemy(world, wizard(bout, 0), stale));
        assert_false(rkt_has_status(world, stale, "burning") || rkt_level(world, stale));
        assert_true(rkt_health(world, stale) == 0 && rkt_age(world, stale) == 0);
        assert_false(*rkt_kind_name(world, stale) || *rkt_weapon_name(world, stale));
        assert_false(rkt_after(world, stale, 1, note_level, NULL));
        *(int *)rkt_state(world, stale) = 7;
        assert_int_equal(*(int *)rkt_state(world, stale), 0);
    }
    assert_int_equal(rkt_world_stats(world).refusals, 0);
}

/* ---- Those that lie still; see actor_lists.h ---- */

#define STORE "0.........\n..C..C..C.\n.........."

static void assert_awake(struct bout *bout, int besides_the_wizard) {
    assert_int_equal(bout->game->lists.awake.count, 1 + besides_the_wizard);
}

BOUT_TEST(a_crate_sleeps_until_it_is_moved_and_is_found_all_the_same, STORE) {
    const rkt_id crate = first_alive(bout, "crate");
    play(bout, 1);
    assert_awake(bout, 0);
    const rkt_query props = {.position = tile(2, 0), .layers = RKT_LAYER_BIT(RKT_PROP)};
    assert_int_equal(rkt_nearest(bout->world, &props), crate);
    rkt_set_velocity(bout->world, crate, rkt_xy(TICKS_PER_SECOND, 0));
    play(bout, 4);
    assert_awake(bout, 1);
    assert_float_equal(rkt_position(bout->world, crate).x, tile(2, 1).x + 4, 0.01);
    rkt_set_velocity(bout->world, crate, rkt_xy(0, 0));
    play(bout, 1);
    assert_awake(bout, 0);
}

BOUT_TEST(a_sleeper_dies_in_the_very_tick_that_its_life_ends, STORE) {
    const rkt_id crate = first_alive(bout, "crate");
    play(bout, 1);
    rkt_set_lifetime(bout->world, crate, 2);
    play(bout, 2 * TICKS_PER_SECOND);
    assert_awake(bout, 0);
    assert_int_equal(count_alive(bout, "crate"), 3);
    play(bout, 1);
    assert_int_equal(count_alive(bout, "crate"), 2);
    assert_int_equal(bout->game->lists.by_layer[RKT_PROP].count, 2);
}

struct pusher {
    rkt_id oldest;
    int ticks;
};

static void push_the_oldest(rkt_world *world, rkt_id id, void *user) {
    (void)id;
    struct pusher *pusher = user;
    pusher->ticks++;
    rkt_set_velocity(world, pusher->oldest, rkt_xy(1, 0));
}

BOUT_TEST(a_tick_callback_wakes_its_kind_and_runs_once_even_if_it_wakes_an_elder, STORE) {
    struct pusher pusher = {first_alive(bout, "crate"), 0};
    set_down(bout, "barrel", tile(8, 2));
    play(bout, 2);
    rkt_on_tick(kind_called(bout, "barrel"), push_the_oldest, &pusher);
    play(bout, 1);
    assert_int_equal(pusher.ticks, 1);
    assert_awake(bout, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_search_gives_the_nearest_first_and_no_more_than_fit),
        cmocka_unit_test(a_search_finds_only_enemies_in_sight_unless_it_asks_for_more),
        cmocka_unit_test(a_search_is_exact_whatever_has_just_moved_spawned_or_gone),
        cmocka_unit_test(a_ray_stops_at_the_first_enemy_or_wall_or_at_its_length),
        cmocka_unit_test(a_ray_finds_a_wall_even_when_there_is_nobody_left),
        cmocka_unit_test(a_child_knows_its_kind_its_weapon_and_its_enemies),
        cmocka_unit_test(a_shot_keeps_the_level_that_its_rune_had_when_it_was_fired),
        cmocka_unit_test(each_mod_has_state_of_its_own_on_each_entity_and_it_starts_blank),
        cmocka_unit_test(every_question_about_a_stale_id_answers_zero),
        cmocka_unit_test(a_crate_sleeps_until_it_is_moved_and_is_found_all_the_same),
        cmocka_unit_test(a_sleeper_dies_in_the_very_tick_that_its_life_ends),
        cmocka_unit_test(a_tick_callback_wakes_its_kind_and_runs_once_even_if_it_wakes_an_elder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
