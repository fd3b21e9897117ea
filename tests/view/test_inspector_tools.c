/* The inspector's tools: once-per-contact, pausing, stepping and slowing. */
#include "inspecting.h"
#include "testing.h"

static int hits_on_first_dummy(void) {
    const struct line dummy =
        line_of("to %s", caption_entity(session.scene->world, nearest_dummy()).text);
    const int from = (int)inspector->log.written;
    fire_at_the_dummies();
    offer_ticks(60);
    int hits = 0;
    for (int place = logged(from, dummy.text, ""); place >= 0;
         place = logged(place + 1, dummy.text, "")) {
        hits++;
    }
    return hits;
}

TEST(without_once_per_contact_a_lance_hurts_on_every_tick) {
    start("range", "lance", 0);
    assert_int_equal(hits_on_first_dummy(), 1);
    press(SDL_SCANCODE_F6);
    assert_int_equal(hits_on_first_dummy(), 2); /* 18 pixels of overlap, at 8.7 a tick */
    finish();
}

TEST(closing_it_puts_once_per_contact_back) {
    start("range", "lance", 0);
    press(SDL_SCANCODE_F6);
    inspector_close(inspector);
    open_inspector();
    assert_int_equal(hits_on_first_dummy(), 1);
    finish();
}

TEST(it_pauses_steps_and_slows_the_match) {
    start("range", "rocket", 0);
    assert_int_equal(offer_ticks(32), 32);
    press(SDL_SCANCODE_F4);
    assert_int_equal(offer_ticks(32), 8);
    press(SDL_SCANCODE_F4);
    assert_int_equal(offer_ticks(32), 2);
    press(SDL_SCANCODE_F4);
    const struct rect button = panels_tool_area(TOOL_PAUSE);
    click((struct point){button.x + 1, button.y + 1});
    assert_int_equal(offer_ticks(32), 0);
    press(SDL_SCANCODE_F3);
    assert_int_equal(offer_ticks(32), 1);
    press(SDL_SCANCODE_F2);
    assert_int_equal(offer_ticks(32), 32);
    finish();
}

TEST(it_pauses_in_the_very_tick_of_the_next_death) {
    start("range", "rocket", 0);
    press(SDL_SCANCODE_F5);
    fire_at_the_dummies();
    assert_in_range(offer_ticks(200), 1, 60);
    assert_int_equal(inspector->log.lines[logged(0, "dies: impact", "")].tick,
                     rkt_tick(session.scene->world));
    finish();
}

TEST(with_an_entity_selected_only_its_death_pauses) {
    start("range", "rocket", 0);
    offer_ticks(2);
    const rkt_id dummy = nearest_dummy();
    const struct line death = line_of("%s dies", caption_entity(session.scene->world, dummy).text);
    click(stage_point(view_stage(view), rkt_position(session.scene->world, dummy)));
    press(SDL_SCANCODE_F5);
    game_command(session.game, FIRST_PERSON, (struct command){.fire = true});
    offer_ticks(400);
    assert_true(inspector->paused);
    assert_true(inspector->entity_panel.gone);
    assert_int_equal(inspector->log.lines[logged(0, death.text, "")].tick,
                     rkt_tick(session.scene->world));
    finish();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(without_once_per_contact_a_lance_hurts_on_every_tick),
        cmocka_unit_test(closing_it_puts_once_per_contact_back),
        cmocka_unit_test(it_pauses_steps_and_slows_the_match),
        cmocka_unit_test(it_pauses_in_the_very_tick_of_the_next_death),
        cmocka_unit_test(with_an_entity_selected_only_its_death_pauses),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
