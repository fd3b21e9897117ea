/* What chapter 10 of the tutorial says of each of its mods, including the one that is wrong. */
#include <string.h>

#include "bout.h"
#include "mod_set.h"

#define MODS ROOT "/docs/tutorial/mods"

/* Each is the rkt_mod_init of a folder in MODS; see CMakeLists.txt. */
void pinwheel_1_init(rkt_mod *mod);
void pinwheel_2_init(rkt_mod *mod);
void pinwheel_init(rkt_mod *mod);
void encore_1_init(rkt_mod *mod);
void encore_init(rkt_mod *mod);
void rebound_init(rkt_mod *mod);
void longshot_init(rkt_mod *mod);
void aimed_encore_init(rkt_mod *mod);

/* Dummy 1 is in the line of fire, 48 pixels off. Dummies 0 and 2 are 64 and 144 pixels from it. */
#define HALL                 \
    "...D................\n" \
    "....................\n" \
    "....................\n" \
    "....................\n" \
    "0..D........D.......\n" \
    "....................\n" \
    "....................\n" \
    "....................",  \
        .arsenal = true

enum {
    WHEEL_TICKS = 108,
    SPRAYED_SPARKS = 72,
    FINALE_SPARKS = 20
};

struct tally {
    const char *kind;
    int spawned;
};

static void count_spawn(rkt_world *world, rkt_id id, void *user) {
    struct tally *tally = user;
    tally->spawned += strcmp(rkt_kind_name(world, id), tally->kind) == 0;
}

static rkt_id shoot(struct bout *bout, const char *weapon, float aim) {
    return launch(bout, 0, kind_called(bout, weapon), position(bout, 0), aim);
}

static int sparks_of_one_pinwheel(struct bout *bout) {
    struct tally sparks = {.kind = "spark"};
    const rkt_token token = rkt_watch_spawns(bout->world, count_spawn, &sparks);
    shoot(bout, "pinwheel", EAST);
    play(bout, 2 * WHEEL_TICKS);
    rkt_cancel(bout->world, token);
    return sparks.spawned;
}

/* Hits dummy 1 with the wand that many times, the last of them fatally, and stops at its death. */
static void kill_with_wand(struct bout *bout, int hits) {
    const rkt_id victim = dummy(bout, 1);
    for (int hit = 1; hit <= hits; hit++) {
        if (hit == hits) {
            weaken(bout, victim);
        }
        shoot(bout, "wand", EAST);
        play_until(bout, CUE_DAMAGE, 60);
    }
    assert_false(rkt_alive(bout->world, victim));
}

static struct mod_set load_lua(struct bout *bout, const char *path) {
    struct mod_set mods = {.game = bout->game, .assets = ASSETS};
    struct mod_folder folder;
    struct problem problem;
    if (!mod_folder_open(&folder, path, &problem) || !mod_set_add(&mods, &folder, &problem) ||
        !mod_set_load_waiting(&mods, mods.count, &problem)) {
        fail_msg("%s", problem.text);
    }
    return mods;
}

BOUT_TEST(the_first_pinwheel_slides_about_130_pixels_through_a_dummy, HALL) {
    load_mod(bout, "pinwheel", pinwheel_1_init, NULL);
    const rkt_id wheel = shoot(bout, "pinwheel", EAST);
    play(bout, WHEEL_TICKS - 1);
    assert_in_range((int)rkt_distance(position(bout, 0), rkt_position(bout->world, wheel)), 120,
                    140);
    assert_true(rkt_length(rkt_velocity(bout->world, wheel)) < 20);
    assert_int_equal(health_lost(bout, dummy(bout, 1)), 10);
    play(bout, 2);
    assert_false(rkt_alive(bout->world, wheel));
}

BOUT_TEST(the_second_pinwheel_sprays_until_it_dies, HALL) {
    load_mod(bout, "pinwheel", pinwheel_2_init, NULL);
    assert_in_range(sparks_of_one_pinwheel(bout), SPRAYED_SPARKS, SPRAYED_SPARKS + 2);
    assert_int_equal(count_alive(bout, "spark"), 0);
    assert_true(health_lost(bout, dummy(bout, 2)) > 0);
    assert_int_equal(health(bout, 0), 100);
}

