/* The menus round a run, and the choice of wizards. */
#include <stdlib.h>
#include <string.h>

#include "modding.h"
#include "sofa.h"

#define SAVES "rocketmancer/mod-saves"

static struct program *program;

static void open_title(void) {
    setenv("XDG_DATA_HOME", scratch_folder(), 1);
    program = sofa_start(WORDS("game", "--config=settings.ini"));
}

static void write_progress(const char *text) {
    struct problem problem;
    assert_true(files_make_folders(SAVES, &problem));
    write_file(SAVES "/tower.json", text);
}

static const char *sort_of(int player) {
    return rkt_name_text(world(), match()->players[player].sort);
}

TEST(a_party_gathers_at_the_title_and_climbs_with_one_press) {
    open_title();
    SDL_Joystick *first = plug_in_gamepad(0);
    SDL_Joystick *second = plug_in_gamepad(1);
    tap_button(first, SDL_CONTROLLER_BUTTON_START);
    tap_button(second, SDL_CONTROLLER_BUTTON_START);
    tap_button(second, SDL_CONTROLLER_BUTTON_B);
    assert_int_equal(menus_party_size(&program->menus), 1);
    tap_button(second, SDL_CONTROLLER_BUTTON_START);
    tap_key(SDL_SCANCODE_RETURN);
    assert_string_equal(match()->mode.name, "tower");
    assert_int_equal(match_screen_people(program->match_screen), 3);
}

TEST(each_seats_wizard_is_chosen_in_the_set_up_and_remembered) {
    open_title();
    SDL_Joystick *pad = plug_in_gamepad(0);
    click_item(TITLE_SETUP);
    tap_button(pad, SDL_CONTROLLER_BUTTON_START);
    const int second = program->menus.menu.count - 1;
    click_item(second - 1);
    click_item(second);
    tap_button(pad, SDL_CONTROLLER_BUTTON_A);
    click_item(start_button());
    assert_string_equal(sort_of(0), "stormcaller");
    assert_string_equal(sort_of(1), "warlock");
    sofa_stop();

    sofa_start(WORDS("game", "play", "--config=settings.ini"));
    assert_string_equal(sort_of(0), "stormcaller");
    sofa_stop();
    sofa_start(WORDS("game", "play", "--config=settings.ini", "--wizard=WITCH", "--bots=1"));
    assert_string_equal(sort_of(0), "witch");
    assert_string_equal(sort_of(1), "witch");
}

TEST(the_set_up_of_a_run_offers_companions_and_no_arena) {
    open_title();
    click_item(TITLE_SETUP);
    assert_true(setup_choose_mode(&program->menus.setup, "tower"));
    setup_wishes(&program->menus.setup)->bots = 9;
    frames(1);
    assert_int_equal(start_button(), 4); /* after the mode, the companions, their level and mods */
    click_item(start_button());
    assert_int_equal(match()->player_count, MAX_SEATS);
    assert_null(program->match_screen->options.arena);

    tap_key(SDL_SCANCODE_ESCAPE);
    click_item(1);
    assert_int_equal(screen(), SCREEN_SPELLBOOK);
    for (int page = 1; page <= MAX_SEATS; page++) {
        tap_key(SDL_SCANCODE_RIGHT);
        assert_int_equal(program->menus.spellbook_page, page % MAX_SEATS);
    }
    assert_true(program_is_paused(program));
}

TEST(companions_are_found_at_the_title_and_remembered_and_give_way_to_people) {
    open_title();
    tap_key(SDL_SCANCODE_RIGHT);
    tap_key(SDL_SCANCODE_RETURN);
    assert_int_equal(screen(), SCREEN_SETUP);
    assert_string_equal(setup_mode(&program->menus.setup)->name, "tower");
    for (int bots = 0; bots < 3; bots++) {
        click_item(1);
    }
    sofa_stop();

    open_title();
    click_item(TITLE_CLIMB);
    assert_int_equal(match()->player_count, MAX_SEATS);
    tap_key(SDL_SCANCODE_W);
    tap_button(plug_in_gamepad(0), SDL_CONTROLLER_BUTTON_START);
    assert_int_equal(match_screen_people(program->match_screen), 2);
    assert_int_equal(match()->player_count, MAX_SEATS);
}

