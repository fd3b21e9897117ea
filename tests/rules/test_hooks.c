/* When each callback of <rocketmancer/hooks.h> runs, in what order, and what it may change. */
#include "bout.h"

/* The callbacks below write their `user` text here. */
static struct problem diary;

static void note(const char *word) {
    problem_append(&diary, "%s ", word);
}

static void assert_diary(const char *expected) {
    const struct problem written = diary;
    diary = problem_of("");
    assert_string_equal(written.text, expected);
}

static void *word(const char *text) {
    return (void *)(uintptr_t)text; /* NOLINT(performance-no-int-to-ptr): it is only ever read */
}

static void note_volley(rkt_volley *volley, void *user) {
    (void)volley;
    note(user);
}

static void note_entity(rkt_world *world, rkt_id id, void *user) {
    assert_true(rkt_alive(world, id));
    note(user);
}

static void note_contact(const rkt_contact *contact, void *user) {
    (void)contact;
    note(user);
}

static void note_hit(rkt_hit *hit, void *user) {
    (void)hit;
    note(user);
}

static void note_wall(rkt_wall *wall, void *user) {
    (void)wall;
    note(user);
}

static void note_death(const rkt_death *death, void *user) {
    (void)death;
    note(user);
}

static void double_harm(rkt_harm *harm, void *user) {
    harm->amount *= 2;
    note(user);
}

static void note_harm(const rkt_harm *harm, void *user) {
    assert_true(rkt_alive(harm->world, harm->target));
    problem_append(&diary, "%s=%.0f ", (const char *)user, (double)harm->amount);
}

static rkt_kind *wear_rune(struct bout *bout) {
    rkt_kind *rune = rkt_add_rune(game_mod(bout->game), &(rkt_rune_def){.name = "charm"});
    give_rune(bout, "charm", 1);
    return rune;
}

BOUT_TEST(the_callbacks_of_a_shot_run_in_the_order_of_its_life, "0.D") {
    rkt_weapon *dart = add_dart(bout, 900);
    rkt_on_die(dart, note_death, word("die"));
    rkt_on_touch(dart, RKT_END, note_contact, word("end"));
    rkt_on_damaged(dart, note_harm, word("damaged"));
    rkt_on_modify_damage(dart, double_harm, word("modify"));
    rkt_on_hit(dart, note_hit, word("hit"));
    rkt_on_touch(dart, RKT_BEGIN, note_contact, word("begin"));
    rkt_on_tick(dart, note_entity, word("tick"));
    rkt_on_spawn(dart, note_entity, word("spawn"));
    rkt_on_fire(dart, note_volley, word("fire"));
    choose_weapon(bout, "dart");
    fire(bout, 0, EAST);
    assert_diary("fire spawn ");
    play(bout, 30);
    assert_diary("tick tick begin hit modify damaged=20 die end ");
}

BOUT_TEST(a_kinds_callbacks_run_before_its_runes_and_those_before_its_statuses, "0....") {
    rkt_kind *status = rkt_add_status(game_mod(bout->game), &(rkt_status_def){.name = "hex"});
    rkt_on_wall(status, note_wall, word("status"));
    rkt_on_wall(wear_rune(bout), note_wall, word("rune"));
    rkt_on_wall(bout->rocket, note_wall, word("first"));
    rkt_on_wall(bout->rocket, note_wall, word("second"));
    rkt_apply_status(bout->world, launch(bout, 0, bout->rocket, tile(1, 0), EAST), "hex", 9, 0);
    play(bout, 60);
    assert_diary("first second rune status ");
}

BOUT_TEST(all_modifiers_run_before_any_observer_and_those_before_the_death, "0..1") {
    rkt_kind *kinds[] = {add_dart(bout, 600), wear_rune(bout), kind_called(bout, "wizard")};
    const char *names[] = {"dart", "rune", "wizard"};
    for (int i = 2; i >= 0; i--) {
        rkt_on_damaged(kinds[i], note_harm, word(names[i]));
        rkt_on_modify_damage(kinds[i], double_harm, word(names[i]));
    }
    rkt_on_die(kinds[2], note_death, word("die"));
    set_health(bout, 1, 80);
    launch(bout, 0, kinds[0], tile(1, 0), EAST);
    play(bout, 10);
    assert_diary("dart rune wizard dart=80 rune=80 wizard=80 die ");
}