BOUT_TEST(the_finished_pinwheel_adds_a_ring, HALL) {
    rkt_mod *second = load_mod(bout, "pinwheel", pinwheel_2_init, NULL);
    const int sprayed = sparks_of_one_pinwheel(bout);
    load_mod(bout, "pinwheel", pinwheel_init, second);
    assert_int_equal(sparks_of_one_pinwheel(bout), sprayed + FINALE_SPARKS);
}

BOUT_TEST(a_wall_brings_the_finale_early, HALL) {
    load_mod(bout, "pinwheel", pinwheel_init, NULL);
    const rkt_id wheel = shoot(bout, "pinwheel", SOUTH);
    for (int tick = 0; rkt_alive(bout->world, wheel); tick++) {
        assert_true(tick < WHEEL_TICKS / 2);
        play(bout, 1);
    }
    assert_true(count_alive(bout, "spark") >= FINALE_SPARKS);
}

BOUT_TEST(sparks_inherit_the_runes_of_their_wheel, HALL) {
    load_mod(bout, "pinwheel", pinwheel_init, NULL);
    give_rune(bout, "ignite", 1);
    shoot(bout, "pinwheel", EAST);
    play(bout, WHEEL_TICKS + 20);
    assert_true(rkt_has_status(bout->world, dummy(bout, 2), "burning"));
}

BOUT_TEST(the_first_encore_fires_a_ring_for_every_wound, HALL) {
    load_mod(bout, "encore", encore_1_init, NULL);
    give_rune(bout, "encore", 1);
    kill_with_wand(bout, 19);
    assert_int_equal(count_alive(bout, "wand"), 57);
}

BOUT_TEST(the_first_encore_looks_right_after_one_wound, HALL) {
    load_mod(bout, "encore", encore_1_init, NULL);
    give_rune(bout, "encore", 1);
    kill_with_wand(bout, 1);
    assert_int_equal(count_alive(bout, "wand"), 3);
}

BOUT_TEST(encore_fires_one_ring_however_many_wounds, HALL) {
    load_mod(bout, "encore", encore_init, NULL);
    give_rune(bout, "encore", 1);
    kill_with_wand(bout, 19);
    assert_int_equal(count_alive(bout, "wand"), 3);
}

BOUT_TEST(each_level_of_encore_adds_a_shot, HALL) {
    load_mod(bout, "encore", encore_init, NULL);
    give_rune(bout, "encore", 3);
    kill_with_wand(bout, 2);
    assert_int_equal(count_alive(bout, "wand"), 5);
}

TEST(encore_works_on_every_weapon) {
    static const char *const WEAPONS[] = {"wand", "rocket", "lance",   "orb",       "skull",
                                          "mine", "well",   "cluster", "lightning", "frost",
                                          "ward", "breath", "pinwheel"};
    for (size_t i = 0; i < COUNT_OF(WEAPONS); i++) {
        struct bout *bout = bout_open((struct bout_def){.map = HALL});
        load_mod(bout, "pinwheel", pinwheel_init, NULL);
        load_mod(bout, "encore", encore_init, NULL);
        give_rune(bout, "encore", 1);
        const rkt_id victim = dummy(bout, 1);
        weaken(bout, victim);
        shoot(bout, WEAPONS[i], EAST);
        struct tally shots = {.kind = WEAPONS[i]};
        rkt_watch_spawns(bout->world, count_spawn, &shots);
        for (int tick = 0; tick < 300 && rkt_exists(bout->world, victim); tick++) {
            play(bout, 1);
        }
        if (shots.spawned != 3) {
            fail_msg("the %s had an encore of %d shots", WEAPONS[i], shots.spawned);
        }
        bout_close(bout);
    }
}

BOUT_TEST(an_encore_is_the_killers_at_half_power_and_has_no_runes, HALL) {
    load_mod(bout, "encore", encore_init, NULL);
    give_rune(bout, "encore", 1);
    give_rune(bout, "ignite", 1);
    kill_with_wand(bout, 1);
    const rkt_id shot = first_alive(bout, "wand");
    const rkt_id next = dummy(bout, 2);
    assert_true(rkt_owner(bout->world, shot) == wizard(bout, 0));
    rkt_strike(bout->world, &(rkt_strike_def){.source = shot, .target = next, .damage = 20});
    assert_int_equal(health_lost(bout, next), 10);
    assert_false(rkt_has_status(bout->world, next, "burning"));
}

