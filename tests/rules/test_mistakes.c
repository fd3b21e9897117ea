/* A mod's mistake is reported with the mod, the file, the line and the nearest right name. */
#include <stdio.h>

#include "bout.h"

/* After the engine's headers, so that calls from here are located as a C mod's are. */
#include <rocketmancer/mod_glue.h>

/* Notes the line of a call, so each has to fit on one. */
#define MISTAKE(call) (mistaken_line = __LINE__, (void)(call))
static int mistaken_line;

static void assert_report(const char *report, const char *cause) {
    struct problem place;
    problem_set(&place, "mod clumsy: %s:%d: ", __FILE__, mistaken_line);
    assert_contains(report, place.text);
    assert_contains(report, cause);
}

static void assert_fails_to_load(struct bout *bout, const struct mod_host *host,
                                 void (*init)(rkt_mod *mod), struct problem *problem) {
    rkt_mod *mod = game_open_mod(bout->game, "clumsy", host, NULL);
    assert_false(game_run_mod(mod, init, problem));
    game_close_mod(mod);
    assert_int_equal(bout->cues[CUE_NOTICE], 0); /* it is for the loader to say */
}

static void assert_load_reports(struct bout *bout, void (*init)(rkt_mod *mod), const char *cause) {
    struct problem problem;
    assert_fails_to_load(bout, NULL, init, &problem);
    assert_report(problem.text, cause);
}

static void ignore_contact(const rkt_contact *contact, void *unused) {
    (void)contact;
    (void)unused;
}

static void misspell_event(rkt_mod *mod) {
    MISTAKE(rkt_listen(mod, "shot-wizzard", RKT_BEGIN, ignore_contact, NULL));
}

static void misspell_kind(rkt_mod *mod) {
    MISTAKE(rkt_on_touch(rkt_find_kind(mod, "barel"), RKT_BEGIN, ignore_contact, NULL));
}

static void take_a_name(rkt_mod *mod) {
    rkt_add_weapon(mod, &(rkt_weapon_def){.name = "rocket"});
    MISTAKE(rkt_add_rune(mod, &(rkt_rune_def){.name = "rocket"}));
    rkt_add_rune(mod, &(rkt_rune_def){.name = "A second mistake"});
}

static void repeat_a_name(rkt_mod *mod) {
    rkt_add_weapon(mod, &(rkt_weapon_def){.name = "twin"});
    MISTAKE(rkt_add_status(mod, &(rkt_status_def){.name = "twin"}));
}

static void define_too_big(rkt_mod *mod) {
    MISTAKE(rkt_add_kind(mod, &(rkt_kind_def){.name = "moon", .size = 9000}));
}

static void redefine_event(rkt_mod *mod) {
    MISTAKE(rkt_add_event(mod, "shot-wizard", RKT_SHOT, RKT_SHOT));
}

BOUT_TEST(the_first_mistake_while_loading_fails_the_mod, "0") {
    assert_load_reports(bout, misspell_event, "did you mean \"shot-wizard\"?");
    assert_load_reports(bout, misspell_kind, "did you mean \"barrel\"?");
    assert_load_reports(bout, take_a_name, "taken, by the mod clumsy");
    assert_load_reports(bout, repeat_a_name, "taken, by the mod clumsy");
    assert_load_reports(bout, define_too_big, "size must be from 0 to 512");
    assert_load_reports(bout, redefine_event, "shot-wizard");
}

static bool find_no_art(void *data, const char *name, struct art_entry *entry,
                        struct problem *problem) {
    (void)data;
    (void)entry;
    return problem_set(problem, "no %s.png", name);
}

static void locate_in_script(void *data, char *place, size_t size) {
    (void)data;
    snprintf(place, size, "mod.lua:7");
}

static void add_lost_sprite(rkt_mod *mod) {
    rkt_add_sprite(mod, "lost");
}

BOUT_TEST(a_host_says_which_art_is_missing_and_where_its_mod_has_got_to, "0") {
    struct problem problem;
    assert_fails_to_load(bout,
                         &(struct mod_host){.find_art = find_no_art, .locate = locate_in_script},
                         add_lost_sprite, &problem);
    assert_string_equal(problem.text, "mod clumsy: mod.lua:7: no lost.png");
}

static void add_clumsy(rkt_mod *mod) {
    rkt_add_weapon(mod, &(rkt_weapon_def){.name = "fumble", .damage = 10});
    rkt_add_status(mod, &(rkt_status_def){.name = "dizzy"});
    rkt_add_sprite(mod, "stars");
}

static void count_call(rkt_world *world, rkt_id id, void *calls) {
    (void)world;
    (void)id;
    ++*(int *)calls;
}

static void misspell_child(rkt_world *world, rkt_id id, void *calls) {
    count_call(world, id, calls);
    MISTAKE(rkt_spawn_child(world, &(rkt_child_def){.parent = id, .kind = "fumbel"}));
}

static void misspell_status(rkt_world *world, rkt_id id, void *calls) {
    count_call(world, id, calls);
    MISTAKE(rkt_apply_status(world, id, "dizy", 1, 0));
}

