/* Callbacks that feed each other for ever meet a budget and its one warning, and play goes on. */
#include "bout.h"

static void add_greedy(rkt_mod *mod) {
    rkt_add_weapon(mod, &(rkt_weapon_def){.name = "greed", .speed = 100, .damage = 1});
}

static rkt_weapon *greedy_weapon(struct bout *bout) {
    load_mod(bout, "greedy", add_greedy, NULL);
    choose_weapon(bout, "greed");
    return kind_called(bout, "greed");
}

/* The map has player 0 at its west end, and a dummy in line with nothing in between. */
static void assert_warnings(struct bout *bout, int count, const char *budget, int ticks) {
    for (int shots = 0; shots < 2; shots++) {
        fire(bout, 0, EAST);
        play(bout, ticks);
    }
    assert_int_equal(bout->cues[CUE_NOTICE], count);
    assert_true(bout->last_cue[CUE_NOTICE].is_error);
    assert_contains(bout->last_notice.text, "mod greedy: ");
    assert_contains(bout->last_notice.text, budget);

    const int before = health_lost(bout, dummy(bout, 0));
    launch(bout, 0, bout->rocket, tile(3, 0), EAST);
    play_until(bout, CUE_BLAST, 30);
    assert_true(health_lost(bout, dummy(bout, 0)) > before);
}

static void assert_one_warning(struct bout *bout, const char *budget, int ticks) {
    assert_warnings(bout, 1, budget, ticks);
}

#define RANGE "0...D"

static void beget(rkt_world *world, rkt_id shot, void *children) {
    for (int i = 0; i < *(const int *)children; i++) {
        rkt_spawn_child(world, &(rkt_child_def){.parent = shot, .angle = SOUTH});
    }
}

static void beget_on_death(const rkt_death *death, void *children) {
    beget(death->world, death->id, children);
}

BOUT_TEST(a_shot_that_is_reborn_whenever_it_dies_runs_out_of_generations, RANGE) {
    rkt_on_die(greedy_weapon(bout), beget_on_death, &(int){1});
    assert_one_warning(bout, "generations", 120);
    assert_int_equal(count_alive(bout, "greed"), 0);
}

BOUT_TEST(a_split_that_splits_as_it_spawns_is_cut_short, RANGE) {
    rkt_on_spawn(greedy_weapon(bout), beget, &(int){2});
    fire(bout, 0, EAST);
    assert_in_range(count_alive(bout, "greed"), 100, MAX_ENTITIES_PER_MOD);
    assert_warnings(bout, 2, "budget", 40); /* of generations, and of entities */
}

BOUT_TEST(a_split_that_splits_in_every_tick_meets_the_budget_of_entities, RANGE) {
    rkt_on_tick(greedy_weapon(bout), beget, &(int){9});
    fire(bout, 0, EAST);
    play(bout, 4);
    assert_int_equal(count_alive(bout, "greed"), MAX_ENTITIES_PER_MOD);
    assert_one_warning(bout, "entities at once", 5);
}

static void fire_a_hail(rkt_volley *volley, void *unused) {
    (void)unused;
    volley->count = 64;
}

static void hang_for_ever(rkt_world *world, rkt_id shot, void *unused) {
    (void)unused;
    rkt_set_velocity(world, shot, rkt_xy(0, 0));
    rkt_set_lifetime(world, shot, 0);
}

BOUT_TEST(a_weapon_whose_shots_never_die_cannot_fill_the_world, RANGE) {
    rkt_weapon *weapon = greedy_weapon(bout);
    rkt_on_fire(weapon, fire_a_hail, NULL);
    rkt_on_spawn(weapon, hang_for_ever, NULL);
    weapon->cooldown_ticks = 1;
    hold(bout, 0, (struct command){.fire = true}, 40);
    assert_int_equal(count_alive(bout, "greed"), MAX_ENTITIES_PER_MOD);
    assert_one_warning(bout, "entities at once", 1);
}

static void hurt_again(const rkt_harm *harm, void *times) {
    for (int i = 0; i < *(const int *)times; i++) {
        rkt_damage(harm->world,
                   &(rkt_damage_def){.source = harm->source, .target = harm->target, .amount = 1});
    }
}