BOUT_TEST(the_lua_pinwheel_does_what_the_c_one_does, HALL) {
    struct bout *in_c = bout_open((struct bout_def){.map = HALL});
    load_mod(in_c, "pinwheel", pinwheel_init, NULL);
    struct mod_set mods = load_lua(bout, MODS "/pinwheel-lua");
    assert_int_equal(sparks_of_one_pinwheel(bout), sparks_of_one_pinwheel(in_c));
    assert_int_equal(health_lost(bout, dummy(bout, 2)), health_lost(in_c, dummy(in_c, 2)));
    mod_set_close(&mods);
    bout_close(in_c);
}

BOUT_TEST(the_lua_encore_fires_one_ring, HALL) {
    struct mod_set mods = load_lua(bout, MODS "/encore-lua");
    give_rune(bout, "encore", 1);
    kill_with_wand(bout, 19);
    assert_int_equal(count_alive(bout, "wand"), 3);
    mod_set_close(&mods);
}

BOUT_TEST(with_rebound_a_pinwheel_comes_back_off_a_wall, HALL) {
    load_mod(bout, "pinwheel", pinwheel_init, NULL);
    load_mod(bout, "rebound", rebound_init, NULL);
    const rkt_id wheel = shoot(bout, "pinwheel", SOUTH);
    play(bout, WHEEL_TICKS / 2);
    assert_true(rkt_alive(bout->world, wheel));
    assert_true(rkt_velocity(bout->world, wheel).y < 0);
}

BOUT_TEST(longshot_adds_half_only_to_distant_hits, HALL) {
    load_mod(bout, "longshot", longshot_init, NULL);
    give_rune(bout, "longshot", 1);
    const rkt_weapon *dart = add_dart(bout, 600);
    launch(bout, 0, dart, position(bout, 0), EAST);
    launch(bout, 0, dart, tile(10, 4), EAST);
    play(bout, 30);
    assert_int_equal(health_lost(bout, dummy(bout, 1)), 10);
    assert_int_equal(health_lost(bout, dummy(bout, 2)), 15);
}

BOUT_TEST(an_aimed_encore_sends_one_shot_at_each_enemy, HALL) {
    load_mod(bout, "encore", aimed_encore_init, NULL);
    give_rune(bout, "encore", 1);
    kill_with_wand(bout, 2);
    assert_int_equal(count_alive(bout, "wand"), 2);
    play(bout, 60);
    assert_true(health_lost(bout, dummy(bout, 0)) > 0);
    assert_true(health_lost(bout, dummy(bout, 2)) > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_pinwheel_slides_about_130_pixels_through_a_dummy),
        cmocka_unit_test(the_second_pinwheel_sprays_until_it_dies),
        cmocka_unit_test(the_finished_pinwheel_adds_a_ring),
        cmocka_unit_test(a_wall_brings_the_finale_early),
        cmocka_unit_test(sparks_inherit_the_runes_of_their_wheel),
        cmocka_unit_test(the_first_encore_fires_a_ring_for_every_wound),
        cmocka_unit_test(the_first_encore_looks_right_after_one_wound),
        cmocka_unit_test(encore_fires_one_ring_however_many_wounds),
        cmocka_unit_test(each_level_of_encore_adds_a_shot),
        cmocka_unit_test(encore_works_on_every_weapon),
        cmocka_unit_test(an_encore_is_the_killers_at_half_power_and_has_no_runes),
        cmocka_unit_test(the_lua_pinwheel_does_what_the_c_one_does),
        cmocka_unit_test(the_lua_encore_fires_one_ring),
        cmocka_unit_test(with_rebound_a_pinwheel_comes_back_off_a_wall),
        cmocka_unit_test(longshot_adds_half_only_to_distant_hits),
        cmocka_unit_test(an_aimed_encore_sends_one_shot_at_each_enemy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
