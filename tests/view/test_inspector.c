/* The inspector on the range, worked by the same events as in a window. */
#include <stdlib.h>
#include <string.h>

#include "game_state.h"
#include "insides.h"
#include "panels.h"
#include "sessions.h"
#include "testing.h"
#include "view.h"

static struct session session;
static struct mixer silent;
static struct view *view;
static struct view_controls controls;
static struct inspector *inspector;

static void open_inspector(void) {
    inspector = inspector_open(session.game, session.bots, view_stage(view));
    assert_non_null(inspector);
}

static void start(enum game_mode mode, const char *weapon, int bots) {
    struct options options = options_default();
    options.mode = mode;
    options.arena = mode == MODE_RANGE ? "range" : "crypt";
    options.weapon = weapon;
    options.bots = bots;
    setenv("ROCKETMANCER_ASSETS", ASSETS, 1);
    struct problem problem;
    assert_int_equal(session_open(&session, &options, &problem), EXIT_DONE);
    view = view_create(session.scene, &silent, ASSETS, &problem);
    assert_non_null(view);
    view_set_viewers(view, (struct viewers){{FIRST_PERSON}, 1});
    game_start(session.game);
    open_inspector();
}

static void finish(void) {
    inspector_close(inspector);
    view_destroy(view);
    session_close(&session);
}

/* Offers that many ticks, as the main loop does, and gives the number that were run. */
static int offer_ticks(int ticks) {
    const uint32_t before = rkt_tick(session.scene->world);
    for (int i = 0; i < ticks; i++) {
        if (inspector_allows_tick(inspector)) {
            inspector_before_tick(inspector);
            session_step(&session);
            inspector_after_tick(inspector);
            view_update(view, &controls);
        }
    }
    view_paint(view, &controls, 1);
    inspector_paint(inspector, 0);
    return (int)(rkt_tick(session.scene->world) - before);
}

static void press(SDL_Scancode key) {
    const SDL_Event event = {.key = {.type = SDL_KEYDOWN, .keysym.scancode = key}};
    assert_true(inspector_handle(inspector, &event, rkt_xy(0, 0)));
}

static void click(struct point at) {
    const SDL_Event event = {.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT}};
    inspector_handle(inspector, &event, rkt_xy((float)at.x, (float)at.y));
}

static rkt_id nearest_dummy(void) {
    const rkt_id wizard = session.scene->match.players[FIRST_PERSON].wizard;
    return rkt_nearest(session.scene->world, &(rkt_query){.from = wizard});
}

/* The dummies stand in a row, due east. */
static void fire_at_the_dummies(void) {
    offer_ticks(2);
    game_command(session.game, FIRST_PERSON, (struct command){.fire = true});
    offer_ticks(1);
    game_command(session.game, FIRST_PERSON, (struct command){.fire = false});
}

/* The place in the log of the first line from `from` on that has that text and note, or -1. */
static int logged(int from, const char *text, const char *note) {
    for (int i = from; i < (int)inspector->log.written; i++) {
        const struct log_line *line = &inspector->log.lines[i];
        if (strstr(line->text.text, text) && strstr(line->note.text, note)) {
            return i;
        }
    }
    return -1;
}

static bool dossier_lists(const char *text, const char *note) {
    for (int i = 0; i < inspector->dossier.count; i++) {
        const struct dossier_line *line = &inspector->dossier.lines[i];
        if (strcmp(line->text.text, text) == 0 && strstr(line->note.text, note)) {
            return true;
        }
    }
    return false;
}