static void absorb(rkt_harm *harm, void *unused) {
    (void)unused;
    harm->amount = 0;
}

BOUT_TEST(damage_that_a_status_absorbs_is_never_observed, "0..1") {
    rkt_kind *armour = rkt_add_status(game_mod(bout->game), &(rkt_status_def){.name = "armour"});
    rkt_on_modify_damage(armour, absorb, NULL);
    rkt_on_damaged(armour, note_harm, word("damaged"));
    rkt_apply_status(bout->world, wizard(bout, 1), "armour", 5, 0);
    fire(bout, 0, EAST);
    play(bout, 30);
    assert_int_equal(health(bout, 1), 100);
    assert_diary("");
}

static void fan_out(rkt_volley *volley, void *count) {
    volley->count = *(const int *)count;
    volley->angle += RKT_PI / 2;
    volley->spread = RKT_PI;
    volley->power *= 3;
}

BOUT_TEST(a_volley_can_be_turned_fanned_strengthened_or_withheld, "D.0.D\n"
                                                                  ".....\n"
                                                                  "..D..") {
    int count = 3;
    rkt_on_fire(add_dart(bout, 300), fan_out, &count);
    choose_weapon(bout, "dart");
    fire(bout, 0, EAST);
    play(bout, 60);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(health_lost(bout, dummy(bout, i)), 30);
    }
    count = -1;
    fire(bout, 0, EAST);
    assert_int_equal(count_alive(bout, "dart"), 0);
    play(bout, 60);
    count = 1000000;
    fire(bout, 0, EAST);
    assert_int_equal(count_alive(bout, "dart"), 64);
}

static void yank(rkt_hit *hit, void *unused) {
    (void)unused;
    hit->knockback = 200;
    hit->direction = rkt_scale(hit->direction, -1);
}

BOUT_TEST(a_hit_can_pull_instead_of_pushing, "0......1...") {
    rkt_weapon *dart = add_dart(bout, 600);
    rkt_on_hit(dart, yank, NULL);
    launch(bout, 0, dart, tile(1, 0), EAST);
    play(bout, 30);
    assert_true(position(bout, 1).x < tile(6, 0).x);
}

static void stick(rkt_wall *wall, void *unused) {
    (void)unused;
    assert_true(wall->normal.x == -1 && rkt_velocity(wall->world, wall->id).x > 0);
    wall->spent = false;
    note("wall");
}

BOUT_TEST(a_shot_that_a_wall_does_not_spend_stays_against_it, "0...") {
    rkt_weapon *dart = add_dart(bout, 300);
    rkt_on_wall(dart, stick, NULL);
    const rkt_id shot = launch(bout, 0, dart, tile(1, 0), EAST);
    play(bout, 60);
    assert_float_equal(rkt_position(bout->world, shot).x, 62, 0.1F);
    assert_diary("wall ");
}

BOUT_TEST(whatever_its_layer_a_moving_thing_hears_of_a_wall_once, "0...\n"
                                                                  "....") {
    const rkt_kind_def defs[] = {{.name = "bat", .layer = RKT_MONSTER},
                                 {.name = "cart", .layer = RKT_PROP},
                                 {.name = "cloud", .layer = RKT_HAZARD},
                                 {.name = "coin", .layer = RKT_PICKUP}};
    for (size_t i = 0; i < COUNT_OF(defs); i++) {
        rkt_on_wall(rkt_add_kind(game_mod(bout->game), &defs[i]), note_wall, word("wall"));
        const rkt_id id = rkt_spawn_child(bout->world, &(rkt_child_def){.parent = wizard(bout, 0),
                                                                        .kind = defs[i].name,
                                                                        .position = tile(1, 1),
                                                                        .speed = 200});
        play(bout, 60);
        assert_diary("wall ");
        assert_true(rkt_alive(bout->world, id));
    }
}

