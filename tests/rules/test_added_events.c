/* The collision events that mods add, as those mods come and go, and who hears them; see
 * collisions.h. */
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

/* ---- Events that nobody can hear ---- */

enum {
    MINES = 20,
    PAIRS = MINES * (MINES - 1) / 2
};

/* The referee watches every contact, and so has to go. */
static void heap_mines_unwatched(struct bout *bout) {
    rkt_cancel_all(bout->world, &bout->referee);
    for (int i = 0; i < MINES; i++) {
        set_down(bout, "armed-mine", tile(6, 1));
    }
}

static int begins_in_two_ticks(struct bout *bout) {
    const uint64_t before = rkt_world_stats(bout->world).begins;
    game_step(bout->game);
    game_step(bout->game);
    return (int)(rkt_world_stats(bout->world).begins - before);
}

#define YARD "0.........\n..........\n..........", .arsenal = true

BOUT_TEST(a_heap_of_mines_has_no_contacts_but_those_of_a_ward, YARD) {
    heap_mines_unwatched(bout);
    assert_int_equal(begins_in_two_ticks(bout), 0);
    const rkt_id ward = set_down(bout, "ward", tile(3, 1));
    assert_int_equal(begins_in_two_ticks(bout), 0);
    rkt_teleport(bout->world, ward, tile(6, 1));
    assert_int_equal(begins_in_two_ticks(bout), MINES);
}

static void listen_to_shots(rkt_mod *mod) {
    rkt_listen(mod, "shot-shot", RKT_BEGIN, count_contact, &new_calls);
}

BOUT_TEST(a_mod_that_listens_hears_every_contact_and_all_of_them_end_when_it_goes, YARD) {
    new_calls = 0;
    rkt_mod *mod = load_mod(bout, "listener", listen_to_shots, NULL);
    heap_mines_unwatched(bout);
    assert_int_equal(begins_in_two_ticks(bout), PAIRS);
    assert_int_equal(new_calls, PAIRS);
    game_close_mod(mod);
    assert_int_equal(begins_in_two_ticks(bout), 0);
    assert_int_equal(rkt_world_stats(bout->world).ends, PAIRS);
}

BOUT_TEST(a_watcher_hears_every_contact, YARD) {
    int heard = 0;
    rkt_watch_contacts(bout->world, count_contact, &heard);
    heap_mines_unwatched(bout);
    assert_int_equal(begins_in_two_ticks(bout), PAIRS);
    assert_int_equal(heard, PAIRS);
}

static void add_feelers(rkt_mod *mod) {
    rkt_on_touch(rkt_add_kind(mod, &(rkt_kind_def){.name = "feeler", .pose = RKT_UNSEEN}),
                 RKT_BEGIN, count_contact, &touches);
    rkt_on_touch(rkt_add_status(mod, &(rkt_status_def){.name = "tender"}), RKT_BEGIN, count_contact,
                 &touches);
}

BOUT_TEST(a_mods_on_touch_hears_of_shots_whether_it_is_on_a_kind_or_a_status, YARD) {
    touches = 0;
    load_mod(bout, "feelers", add_feelers, NULL);
    heap_mines_unwatched(bout);
    assert_int_equal(begins_in_two_ticks(bout), 0);
    rkt_apply_status(bout->world, first_alive(bout, "armed-mine"), "tender", 9, 0);
    assert_int_equal(begins_in_two_ticks(bout), MINES - 1);
    assert_int_equal(touches, MINES - 1);
    const rkt_id feeler = set_down(bout, "feeler", tile(3, 1));
    assert_int_equal(begins_in_two_ticks(bout), 0);
    rkt_teleport(bout->world, feeler, tile(6, 1));
    assert_int_equal(begins_in_two_ticks(bout), MINES);
    assert_int_equal(touches, 2 * MINES); /* the tender one feels the feeler too */
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_reload_can_change_the_layers_of_an_event_and_it_goes_with_its_mod),
        cmocka_unit_test(an_event_that_two_mods_add_stays_as_it_is_while_either_wants_it),
        cmocka_unit_test(on_touch_hears_one_end_for_each_begin_as_events_on_its_layers_come_and_go),
        cmocka_unit_test(a_heap_of_mines_has_no_contacts_but_those_of_a_ward),
        cmocka_unit_test(a_mod_that_listens_hears_every_contact_and_all_of_them_end_when_it_goes),
        cmocka_unit_test(a_watcher_hears_every_contact),
        cmocka_unit_test(a_mods_on_touch_hears_of_shots_whether_it_is_on_a_kind_or_a_status),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