TEST(the_log_follows_a_rocket_from_the_trigger_to_the_animation) {
    static const char *const CHAIN[][2] = {
        {"fire rocket", ""},
        {"spawn rocket", ""},
        {"begin shot-monster", ""},
        {"on_shot_meets_target", "shots.c"},
        {"on_hit", "weapon rocket"},
        {"damage 25 to dummy", ""},
        {"die rocket", ""},
        {"start_animation", "sprite_manager.c"},
        {"animation explosion", ""},
        {"play_death_sound", "sounds.c"},
        {"on_die", "weapon rocket"},
        {"spawn blast", ""},
        {"end shot-monster: died", ""},
        {"begin blast-monster", ""},
    };
    start(MODE_RANGE, "rocket", 0);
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
    start(MODE_RANGE, "lance", 0);
    assert_int_equal(hits_on_first_dummy(), 1);
    press(SDL_SCANCODE_F6);
    assert_int_equal(hits_on_first_dummy(), 2); /* 18 pixels of overlap, at 8.7 a tick */
    finish();
}

TEST(closing_it_puts_once_per_contact_back) {
    start(MODE_RANGE, "lance", 0);
    press(SDL_SCANCODE_F6);
    inspector_close(inspector);
    open_inspector();
    assert_int_equal(hits_on_first_dummy(), 1);
    finish();
}

TEST(it_pauses_steps_and_slows_the_match) {
    start(MODE_RANGE, "rocket", 0);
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
    start(MODE_RANGE, "rocket", 0);
    press(SDL_SCANCODE_F5);
    fire_at_the_dummies();
    assert_in_range(offer_ticks(200), 1, 60);
    assert_int_equal(inspector->log.lines[logged(0, "die rocket", "")].tick,
                     rkt_tick(session.scene->world));
    finish();
}

TEST(with_an_entity_selected_only_its_death_pauses) {
    start(MODE_RANGE, "rocket", 0);
    offer_ticks(2);
    const rkt_id dummy = nearest_dummy();
    click(stage_point(view_stage(view), rkt_position(session.scene->world, dummy)));
    press(SDL_SCANCODE_F5);
    game_command(session.game, FIRST_PERSON, (struct command){.fire = true});
    offer_ticks(400);
    assert_true(inspector->paused);
    assert_true(inspector->dossier.gone);
    assert_int_equal(inspector->log.lines[logged(0, "die dummy", "")].tick,
                     rkt_tick(session.scene->world));
    finish();
}

TEST(a_click_shows_an_entitys_contacts_and_who_registered_its_callbacks) {
    start(MODE_RANGE, "lance", 0);
    struct problem problem;
    assert_true(game_give_rune(session.game, "leech", &problem));
    fire_at_the_dummies();
    while (logged(0, "begin shot-monster", "") < 0) {
        offer_ticks(1);
    }
    const struct thing_pool *things = &session.game->things;
    const rkt_id lance = things->live[things->live_count - 1]->id;
    click(stage_point(view_stage(view), rkt_position(session.scene->world, lance)));
    assert_int_equal(inspector->dossier.id, lance);
    assert_true(dossier_lists("shot-monster", "dummy"));
    assert_true(dossier_lists("start_animation", "sprite_manager.c"));
    assert_true(dossier_lists("on_hit", "weapon lance"));
    assert_true(dossier_lists("on_damaged", "rune leech"));
    finish();
}

TEST(it_paints_a_box_in_the_colour_of_its_layer) {
    start(MODE_RANGE, "rocket", 0);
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
    start(MODE_DEATHMATCH, NULL, BOTS);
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
    start(MODE_RANGE, "rocket", 0);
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
        cmocka_unit_test(without_once_per_contact_a_lance_hurts_on_every_tick),
        cmocka_unit_test(closing_it_puts_once_per_contact_back),
        cmocka_unit_test(it_pauses_steps_and_slows_the_match),
        cmocka_unit_test(it_pauses_in_the_very_tick_of_the_next_death),
        cmocka_unit_test(with_an_entity_selected_only_its_death_pauses),
        cmocka_unit_test(a_click_shows_an_entitys_contacts_and_who_registered_its_callbacks),
        cmocka_unit_test(it_paints_a_box_in_the_colour_of_its_layer),
        cmocka_unit_test(it_names_every_callback_of_a_match_and_changes_nothing),
        cmocka_unit_test(closed_it_leaves_nothing_in_the_game),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
