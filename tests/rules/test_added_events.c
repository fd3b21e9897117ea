/* The collision events that mods add, as those mods come and go; see collisions.h. */
#include "bout.h"

/* A mod's init takes no pointer of ours, so each version counts its calls here. */
static int old_calls, new_calls, touches;

static void count_contact(const rkt_contact *contact, void *calls) {
    (void)contact;
    ++*(int *)calls;
}

static void add_graze(rkt_mod *mod, rkt_layer layer, int *calls) {
    rkt_add_event(mod, "graze", RKT_PROP, layer);
    rkt_listen(mod, "graze", RKT_STAY, count_contact, calls);
}

static void graze_props(rkt_mod *mod) {
    add_graze(mod, RKT_PROP, &old_calls);
}

static void graze_pickups(rkt_mod *mod) {
    add_graze(mod, RKT_PICKUP, &new_calls);
}

static void graze_pickups_and_fail(rkt_mod *mod) {
    graze_pickups(mod);
    rkt_find_kind(mod, "nothing");
}

static bool loads(struct bout *bout, void (*init)(rkt_mod *mod), rkt_mod *replaces) {
    struct problem problem;
    rkt_mod *mod = game_open_mod(bout->game, "grazer", NULL, replaces);
    const bool loaded = game_run_mod(mod, init, &problem);
    game_close_mod(mod);
    return loaded;
}

/* How many stays each version, and the crate's on_touch, hears in a tick. */
static void assert_stays(struct bout *bout, int by_old, int by_new) {
    play(bout, 2);
    old_calls = new_calls = touches = 0;
    play(bout, 1);
    assert_int_equal(old_calls, by_old);
    assert_int_equal(new_calls, by_new);
    assert_int_equal(touches, by_old + by_new > 0);
}

/* A barrel and a potion both lie on a crate, and the referee sees each contact end once. */
static void pile_up(struct bout *bout) {
    rkt_teleport(bout->world, first_alive(bout, "barrel"), rkt_add(tile(3, 0), rkt_xy(13, 0)));
    rkt_teleport(bout->world, first_alive(bout, "health"), rkt_sub(tile(3, 0), rkt_xy(13, 0)));
    rkt_on_touch(kind_called(bout, "crate"), RKT_STAY, count_contact, &touches);
}

BOUT_TEST(a_reload_can_change_the_layers_of_an_event_and_it_goes_with_its_mod, "0..C..B..+") {
    pile_up(bout);
    rkt_mod *mod = load_mod(bout, "grazer", graze_props, NULL);
    assert_stays(bout, 1, 0);
    assert_false(loads(bout, graze_pickups_and_fail, mod));
    assert_stays(bout, 1, 0);
    mod = load_mod(bout, "grazer", graze_pickups, mod);
    assert_stays(bout, 0, 1);
    mod = load_mod(bout, "grazer", graze_pickups, mod);
    assert_stays(bout, 0, 1);
    game_close_mod(mod);
    assert_stays(bout, 0, 0);
    for (int i = 0; i < REFEREE_BUCKETS; i++) {
        assert_int_equal(bout->referee.open[i].count, 0);
    }
    assert_false(rkt_on_begin(bout->world, "graze", count_contact, NULL));
}

BOUT_TEST(an_event_that_two_mods_add_stays_as_it_is_while_either_wants_it, "0..C..B..+") {
    pile_up(bout);
    rkt_mod *first = load_mod(bout, "grazer", graze_props, NULL);
    load_mod(bout, "browser", graze_props, NULL);
    assert_stays(bout, 2, 0);
    assert_false(loads(bout, graze_pickups, first));
    game_close_mod(first);
    assert_stays(bout, 1, 0);
}

static void brush_props(rkt_mod *mod) {
    rkt_add_event(mod, "brush", RKT_PROP, RKT_PROP);
}

static void assert_touches(const int counts[RKT_END + 1], int begins, int ends) {
    assert_int_equal(counts[RKT_BEGIN], begins);
    assert_int_equal(counts[RKT_END], ends);
}

BOUT_TEST(on_touch_hears_one_end_for_each_begin_as_events_on_its_layers_come_and_go, "0..C..B..+") {
    pile_up(bout);
    static int counts[RKT_END + 1];
    rkt_on_touch(kind_called(bout, "crate"), RKT_BEGIN, count_contact, &counts[RKT_BEGIN]);
    rkt_on_touch(kind_called(bout, "crate"), RKT_END, count_contact, &counts[RKT_END]);
    rkt_mod *first = load_mod(bout, "grazer", graze_props, NULL);
    rkt_mod *second = load_mod(bout, "brusher", brush_props, NULL);
    play(bout, 2);
    game_close_mod(first);
    play(bout, 2);
    assert_touches(counts, 1, 0);

    /* A reload that renames the event: the new one has yet to find the contact. */
    second = load_mod(bout, "brusher", graze_props, second);
    play(bout, 2);
    assert_touches(counts, 2, 1);
    game_close_mod(second);
    assert_touches(counts, 2, 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reload_can_change_the_layers_of_an_event_and_it_goes_with_its_mod),
        cmocka_unit_test(an_event_that_two_mods_add_stays_as_it_is_while_either_wants_it),
        cmocka_unit_test(on_touch_hears_one_end_for_each_begin_as_events_on_its_layers_come_and_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
