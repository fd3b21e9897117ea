/* What the inspector shows, and that it leaves the match alone. */
#include <string.h>

#include "game_state.h"
#include "inspecting.h"
#include "internals.h"
#include "testing.h"

static bool entity_panel_lists(const char *text, const char *note) {
    for (int i = 0; i < inspector->entity_panel.count; i++) {
        const struct entity_panel_line *line = &inspector->entity_panel.lines[i];
        if (strcmp(line->text.text, text) == 0 && strstr(line->note.text, note)) {
            return true;
        }
    }
    return false;
}

TEST(the_log_follows_a_rocket_from_the_trigger_to_the_animation) {
    static const char *const CHAIN[][2] = {
        {"fires rocket", ""},
        {"spawns rocket", ""},
        {"hits dummy", ""},
        {"begin shot-monster", ""},
        {"on_shot_meets_target", "shots.c"},
        {"on_hit", "weapon rocket"},
        {"25 damage to dummy", ""},
        {"dies: impact", ""},
        {"start_animation", "sprite_manager.c"},
        {"animation: explosion", ""},
        {"play_death_sound", "sounds.c"},
        {"on_die", "weapon rocket"},
        {"spawns blast", ""},
        {"end shot-monster: died", ""},
        {"begin blast-monster", ""},
    };
    start("range", "rocket", 0);
    fire_at_the_dummies();
    offer_ticks(60);
    int place = 0;
    for (size_t i = 0; i < COUNT_OF(CHAIN); i++) {
        place = logged(place, CHAIN[i][0], CHAIN[i][1]);
        if (place < 0) {
            fail_msg("\"%s\" is missing, or out of order", CHAIN[i][0]);
        }
    }
    finish();
}

static bool log_shows(const char *text) {
    const struct log_line *lines[LOG_LINES];
    const int count = chain_log_latest(&inspector->log, &inspector->filter, 0, lines, LOG_LINES);
    for (int i = 0; i < count; i++) {
        if (strstr(lines[i]->text.text, text)) {
            return true;
        }
    }
    return false;
}

static void click_filter(enum topic topic) {
    const struct rect button = panels_filter_area(topic);
    click((struct point){button.x + 1, button.y + 1});
}

TEST(the_log_opens_with_hits_and_deaths_and_its_filters_show_the_rest) {
    start("range", "rocket", 0);
    fire_at_the_dummies();
    offer_ticks(60);
    assert_true(log_shows("hits dummy") && log_shows("25 damage") && log_shows("dies: impact"));
    assert_false(log_shows("on_") || log_shows("fires") || log_shows("leaves") ||
                 log_shows("spawns rocket"));
    click_filter(TOPIC_SHOTS);
    assert_true(log_shows("fires") && log_shows("spawns rocket"));
    click_filter(TOPIC_HITS);
    assert_false(log_shows("hits dummy") || log_shows("25 damage"));

    press(SDL_SCANCODE_F9);
    assert_true(log_shows("on_hit") && log_shows("start_animation"));
    assert_false(log_shows("leaves"));
    press(SDL_SCANCODE_F9);
    assert_true(log_shows("leaves") && log_shows("fires"));
    press(SDL_SCANCODE_F9);
    assert_int_equal(panels_log_area(inspector).width, 0);
    press(SDL_SCANCODE_F9);
    assert_true(log_shows("hits dummy") && !log_shows("on_hit"));
    finish();
}

TEST(a_click_shows_an_entitys_contacts_and_who_registered_its_callbacks) {
    start("range", "lance", 0);
    struct problem problem;
    assert_true(game_give_rune(session.game, "leech", &problem));
    fire_at_the_dummies();
    while (logged(0, "begin shot-monster", "") < 0) {
        offer_ticks(1);
    }
    const struct actor_pool *actors = &session.game->actors;
    const rkt_id lance = actors->live[actors->live_count - 1]->id;
    click(stage_point(view_stage(view), rkt_position(session.scene->world, lance)));
    assert_int_equal(inspector->entity_panel.id, lance);
    assert_true(entity_panel_lists("shot-monster", "dummy"));
    assert_true(entity_panel_lists("start_animation", "sprite_manager.c"));
    assert_true(entity_panel_lists("on_hit", "weapon lance"));
    assert_true(entity_panel_lists("on_damaged", "rune leech"));
    finish();
}

TEST(it_names_the_callbacks_of_a_mode_and_its_monsters_by_hook_and_owner) {
    start("survival", NULL, 0);
    for (int i = 0; i < 60 && session.scene->match.phase != MATCH_OVER; i++) {
        offer_ticks(TICKS_PER_SECOND);
    }
    assert_true(inspector->log.written <= LOG_LINES);
    assert_true(logged(0, "on_kill", "mode survival") >= 0);
    assert_true(logged(0, "timer", "kind imp") >= 0);
    assert_int_equal(logged(0, "", "unknown"), -1);
    finish();
}

TEST(it_paints_a_box_in_the_colour_of_its_layer) {
    start("range", "rocket", 0);
    offer_ticks(2);
    const struct stage *stage = view_stage(view);
    const struct point corner =
        stage_point(stage, rkt_bounds(session.scene->world, nearest_dummy()).min);
    assert_int_equal(image_row(stage->canvas, corner.y)[corner.x],
                     LAYER_STYLES[RKT_MONSTER].colour);
    finish();
}

TEST(it_names_every_callback_of_a_match_and_changes_nothing) {
    enum {
        TICKS = 1500,
        BOTS = 12
    };
    start("deathmatch", NULL, BOTS);
    press(SDL_SCANCODE_F8);
    for (int i = 0; i < TICKS / 25; i++) {
        press(SDL_SCANCODE_F7);
        offer_ticks(25);
        for (int line = 0; line < LOG_LINES; line++) {
            assert_string_not_equal(inspector->log.lines[line].note.text, "unknown");
        }
    }
    assert_true(inspector->log.written > LOG_LINES);
    const uint64_t inspected = game_hash(session.game);
    finish();

    open_session(&session, BOTS);
    game_start(session.game);
    for (int i = 0; i < TICKS; i++) {
        session_step(&session);
    }
    assert_int_equal(game_hash(session.game), inspected);
    session_close(&session);
}

static int count_callbacks(const struct callback_pool *pool) {
    int count = 0;
    for (size_t i = 1; i < pool->entries.count; i++) {
        count += pool->entries.items[i].fn != NULL;
    }
    return count;
}

TEST(closed_it_leaves_nothing_in_the_game) {
    start("range", "rocket", 0);
    inspector_close(inspector);
    const struct callback_pool *pool = world_callbacks(session.scene->world);
    const int before = count_callbacks(pool) + count_callbacks(&session.scene->callbacks);
    open_inspector();
    assert_true(count_callbacks(pool) > before);
    inspector_close(inspector);
    inspector = NULL;
    assert_int_equal(count_callbacks(pool) + count_callbacks(&session.scene->callbacks), before);
    assert_true(pool->spy == NULL);
    finish();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_log_follows_a_rocket_from_the_trigger_to_the_animation),
        cmocka_unit_test(the_log_opens_with_hits_and_deaths_and_its_filters_show_the_rest),
        cmocka_unit_test(a_click_shows_an_entitys_contacts_and_who_registered_its_callbacks),
        cmocka_unit_test(it_names_the_callbacks_of_a_mode_and_its_monsters_by_hook_and_owner),
        cmocka_unit_test(it_paints_a_box_in_the_colour_of_its_layer),
        cmocka_unit_test(it_names_every_callback_of_a_match_and_changes_nothing),
        cmocka_unit_test(closed_it_leaves_nothing_in_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
