/* Waves, graves, and how survival ends. test_monsters.c has each breed. */
#include <stdio.h>
#include <stdlib.h>

#include "bout.h"
#include "modes/parts.h"
#include "monsters/monster.h"

#define SURVIVAL .arsenal = true, .mode = "survival"
#define HALL "0..1..2........................."

static void kill_monsters(rkt_world *world, void *user) {
    const struct bout *bout = user;
    for (size_t i = 0; i < bout->game->actors.live_count; i++) {
        const struct actor *actor = bout->game->actors.live[i];
        if (actor->kind->layer == RKT_MONSTER) {
            rkt_kill(world, actor->id, 0, wizard(bout, 0));
        }
    }
}

/* Plays one tick, in which player 0 kills every monster that has arrived. */
static void cull(struct bout *bout) {
    assert_true(rkt_later(bout->world, 0, kill_monsters, bout));
    play(bout, 1);
}

static void cull_for(struct bout *bout, int ticks) {
    for (int i = 0; i < ticks; i++) {
        cull(bout);
    }
}

static void clear_wave(struct bout *bout) {
    for (int ticks = 0; bout->match->phase == MATCH_PLAYING; ticks++) {
        assert_true(ticks < 20 * TICKS_PER_SECOND);
        cull(bout);
    }
}

/* As the counter at the top of the screen has it. */
static int monsters_left(const struct bout *bout) {
    const struct hud_item *counter = shown(bout, RKT_COUNTER, NO_PLAYER);
    assert_non_null(counter);
    return (int)strtol(counter->detail, NULL, 10);
}

/* The marker over a player's grave, whose value is how far their revival has got; or NULL. */
static const struct hud_item *grave_of(const struct bout *bout, int player) {
    return shown(bout, RKT_MARKER, player);
}

/* The grave is marked from the tick after. */
static void fell(struct bout *bout, int player) {
    rkt_kill(bout->world, wizard(bout, player), 0, 0);
    play(bout, 2);
}

BOUT_TEST(a_monster_comes_by_a_portal_away_from_the_wizards, "0....................", SURVIVAL) {
    play(bout, 1);
    const rkt_vec portal = rkt_position(bout->world, first_alive(bout, "monster-portal"));
    assert_true(rkt_distance(portal, position(bout, 0)) > 120);
    play(bout, 45);
    assert_int_equal(count_alive(bout, "imp"), 0);
    play(bout, 4);
    assert_true(rkt_distance(rkt_position(bout->world, first_alive(bout, "imp")), portal) < 1);
}

BOUT_TEST(a_cleared_wave_brings_runes_health_and_the_fallen_back, HALL, SURVIVAL) {
    play(bout, 1);
    const int size = monsters_left(bout);
    set_health(bout, 0, 10);
    fell(bout, 2);
    clear_wave(bout);
    assert_int_equal(bout->match->phase, MATCH_INTERVAL);
    assert_int_equal(bout->match->players[0].kills, size);
    assert_int_equal(game_career(bout->game, 0).kills, size);
    assert_int_equal(health(bout, 0), 50);
    assert_int_equal(health(bout, 2), 100);
    assert_int_equal(count_alive(bout, "grave"), 0);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(bout->match->players[i].offer.count, 3);
    }
    play(bout, 12 * TICKS_PER_SECOND);
    assert_int_equal(bout->match->round, 2);
    play(bout, 1);
    assert_true(monsters_left(bout) > size);
}

static int size_of_first_wave(const char *map) {
    struct bout *bout = bout_open((struct bout_def){.map = map, SURVIVAL});
    play(bout, 1);
    const int size = monsters_left(bout);
    bout_close(bout);
    return size;
}

TEST(more_wizards_face_more_monsters) {
    assert_true(size_of_first_wave("0.1") > size_of_first_wave("0.."));
}

BOUT_TEST(every_fifth_wave_has_a_boss, HALL, SURVIVAL, .rules.first_round = 10) {
    play(bout, TICKS_PER_SECOND);
    const char *boss = rkt_kind_name(bout->world, shown(bout, RKT_MARKER, NO_PLAYER)->entity);
    assert_true(rkt_has_tag(bout->world, boss, "boss"));
    assert_non_null(shown(bout, RKT_BAR, NO_PLAYER));
    assert_string_equal(shown(bout, RKT_BAR, NO_PLAYER)->text,
                        rkt_definition(bout->world, boss).description);
    clear_wave(bout);
    assert_null(shown(bout, RKT_BAR, NO_PLAYER));
}

BOUT_TEST(wizards_cannot_hurt_each_other, HALL, SURVIVAL, .rules.friendly_fire = true) {
    slay(bout, 0, 1);
    assert_int_equal(health(bout, 1), 100);
}

BOUT_TEST(two_seconds_on_a_grave_revive_a_friend, HALL, SURVIVAL) {
    fell(bout, 1);
    const struct player_record *fallen = &bout->match->players[1];
    assert_int_equal(fallen->respawn_at, 0);
    rkt_teleport(bout->world, wizard(bout, 0),
                 rkt_position(bout->world, grave_of(bout, 1)->entity));
    cull_for(bout, TICKS_PER_SECOND);
    assert_float_equal(grave_of(bout, 1)->value, 0.5F, 0.02F);
    cull_for(bout, TICKS_PER_SECOND + 3);
    assert_int_equal(health(bout, 1), 50);
    assert_null(grave_of(bout, 1));
    assert_int_equal(count_alive(bout, "grave"), 0);
}

