/* The menus, by keyboard, by mouse and by pad, and what they leave in the player's files. */
#include <stdlib.h>
#include <string.h>

#include "cards.h"
#include "sofa.h"

enum {
    SETTING_NAME,
    SETTING_COLOUR,
    SETTING_SHAKE = 6,
    SETTING_CONTROLS = 9
};

enum hand {
    BY_KEYBOARD,
    BY_MOUSE,
    BY_GAMEPAD,
    HANDS
};

static struct program *program;
static SDL_Joystick *pad;

static void open_title(void) {
    program = sofa_start(WORDS("game", "--config=settings.ini"));
    pad = plug_in_gamepad(0);
}

/* Goes down the menu to an item, and presses it. */
static void pick(enum hand hand, int item) {
    for (int tries = 0; hand != BY_MOUSE && program->menus.menu.focus != item; tries++) {
        assert_true(tries < 20);
        if (hand == BY_GAMEPAD) {
            tap_button(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        } else {
            tap_key(SDL_SCANCODE_DOWN);
        }
    }
    if (hand == BY_MOUSE) {
        click_item(item);
    } else if (hand == BY_GAMEPAD) {
        tap_button(pad, SDL_CONTROLLER_BUTTON_A);
    } else {
        tap_key(SDL_SCANCODE_RETURN);
    }
}

TEST(the_tower_is_one_key) {
    open_title();
    assert_int_equal(screen(), SCREEN_TITLE);
    assert_int_equal(match()->phase, MATCH_PLAYING); /* behind it */
    tap_key(SDL_SCANCODE_RETURN);
    assert_int_equal(screen(), SCREEN_NONE);
    assert_string_equal(match()->mode.name, "tower");
    assert_int_equal(match()->player_count, 1);
    assert_false(match()->players[0].bot);
}

TEST(quick_play_is_never_twice_running_in_one_arena) {
    open_title();
    struct file_name last = {""};
    for (int i = 0; i < 2; i++) {
        pick(BY_KEYBOARD, TITLE_QUICK_PLAY);
        assert_int_equal(match()->phase, MATCH_COUNTDOWN);
        assert_false(match()->players[0].bot);
        assert_string_not_equal(program->match_screen->session.arena_file.name.text, last.text);
        last = program->match_screen->session.arena_file.name;
        program_grant(program, REQUEST_TITLE);
        frames(1);
    }
    for (uint64_t seed = 0; seed < 30; seed++) {
        const struct game *game = program->match_screen->session.game;
        assert_null(strstr(setup_deal_arena(&program->menus.setup, game, seed), "range.tmx"));
    }
}

TEST(a_match_is_set_up_alike_by_keyboard_mouse_and_pad) {
    for (enum hand hand = 0; hand < HANDS; hand++) {
        if (hand > 0) {
            sofa_stop();
        }
        setenv("XDG_DATA_HOME", line_of("%s/%d", scratch_folder(), hand).text, 1); /* afresh */
        open_title();
        pick(hand, TITLE_SETUP);
        pick(hand, 0); /* teams */
        pick(hand, 2); /* a bot more than its 7 */
        pick(hand, 4); /* 50 points, not 30 */
        pick(hand, start_button());
        assert_int_equal(screen(), SCREEN_NONE);
        assert_string_equal(match()->mode.name, "teams");
        assert_int_equal(match()->player_count, 9);
        assert_int_equal(match()->score_limit, 50);
        assert_int_equal(program->front_end.seats.all[0].input.device.type,
                         hand == BY_GAMEPAD ? DEVICE_GAMEPAD : DEVICE_KEYBOARD);
    }
}

TEST(start_joins_and_leaves_on_the_set_up_screen) {
    open_title();
    pick(BY_KEYBOARD, TITLE_SETUP);
    tap_button(pad, SDL_CONTROLLER_BUTTON_START);
    assert_int_equal(program->front_end.seats.count, 2);
    tap_button(pad, SDL_CONTROLLER_BUTTON_START);
    assert_int_equal(program->front_end.seats.count, 1);
    tap_button(pad, SDL_CONTROLLER_BUTTON_START);
    pick(BY_MOUSE, start_button());
    assert_int_equal(match_screen_people(program->match_screen), 2);
    assert_string_equal(match()->players[1].name, "Player 2");
}

static void choose_mod(const char *name) {
    pick(BY_MOUSE, start_button() - 1);
    for (int i = 0; i < program->menus.setup.mod_count; i++) {
        if (strcmp(program->menus.setup.mods[i].folder.name.text, name) == 0) {
            pick(BY_MOUSE, i);
        }
    }
    tap_key(SDL_SCANCODE_ESCAPE);
}

TEST(a_mod_that_is_ticked_is_in_the_match) {
    open_title();
    pick(BY_MOUSE, TITLE_SETUP);
    choose_mod("meteor");
    pick(BY_MOUSE, start_button());
    assert_non_null(mod_set_find(&program->match_screen->session.mods, "meteor"));
}

TEST(a_mod_that_is_broken_is_explained_and_the_set_up_is_still_there) {
    struct problem problem;
    setenv("XDG_DATA_HOME", scratch_folder(), 1);
    assert_true(files_make_folders("rocketmancer/mods/botched", &problem));
    write_file("rocketmancer/mods/botched/mod.lua", "\nthis is not Lua");
    open_title();
    pick(BY_MOUSE, TITLE_SETUP);
    choose_mod("botched");
    pick(BY_MOUSE, start_button());
    assert_int_equal(screen(), SCREEN_MESSAGE);
    assert_non_null(strstr(program->menus.message.text, "mod.lua:2"));
    tap_button(pad, SDL_CONTROLLER_BUTTON_B);
    assert_int_equal(screen(), SCREEN_SETUP);
}

TEST(settings_changed_with_a_pad_are_there_the_next_time) {
    open_title();
    pick(BY_GAMEPAD, TITLE_SETTINGS);
    pick(BY_GAMEPAD, SETTING_COLOUR);
    pick(BY_GAMEPAD, SETTING_NAME);
    tap_button(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN); /* round to the letter above Done */
    tap_button(pad, SDL_CONTROLLER_BUTTON_A);
    tap_button(pad, SDL_CONTROLLER_BUTTON_B);
    pick(BY_GAMEPAD, SETTING_CONTROLS);
    tap_button(pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT); /* round to the pad's second control for up */
    tap_button(pad, SDL_CONTROLLER_BUTTON_A);
    tap_button(pad, SDL_CONTROLLER_BUTTON_B);
    assert_int_equal(screen(), SCREEN_CONTROLS);
    sofa_stop();

    open_title();
    const struct settings *settings = &program->front_end.settings;
    assert_string_equal(settings->name, "YouJ");
    assert_int_equal(settings->colour, 1);
    assert_true(control_equals(settings->bindings.controls[DEVICE_GAMEPAD][ACTION_UP][1],
                               (struct control){CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_B}));
}

TEST(closing_the_window_on_an_erased_name_saves_a_good_one) {
    write_file("settings.ini", "[player]\nname = Zo\xC3\xAB\n");
    open_title();
    pick(BY_MOUSE, TITLE_SETTINGS);
    pick(BY_MOUSE, SETTING_NAME);
    tap_key(SDL_SCANCODE_BACKSPACE);
    assert_string_equal(program->front_end.settings.name, "Zo");
    tap_key(SDL_SCANCODE_BACKSPACE);
    tap_key(SDL_SCANCODE_BACKSPACE);
    sofa_stop();
    open_title();
    assert_int_equal(screen(), SCREEN_TITLE); /* and not a warning */
}

TEST(a_name_is_kept_whatever_the_input_method_sends) {
    open_title();
    pick(BY_MOUSE, TITLE_SETTINGS);
    pick(BY_MOUSE, SETTING_NAME);
    SDL_PushEvent(&(SDL_Event){.text = {.type = SDL_TEXTINPUT, .text = "r\tZo\xC3"}});
    frames(2);
    sofa_stop();
    open_title();
    assert_string_equal(program->front_end.settings.name, "Your?Zo?");
}

TEST(a_slider_goes_where_it_is_clicked) {
    open_title();
    pick(BY_MOUSE, TITLE_SETTINGS);
    const struct rect row = program->menus.menu.areas[SETTING_SHAKE];
    click_at((struct point){row.x + row.width * 9 / 20 + 1, row.y + 8});
    assert_int_equal(program->front_end.settings.shake, 0);
    tap_key(SDL_SCANCODE_RIGHT);
    assert_int_equal(program->front_end.settings.shake, 10);
}

TEST(the_pause_stops_the_match_and_the_click_that_ends_it_is_no_shot) {
    program = sofa_start(WORDS("game", "play", "--mode=range"));
    tap_key(SDL_SCANCODE_ESCAPE);
    const uint32_t paused_at = rkt_tick(world());
    pick(BY_MOUSE, 4);
    assert_int_equal(screen(), SCREEN_SETTINGS);
    tap_key(SDL_SCANCODE_ESCAPE);
    assert_int_equal(rkt_tick(world()), paused_at);
    pick(BY_MOUSE, 0);
    frames(3);
    assert_true(rkt_tick(world()) > paused_at);
    assert_int_equal(match()->players[0].reload.until, 0);
}

static void repeat_key(SDL_Scancode key) {
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = SDL_KEYDOWN, .repeat = 1, .keysym = {.scancode = key}}});
    frames(2);
}