static void misspell_weapon(rkt_world *world, rkt_id id, void *calls) {
    count_call(world, id, calls);
    MISTAKE(rkt_fire(world, rkt_owner(world, id), "rockit", 1));
}

static void misspell_sprite(rkt_world *world, rkt_id id, void *calls) {
    count_call(world, id, calls);
    MISTAKE(rkt_effect(world, &(rkt_effect_def){.position = {9, 9}, .sprite = "star"}));
}

static void blast_without_radius(rkt_world *world, rkt_id id, void *calls) {
    count_call(world, id, calls);
    MISTAKE(rkt_blast(world, &(rkt_blast_def){.source = id}));
}

static void wait_backwards(rkt_world *world, rkt_id id, void *calls) {
    count_call(world, id, calls);
    MISTAKE(rkt_after(world, id, -1, count_call, calls));
}

static void assert_only_it_is_switched_off(rkt_entity_fn *faulty, const char *cause) {
    struct bout *bout = bout_open((struct bout_def){.map = "0....D"});
    int faulty_calls = 0;
    int sound_calls = 0;
    rkt_mod *mod = load_mod(bout, "clumsy", add_clumsy, NULL);
    rkt_on_spawn(kind_called(bout, "fumble"), faulty, &faulty_calls);
    rkt_on_spawn(kind_called(bout, "fumble"), count_call, &sound_calls);
    choose_weapon(bout, "fumble");
    for (int shots = 0; shots < 3; shots++) {
        fire(bout, 0, EAST);
        play(bout, 60);
    }
    assert_report(bout->last_notice.text, cause);
    assert_true(bout->cues[CUE_NOTICE] == 1 && game_mod_faults(mod) == 1);
    assert_true(faulty_calls == 1 && sound_calls == 3);
    assert_int_equal(bout->cues[CUE_EFFECT], 0);
    assert_int_equal(health_lost(bout, dummy(bout, 0)), 30);
    bout_close(bout);
}

TEST(a_mistake_in_play_switches_off_that_callback_and_no_other) {
    assert_only_it_is_switched_off(misspell_child, "did you mean \"fumble\"?");
    assert_only_it_is_switched_off(misspell_status, "did you mean \"dizzy\"?");
    assert_only_it_is_switched_off(misspell_weapon, "did you mean \"rocket\"?");
    assert_only_it_is_switched_off(misspell_sprite, "did you mean \"stars\"?");
    assert_only_it_is_switched_off(blast_without_radius, "radius");
    assert_only_it_is_switched_off(wait_backwards, "seconds");
}

static void repeat_and_misspell(rkt_world *world, rkt_id id, void *calls) {
    rkt_after(world, id, 0.1F, repeat_and_misspell, calls);
    misspell_status(world, id, calls);
    rkt_after(world, id, 0.2F, repeat_and_misspell, calls);
}

static void start_repeating(rkt_volley *volley, void *calls) {
    rkt_after(volley->world, volley->wizard, 0, repeat_and_misspell, calls);
}

BOUT_TEST(a_timer_that_makes_a_mistake_cannot_set_itself_again, "0....") {
    int calls = 0;
    load_mod(bout, "clumsy", add_clumsy, NULL);
    rkt_on_fire(kind_called(bout, "fumble"), start_repeating, &calls);
    choose_weapon(bout, "fumble");
    fire(bout, 0, EAST);
    play(bout, 60);
    assert_report(bout->last_notice.text, "dizzy");
    assert_int_equal(calls, 1);
}

static void misspell_one_thing(rkt_world *world, rkt_id id, void *unused) {
    (void)unused;
    rkt_has_status(world, id, "dizy");
}

static void misspell_another(rkt_world *world, rkt_id id, void *unused) {
    (void)unused;
    rkt_has_status(world, id, "fizzy");
}

static void set_faulty_timers(rkt_world *world, rkt_id id, void *unused) {
    rkt_after(world, id, 0, misspell_one_thing, unused);
    rkt_after(world, id, 0, misspell_another, unused);
}

BOUT_TEST(mistakes_in_the_timers_of_shot_after_shot_are_each_shown_once, "0....") {
    load_mod(bout, "clumsy", add_clumsy, NULL);
    rkt_on_spawn(kind_called(bout, "fumble"), set_faulty_timers, NULL);
    choose_weapon(bout, "fumble");
    hold(bout, 0, (struct command){.fire = true}, 5 * TICKS_PER_SECOND);
    assert_int_equal(bout->cues[CUE_NOTICE], 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_mistake_while_loading_fails_the_mod),
        cmocka_unit_test(a_host_says_which_art_is_missing_and_where_its_mod_has_got_to),
        cmocka_unit_test(a_mistake_in_play_switches_off_that_callback_and_no_other),
        cmocka_unit_test(a_timer_that_makes_a_mistake_cannot_set_itself_again),
        cmocka_unit_test(mistakes_in_the_timers_of_shot_after_shot_are_each_shown_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