BOUT_TEST(stepping_off_a_grave_loses_the_progress, HALL, SURVIVAL) {
    fell(bout, 1);
    rkt_teleport(bout->world, wizard(bout, 0), tile(3, 0));
    cull_for(bout, TICKS_PER_SECOND);
    rkt_teleport(bout->world, wizard(bout, 0), tile(0, 0));
    cull_for(bout, 2);
    assert_true(grave_of(bout, 1)->value == 0);
}

BOUT_TEST(a_grave_is_never_down_a_pit, "0..1.O..............", SURVIVAL) {
    rkt_teleport(bout->world, wizard(bout, 1), tile(5, 0));
    play(bout, 3);
    const rkt_vec grave = rkt_position(bout->world, grave_of(bout, 1)->entity);
    assert_true(grave.x == tile(0, 0).x || grave.x == tile(3, 0).x);
}

BOUT_TEST(it_is_over_when_everybody_has_fallen_and_a_rematch_starts_afresh, HALL, SURVIVAL) {
    play(bout, TICKS_PER_SECOND);
    for (int i = 0; i < 3; i++) {
        assert_int_equal(bout->match->phase, MATCH_PLAYING);
        fell(bout, i);
    }
    play(bout, 1);
    assert_int_equal(bout->match->phase, MATCH_OVER);
    game_rematch(bout->game);
    play(bout, 1);
    assert_int_equal(count_alive(bout, "imp") + count_alive(bout, "grave"), 0);
    assert_null(grave_of(bout, 0));
}

BOUT_TEST(the_storm_ends_a_wave_that_drags_on, "0.............", SURVIVAL) {
    make_untouchable(bout, 0);
    play(bout, 60 * TICKS_PER_SECOND);
    assert_true(bout->match->has_safe_area);
    for (int ticks = 0; bout->match->phase == MATCH_PLAYING; ticks++) {
        assert_true(ticks < 40 * TICKS_PER_SECOND);
        play(bout, 1);
    }
    assert_int_equal(bout->match->phase, MATCH_INTERVAL);
}

enum {
    WAVES_PLANNED = 16
};

/* Plans the waves without playing them. */
static void list_newcomers(uint64_t seed, char names[WAVES_PLANNED][RKT_MAX_NAME_LENGTH + 1]) {
    struct bout *bout = bout_open((struct bout_def){.map = HALL, SURVIVAL, .rules.seed = seed});
    struct acquaintance met = {0};
    for (int i = 0; i < WAVES_PLANNED; i++) {
        struct wave wave;
        bout->game->scene.match.round = i + 1;
        wave_plan(bout->world, &wave, &met);
        assert_non_null(wave.newcomer);
        assert_in_range(wave.breed_count, 1, 5);
        snprintf(names[i], sizeof names[i], "%s", wave.newcomer);
    }
    bout_close(bout);
}

TEST(each_of_sixteen_waves_brings_something_new_in_an_order_that_the_seed_sets) {
    char names[3][WAVES_PLANNED][RKT_MAX_NAME_LENGTH + 1] = {0};
    list_newcomers(1, names[0]);
    list_newcomers(1, names[1]);
    list_newcomers(2, names[2]);
    assert_memory_equal(names[0], names[1], sizeof names[0]);
    assert_memory_not_equal(names[0], names[2], sizeof names[0]);
    for (int i = 0; i < WAVES_PLANNED; i++) {
        for (int earlier = 0; earlier < i; earlier++) {
            assert_string_not_equal(names[0][i], names[0][earlier]);
        }
    }
}

static void swell_first_wave(rkt_mod *mod) {
    rkt_kind_def imp = rkt_definition(rkt_mod_world(mod), "imp");
    imp.wave = &(rkt_wave_def){.first = 1, .count = 1000, .pack = 1000};
    rkt_redefine(mod, "imp", &imp);
}

BOUT_TEST(a_thousand_are_alive_at_once_and_the_rest_wait, NULL, SURVIVAL, .bots = 2,
          .init = swell_first_wave) {
    play(bout, 50);
    assert_int_equal(count_alive(bout, "imp"), MOST_MONSTERS);
    assert_int_equal(monsters_left(bout), 1600);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_monster_comes_by_a_portal_away_from_the_wizards),
        cmocka_unit_test(a_cleared_wave_brings_runes_health_and_the_fallen_back),
        cmocka_unit_test(more_wizards_face_more_monsters),
        cmocka_unit_test(every_fifth_wave_has_a_boss),
        cmocka_unit_test(wizards_cannot_hurt_each_other),
        cmocka_unit_test(two_seconds_on_a_grave_revive_a_friend),
        cmocka_unit_test(stepping_off_a_grave_loses_the_progress),
        cmocka_unit_test(a_grave_is_never_down_a_pit),
        cmocka_unit_test(it_is_over_when_everybody_has_fallen_and_a_rematch_starts_afresh),
        cmocka_unit_test(the_storm_ends_a_wave_that_drags_on),
        cmocka_unit_test(each_of_sixteen_waves_brings_something_new_in_an_order_that_the_seed_sets),
        cmocka_unit_test(a_thousand_are_alive_at_once_and_the_rest_wait),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