BOUT_TEST(damage_inside_damaged_stops_at_the_deepest_nesting, RANGE) {
    rkt_on_damaged(greedy_weapon(bout), hurt_again, &(int){1});
    fire(bout, 0, EAST);
    play(bout, 60);
    assert_int_equal(health_lost(bout, dummy(bout, 0)), 1 + MAX_NESTING);
    assert_one_warning(bout, "callbacks within callbacks", 60);
}

BOUT_TEST(damage_that_fans_out_inside_damaged_still_ends, RANGE) {
    rkt_on_damaged(greedy_weapon(bout), hurt_again, &(int){8});
    assert_warnings(bout, 2, "budget", 60); /* of nesting, and of actions */
}

static void fire_again(rkt_volley *volley, void *unused) {
    (void)unused;
    rkt_fire(volley->world, volley->wizard, volley->weapon, 1);
}

BOUT_TEST(firing_inside_fire_stops_at_the_deepest_nesting, RANGE) {
    rkt_on_fire(greedy_weapon(bout), fire_again, NULL);
    assert_one_warning(bout, "callbacks within callbacks", 60);
}

static void search_on_and_on(rkt_world *world, rkt_id shot, void *answers) {
    for (int i = 0; i < MAX_ACTIONS_PER_TICK + 10; i++) {
        *(int *)answers +=
            rkt_nearest(world, &(rkt_query){.from = shot, .through_walls = true}) != 0;
    }
}

BOUT_TEST(a_mod_has_only_so_many_actions_in_a_tick_and_as_many_again_in_the_next, RANGE) {
    int answers = 0;
    rkt_on_spawn(greedy_weapon(bout), search_on_and_on, &answers);
    assert_one_warning(bout, "actions in a tick", 60);
    assert_int_equal(answers, 2 * MAX_ACTIONS_PER_TICK);
}

static void add_motes(rkt_mod *mod) {
    rkt_add_kind(mod, &(rkt_kind_def){.name = "mote", .lifetime = 0.1F});
}

struct searches {
    int whole, empty;
};

static void search_a_crowd(rkt_world *world, rkt_id shot, void *user) {
    enum {
        CROWD = 200,
        SEARCHES = 1000
    };
    struct searches *searches = user;
    rkt_id found[CROWD];
    for (int i = 0; i < CROWD; i++) {
        rkt_spawn_child(world, &(rkt_child_def){.parent = shot, .kind = "mote", .angle = SOUTH});
    }
    const rkt_query query = {.from = shot, .layers = RKT_LAYER_BIT(RKT_SHOT), .friends_too = true};
    for (int i = 0; i < SEARCHES; i++) {
        const int count = rkt_find(world, &query, found, CROWD);
        searches->whole += count == CROWD;
        searches->empty += count == 0;
    }
    assert_int_equal((searches->whole + searches->empty) % SEARCHES, 0);
    assert_int_equal(rkt_find_all(world, query.layers, found, CROWD), 0);
}

BOUT_TEST(searches_of_a_crowd_are_answered_whole_until_their_budget_is_spent, RANGE) {
    struct searches searches = {0};
    load_mod(bout, "motes", add_motes, NULL);
    rkt_on_spawn(greedy_weapon(bout), search_a_crowd, &searches);
    assert_one_warning(bout, "steps of searching", 60);
    assert_in_range(searches.whole, 400, 600); /* in two ticks, at about 40 steps for each found */
    assert_int_equal(searches.whole + searches.empty, 2000);
}

static void set_two_timers(rkt_world *world, rkt_id id, void *calls) {
    ++*(int *)calls;
    rkt_after(world, rkt_owner(world, id), 0, set_two_timers, calls);
    rkt_after(world, rkt_owner(world, id), 0, set_two_timers, calls);
}

BOUT_TEST(timers_that_double_meet_the_budget_of_timers, RANGE) {
    int calls = 0;
    rkt_on_spawn(greedy_weapon(bout), set_two_timers, &calls);
    assert_one_warning(bout, "timers", 20);
    calls = 0;
    play(bout, 1);
    assert_in_range(calls, 1, MAX_TIMERS_PER_MOD);
}

static void die_at_once(rkt_world *world, rkt_id shot, void *unused) {
    (void)unused;
    rkt_kill(world, shot, 0, 0);
}

static void fire_on_death(const rkt_death *death, void *unused) {
    (void)unused;
    rkt_fire(death->world, rkt_owner(death->world, death->id), "greed", 1);
}