TEST(a_direction_still_held_from_the_match_does_not_move_through_a_menu) {
    program = sofa_start(WORDS("game", "play", "--mode=range"));
    tap_key(SDL_SCANCODE_ESCAPE);
    repeat_key(SDL_SCANCODE_S);
    assert_int_equal(program->menus.menu.focus, 0);
    tap_key(SDL_SCANCODE_S);
    repeat_key(SDL_SCANCODE_S);
    assert_int_equal(program->menus.menu.focus, 2);
}

static void play_until_results(void) {
    for (int ticks = 0; screen() != SCREEN_RESULTS; ticks += 100) {
        assert_true(ticks < 100000);
        match_screen_skip(program->match_screen, 99);
        frames(1);
    }
}

TEST(every_mode_ends_in_results_from_which_one_key_is_a_rematch) {
    static const char *const MODES[] = {"deathmatch", "teams", "rounds", "survival"};
    for (size_t i = 0; i < COUNT_OF(MODES); i++) {
        if (i > 0) {
            sofa_stop();
        }
        program = sofa_start(WORDS("game", "play", "--score-limit=2", "--skill=apprentice",
                                   "--bots", i == 3 ? "0" : "3", "--mode", MODES[i]));
        play_until_results();
        program->menus.guard = (struct guard){0}; /* as if the results had been read */
        tap_key(SDL_SCANCODE_RETURN);
        assert_int_equal(screen(), SCREEN_NONE);
        assert_int_equal(match()->number, 2);
        assert_int_equal(match()->phase, MATCH_COUNTDOWN);
    }
}