static void note_sides(const rkt_contact *contact, void *user) {
    problem_append(&diary, "%s:%s>%s ", (const char *)user,
                   rkt_kind_name(contact->world, contact->a),
                   rkt_kind_name(contact->world, contact->b));
}

BOUT_TEST(each_party_to_a_touch_is_told_from_its_own_side, "0..D") {
    rkt_on_touch(bout->rocket, RKT_BEGIN, note_sides, word("begin"));
    rkt_on_touch(kind_called(bout, "dummy"), RKT_BEGIN, note_sides, word("begin"));
    fire(bout, 0, EAST);
    play(bout, 30);
    assert_diary("begin:rocket>dummy begin:dummy>rocket begin:dummy>blast ");
}

BOUT_TEST(a_new_event_reaches_its_listeners_and_touch_callbacks_once, "0..+....") {
    rkt_mod *mod = game_mod(bout->game);
    rkt_weapon *dart = add_dart(bout, 300);
    assert_true(rkt_add_event(mod, "snipe", RKT_PICKUP, RKT_SHOT));
    assert_true(rkt_add_event(mod, "graze", RKT_SHOT, RKT_PICKUP));
    rkt_listen(mod, "snipe", RKT_BEGIN, note_sides, word("snipe"));
    rkt_listen(mod, "shot-wall", RKT_BEGIN, note_contact, word("wall"));
    rkt_on_touch(dart, RKT_STAY, note_contact, word("stay"));
    rkt_on_touch(dart, RKT_END, note_contact, word("end"));
    launch(bout, 0, dart, tile(1, 0), EAST);
    play(bout, 30);
    assert_diary("snipe:health>dart stay stay stay end wall ");
}

BOUT_TEST(a_timer_runs_once_when_it_is_due_and_never_for_the_dead, "0..1") {
    assert_true(rkt_after(bout->world, wizard(bout, 0), 0.5F, note_entity, word("late")));
    assert_true(rkt_after(bout->world, wizard(bout, 0), 0, note_entity, word("soon")));
    assert_true(rkt_after(bout->world, wizard(bout, 1), 0.5F, note_entity, word("never")));
    assert_diary("");
    slay(bout, 0, 1);
    play(bout, 28);
    assert_diary("soon ");
    play(bout, 1);
    assert_diary("late ");
    play(bout, 200);
    assert_diary("");
}

BOUT_TEST(an_injected_callback_runs_after_the_kinds_own_but_not_on_removal, "0.......") {
    rkt_on_die(bout->rocket, note_death, word("own"));
    rkt_inject_on_die(bout->world, launch(bout, 0, bout->rocket, tile(6, 0), EAST), note_death,
                      word("injected"));
    const rkt_id removed = launch(bout, 0, bout->rocket, tile(6, 0), EAST);
    rkt_inject_on_die(bout->world, removed, note_death, word("removed"));
    rkt_remove(bout->world, removed);
    play(bout, 30);
    assert_diary("own injected ");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_callbacks_of_a_shot_run_in_the_order_of_its_life),
        cmocka_unit_test(a_kinds_callbacks_run_before_its_runes_and_those_before_its_statuses),
        cmocka_unit_test(all_modifiers_run_before_any_observer_and_those_before_the_death),
        cmocka_unit_test(damage_that_a_status_absorbs_is_never_observed),
        cmocka_unit_test(a_volley_can_be_turned_fanned_strengthened_or_withheld),
        cmocka_unit_test(a_hit_can_pull_instead_of_pushing),
        cmocka_unit_test(a_shot_that_a_wall_does_not_spend_stays_against_it),
        cmocka_unit_test(whatever_its_layer_a_moving_thing_hears_of_a_wall_once),
        cmocka_unit_test(each_party_to_a_touch_is_told_from_its_own_side),
        cmocka_unit_test(a_new_event_reaches_its_listeners_and_touch_callbacks_once),
        cmocka_unit_test(a_timer_runs_once_when_it_is_due_and_never_for_the_dead),
        cmocka_unit_test(an_injected_callback_runs_after_the_kinds_own_but_not_on_removal),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