static bool has_mod(const char *name) {
    return mod_set_find(&program->match_screen->session.mods, name) != NULL;
}

TEST(a_mod_that_was_ticked_joins_the_book_the_tower_and_quick_play_unless_it_is_broken) {
    struct problem problem;
    assert_true(files_make_folders("rocketmancer/mods", &problem));
    write_lua_mod("rocketmancer/mods/guest", "rkt.add_wizard { name = 'bouncer' }");
    write_lua_mod("rocketmancer/mods/broken", "rkt.add_wizard {");
    open_title();
    assert_true(program_take_drop(program, "rocketmancer/mods/guest"));
    sofa_stop();

    open_title();
    assert_true(program_take_drop(program, "rocketmancer/mods/broken"));
    menus_show(&program->menus, SCREEN_TITLE);
    frames(1);
    click_item(TITLE_BOOK);
    click_item(3);
    click_item(program->menus.menu.count - 1);
    assert_int_equal(program->menus.bookmark.entry, 4); /* after the game's four wizards */
    tap_key(SDL_SCANCODE_ESCAPE);
    for (enum title_item item = TITLE_CLIMB; item <= TITLE_QUICK_PLAY; item++) {
        click_item((int)item);
        assert_int_equal(screen(), SCREEN_NONE);
        assert_true(has_mod("guest"));
        assert_false(has_mod("broken"));
        program_grant(program, REQUEST_TITLE);
        frames(1);
        assert_false(has_mod("guest"));
    }
}

TEST(the_book_knows_what_has_been_met_and_what_is_locked) {
    write_progress("{\"version\": 1, \"values\": [{\"key\": \"met.imp\", \"value\": 4},"
                   "{\"key\": \"met.golem\", \"value\": 0}, {\"key\": \"wins\", \"value\": 1e14},"
                   "{\"key\": \"locked.witch\", \"value\": \"Win 100%s\"}]}");
    open_title();
    click_item(TITLE_BOOK);
    const struct progress *progress = &program->menus.progress;
    assert_true(progress_of(progress, "imp").is_met);
    assert_false(progress_of(progress, "golem").is_met);
    assert_string_equal(progress_of(progress, "witch").deed, "Win 100%s");
    assert_int_equal(progress->wins, 999999);
    for (int chapter = 0; chapter < 4; chapter++) {
        click_item(chapter);
        click_item(program->menus.menu.count - 1);
        assert_int_equal(program->menus.bookmark.chapter, chapter);
    }
    assert_int_equal(program->menus.bookmark.entry, 3); /* the last wizard */
}

TEST(progress_that_is_broken_is_explained_by_the_book_and_kept) {
    write_progress("{ broken");
    open_title();
    assert_int_equal(screen(), SCREEN_TITLE);
    click_item(TITLE_BOOK);
    assert_non_null(strstr(program->menus.message.text, "tower.json"));
    sofa_stop();
    char *kept = read_file(SAVES "/tower.json", NULL);
    assert_string_equal(kept, "{ broken");
    free(kept);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_THE_SOFA(a_party_gathers_at_the_title_and_climbs_with_one_press),
        ON_THE_SOFA(each_seats_wizard_is_chosen_in_the_set_up_and_remembered),
        ON_THE_SOFA(the_set_up_of_a_run_offers_companions_and_no_arena),
        ON_THE_SOFA(companions_are_found_at_the_title_and_remembered_and_give_way_to_people),
        ON_THE_SOFA(
            a_mod_that_was_ticked_joins_the_book_the_tower_and_quick_play_unless_it_is_broken),
        ON_THE_SOFA(the_book_knows_what_has_been_met_and_what_is_locked),
        ON_THE_SOFA(progress_that_is_broken_is_explained_by_the_book_and_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