static void slay_monsters_until_interval(void) {
    while (match()->phase != MATCH_INTERVAL) {
        const rkt_id monster = rkt_nearest(
            world(),
            &(rkt_query){.from = wizard_in_seat(0), .radius = 2000, .through_walls = true});
        rkt_damage(world(), &(rkt_damage_def){
                                .source = wizard_in_seat(0), .target = monster, .amount = 1000});
        match_screen_skip(program->match_screen, 1);
    }
}

/* Waiting for the monsters to do it takes long. */
static void fall_in_the_next_wave(void) {
    while (match()->phase != MATCH_PLAYING) {
        match_screen_skip(program->match_screen, 1);
    }
    rkt_kill(world(), wizard_in_seat(0), 0, 0);
    play_until_results();
}

TEST(a_rune_is_chosen_by_a_click_and_the_best_wave_is_kept) {
    program = sofa_start(WORDS("game", "play", "--mode=survival"));
    slay_monsters_until_interval();
    match_screen_skip(program->match_screen, CARDS_DELAY_TICKS + 2 * TICKS_PER_SECOND);
    click_at((struct point){5, 5});
    assert_int_equal(match()->players[0].offer.count, 3);
    const struct rect card = cards_area(view_stage(program->match_screen->view), 0, 0);
    click_at((struct point){card.x + 5, card.y + 5});
    assert_int_equal(match()->players[0].offer.count, 0);
    fall_in_the_next_wave();
    assert_non_null(strstr(program->match_screen->controls.footnote.text, "new best"));
    sofa_stop();

    open_title();
    assert_int_equal(bests_find(&program->bests, "crypt", 1)->wave, 2);
}

TEST(whoever_lets_the_time_run_out_gets_the_rune_that_is_lit) {
    program = sofa_start(WORDS("game", "play", "--mode=survival"));
    slay_monsters_until_interval();
    const struct player_record *player = &match()->players[0];
    const struct card first = player->offer.cards[0];
    while (match()->phase == MATCH_INTERVAL) {
        match_screen_skip(program->match_screen, 1);
    }
    assert_has_only_rune(player, &first);
}

TEST(a_run_with_a_free_rune_sets_no_record) {
    program = sofa_start(WORDS("game", "play", "--mode=survival", "--rune=split"));
    slay_monsters_until_interval();
    fall_in_the_next_wave();
    assert_null(bests_find(&program->bests, "crypt", 1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_THE_SOFA(the_tower_is_one_key),
        ON_THE_SOFA(quick_play_is_never_twice_running_in_one_arena),
        ON_THE_SOFA(a_match_is_set_up_alike_by_keyboard_mouse_and_pad),
        ON_THE_SOFA(start_joins_and_leaves_on_the_set_up_screen),
        ON_THE_SOFA(a_mod_that_is_ticked_is_in_the_match),
        ON_THE_SOFA(a_mod_that_is_broken_is_explained_and_the_set_up_is_still_there),
        ON_THE_SOFA(settings_changed_with_a_pad_are_there_the_next_time),
        ON_THE_SOFA(closing_the_window_on_an_erased_name_saves_a_good_one),
        ON_THE_SOFA(a_name_is_kept_whatever_the_input_method_sends),
        ON_THE_SOFA(a_slider_goes_where_it_is_clicked),
        ON_THE_SOFA(the_pause_stops_the_match_and_the_click_that_ends_it_is_no_shot),
        ON_THE_SOFA(a_direction_still_held_from_the_match_does_not_move_through_a_menu),
        ON_THE_SOFA(every_mode_ends_in_results_from_which_one_key_is_a_rematch),
        ON_THE_SOFA(a_rune_is_chosen_by_a_click_and_the_best_wave_is_kept),
        ON_THE_SOFA(whoever_lets_the_time_run_out_gets_the_rune_that_is_lit),
        ON_THE_SOFA(a_run_with_a_free_rune_sets_no_record),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
