/* What bots do against monsters. */
#include "bout.h"

#define ROW "........................\n"
#define YARD ROW ROW ROW "A..................0....\n" ROW ROW "........................"

/* A monster that only stands there, and can't be killed in the time that a test takes. */
static void post_guards(struct bout *bout, rkt_vec position, int count) {
    const rkt_kind *guard = rkt_add_kind(
        game_mod(bout->game),
        &(rkt_kind_def){.name = "guard", .layer = RKT_MONSTER, .size = 8, .health = 50000});
    for (int i = 0; i < count; i++) {
        const rkt_vec post = rkt_add(position, rkt_polar((float)i, 45));
        assert_non_null(actor_spawn(bout->game, &(struct spawn){.kind = guard, .position = post}));
    }
}

BOUT_TEST(a_bot_revives_a_fallen_friend, YARD, .arsenal = true, .mode = "survival") {
    rkt_kill(bout->world, wizard(bout, 0), 0, 0);
    play(bout, 1);
    for (int tick = 0; !wizard(bout, 0); tick++) {
        assert_true(tick < 20 * TICKS_PER_SECOND);
        play(bout, 1);
    }
    assert_int_equal(bout->match->phase, MATCH_PLAYING); /* so it wasn't the end of the wave */
}

BOUT_TEST(a_bot_keeps_away_from_a_grave_that_is_ringed_by_monsters, YARD, .arsenal = true,
          .mode = "survival") {
    post_guards(bout, position(bout, 0), 6);
    rkt_kill(bout->world, wizard(bout, 0), 0, 0);
    for (int tick = 0; tick < 6 * TICKS_PER_SECOND; tick++) {
        play(bout, 1);
        const struct hud_item *grave = shown(bout, RKT_MARKER, 0);
        assert_true(grave ? grave->value == 0 : tick == 0);
    }
}

BOUT_TEST(bots_outlast_the_first_waves_and_choose_runes_between_them, NULL, .bots = 3,
          .arsenal = true, .mode = "survival") {
    for (int tick = 0; bout->match->round < 4; tick++) {
        assert_true(tick < 200 * TICKS_PER_SECOND);
        assert_int_not_equal(bout->match->phase, MATCH_OVER);
        play(bout, 1);
        if (bout->match->phase == MATCH_INTERVAL) {
            /* Left to time out, an interval is much longer. */
            assert_true(rkt_tick(bout->world) - bout->match->phase_began < 5 * TICKS_PER_SECOND);
        }
    }
}

BOUT_TEST(a_late_wave_is_the_end_of_a_lone_bot, NULL, .bots = 1, .arsenal = true,
          .mode = "survival", .rules = {.first_round = 15}) {
    for (int seconds = 0; bout->match->phase != MATCH_OVER; seconds++) {
        assert_true(seconds < 300);
        play(bout, TICKS_PER_SECOND);
    }
    assert_true(bout->cues[CUE_FIRE] > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bot_revives_a_fallen_friend),
        cmocka_unit_test(a_bot_keeps_away_from_a_grave_that_is_ringed_by_monsters),
        cmocka_unit_test(bots_outlast_the_first_waves_and_choose_runes_between_them),
        cmocka_unit_test(a_late_wave_is_the_end_of_a_lone_bot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
