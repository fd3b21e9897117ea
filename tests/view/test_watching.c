/* Neither the view nor the speed of the screen has any say in a match. */
#include "pacer.h"
#include "sessions.h"
#include "testing.h"
#include "view.h"

enum {
    SECONDS = 15,
    TICKS = SECONDS * TICKS_PER_SECOND,
    BOTS = 8
};

static uint64_t hash_and_close(struct session *session) {
    assert_int_equal(rkt_tick(session->scene->world), TICKS);
    assert_true(rkt_world_stats(session->scene->world).deaths > 0);
    const uint64_t hash = game_hash(session->game);
    session_close(session);
    return hash;
}

static uint64_t hash_at_frame_rate(int frames_a_second) {
    struct session session;
    open_session(&session, BOTS);
    game_start(session.game);
    struct pacer pacer = {.owed = 0.5}; /* so that rounding can't lose the very last tick */
    for (int frame = 0; frame < SECONDS * frames_a_second; frame++) {
        for (int due = pacer_ticks_due(&pacer, 1.0 / frames_a_second); due > 0; due--) {
            step_with_scripted_player(&session);
        }
    }
    return hash_and_close(&session);
}

TEST(watching_does_not_change_a_match) {
    struct session session;
    struct mixer silent = {0};
    struct problem problem;
    open_session(&session, BOTS);
    struct view *view = view_create(session.scene, &silent, ASSETS, &problem);
    assert_non_null(view);
    view_set_viewers(view, (struct viewers){{FIRST_PERSON}, 1});

    game_start(session.game);
    for (int tick = 0; tick < TICKS; tick++) {
        const struct view_controls controls = {.pointer = rkt_xy((float)tick - 100, 100),
                                               .wants_scores = tick % 7 == 0};
        step_with_scripted_player(&session);
        view_update(view, &controls);
        if (tick % 10 == 0) {
            view_paint(view, &controls, 0.5F);
        }
    }
    view_destroy(view);
    assert_int_equal(hash_and_close(&session), hash_at_frame_rate(TICKS_PER_SECOND));
}

TEST(the_same_commands_give_the_same_match_at_any_frame_rate) {
    const uint64_t usual = hash_at_frame_rate(60);
    assert_int_equal(hash_at_frame_rate(30), usual);
    assert_int_equal(hash_at_frame_rate(144), usual);
    assert_int_equal(hash_at_frame_rate(240), usual);
}

TEST(a_stall_of_five_seconds_is_not_caught_up) {
    struct pacer pacer = {.owed = 0.5};
    assert_in_range(pacer_ticks_due(&pacer, 5), 1, TICKS_PER_SECOND / 10);
    assert_int_equal(pacer_ticks_due(&pacer, 1.0 / TICKS_PER_SECOND), 1);
}

TEST(a_frame_between_two_ticks_knows_how_far_between) {
    struct pacer pacer = {0};
    assert_int_equal(pacer_ticks_due(&pacer, 0.75 / TICKS_PER_SECOND), 0);
    assert_float_equal(pacer_between(&pacer), 0.75F, 0.001F);
    assert_int_equal(pacer_ticks_due(&pacer, 0.5 / TICKS_PER_SECOND), 1);
    assert_float_equal(pacer_between(&pacer), 0.25F, 0.001F);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(watching_does_not_change_a_match),
        cmocka_unit_test(the_same_commands_give_the_same_match_at_any_frame_rate),
        cmocka_unit_test(a_stall_of_five_seconds_is_not_caught_up),
        cmocka_unit_test(a_frame_between_two_ticks_knows_how_far_between),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