BOUT_TEST(deaths_that_cause_deaths_do_not_keep_a_tick_from_ending, RANGE) {
    rkt_weapon *weapon = greedy_weapon(bout);
    rkt_on_spawn(weapon, die_at_once, NULL);
    rkt_on_die(weapon, fire_on_death, NULL);
    assert_one_warning(bout, "entities at once", 40);
}

static void chatter(rkt_world *world, rkt_id shot, void *unused) {
    (void)shot;
    (void)unused;
    for (int i = 0; i < 1000; i++) {
        rkt_print(world, "hello");
    }
}

BOUT_TEST(what_a_mod_prints_has_its_name_on_it_and_cannot_flood_the_screen, RANGE) {
    rkt_on_spawn(greedy_weapon(bout), chatter, NULL);
    fire(bout, 0, EAST);
    assert_int_equal(bout->cues[CUE_NOTICE], 16 + 1);
    assert_contains(bout->last_notice.text, "only 16 printed lines");
    play(bout, 1);
    const struct caller outer = game_act_as(bout->game, kind_called(bout, "greed"));
    rkt_print(bout->world, "hello");
    game_resume(bout->game, outer);
    assert_false(bout->last_cue[CUE_NOTICE].is_error);
    assert_string_equal(bout->last_notice.text, "greedy: hello");
}

BOUT_TEST(the_oldest_mines_give_way_and_every_one_that_trips_goes_off, "0.......1",
          .weapon = "mine") {
    rkt_kind *mine = kind_called(bout, "mine");
    const struct caller outer = game_act_as(bout->game, mine);
    const rkt_child_def armed = {
        .parent = wizard(bout, 0), .kind = "armed-mine", .position = tile(3, 0)};
    const rkt_id oldest = rkt_spawn_child(bout->world, &armed);
    for (int i = 1; i < MAX_ENTITIES_PER_MOD; i++) {
        rkt_spawn_child(bout->world, &(rkt_child_def){.parent = wizard(bout, 0),
                                                      .kind = "armed-mine",
                                                      .position = rkt_xy(9, 9 + 40 * (float)i)});
    }
    const rkt_id newest = rkt_spawn_child(bout->world, &armed);
    game_resume(bout->game, outer);
    assert_false(rkt_alive(bout->world, oldest));
    rkt_teleport(bout->world, wizard(bout, 1), tile(3, 0));
    game_step(bout->game);
    assert_false(rkt_alive(bout->world, newest));
    assert_int_equal(bout->cues[CUE_BLAST], 1);
    assert_int_equal(bout->cues[CUE_NOTICE], 0);
}

BOUT_TEST(a_full_world_is_told_of_at_the_time_and_once, RANGE, .rules.max_entities = 3) {
    for (int i = 0; i < 3; i++) {
        rkt_fire(bout->world, wizard(bout, 0), "rocket", 1);
        assert_int_equal(bout->cues[CUE_NOTICE], i > 0);
    }
    assert_contains(bout->last_notice.text, "no room for another entity");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shot_that_is_reborn_whenever_it_dies_runs_out_of_generations),
        cmocka_unit_test(a_split_that_splits_as_it_spawns_is_cut_short),
        cmocka_unit_test(a_split_that_splits_in_every_tick_meets_the_budget_of_entities),
        cmocka_unit_test(a_weapon_whose_shots_never_die_cannot_fill_the_world),
        cmocka_unit_test(damage_inside_damaged_stops_at_the_deepest_nesting),
        cmocka_unit_test(damage_that_fans_out_inside_damaged_still_ends),
        cmocka_unit_test(firing_inside_fire_stops_at_the_deepest_nesting),
        cmocka_unit_test(a_mod_has_only_so_many_actions_in_a_tick_and_as_many_again_in_the_next),
        cmocka_unit_test(searches_of_a_crowd_are_answered_whole_until_their_budget_is_spent),
        cmocka_unit_test(timers_that_double_meet_the_budget_of_timers),
        cmocka_unit_test(deaths_that_cause_deaths_do_not_keep_a_tick_from_ending),
        cmocka_unit_test(what_a_mod_prints_has_its_name_on_it_and_cannot_flood_the_screen),
        cmocka_unit_test(the_oldest_mines_give_way_and_every_one_that_trips_goes_off),
        cmocka_unit_test(a_full_world_is_told_of_at_the_time_and_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
