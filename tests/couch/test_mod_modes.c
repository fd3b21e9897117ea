/* A mod's mode in the menus, and a match that moves to another arena while it is on show. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "kept_replays.h"
#include "modding.h"
#include "screens.h"
#include "sight.h"
#include "sofa.h"

enum {
    MODE_ROW,
    SCORE_ROW = 4,
    TIME_ROW
};

static const char TAG[] =
    "rkt.add_mode { name = 'tag-2', description = 'You are it', icon = 'badge', arena = 'forge',\n"
    "               sides = 'teams', score_limit = 12, time_limit = 90 }";

/* From the crypt to the forge, 30 ticks after the first person has come. */
static const char TOUR[] = "local tour = rkt.add_mode { name = 'tour' }\n"
                           "local ticks = 0\n"
                           "rkt.on_tick(tour, function()\n"
                           "    local is_watched = false\n"
                           "    for _, player in ipairs(rkt.players()) do\n"
                           "        is_watched = is_watched or rkt.player_name(player) == 'You'\n"
                           "    end\n"
                           "    ticks = ticks + (is_watched and 1 or 0)\n"
                           "    if ticks == 30 then rkt.change_arena('forge') end\n"
                           "end)";

static struct program *program;
static struct setup *setup;

static void open_setup(void) {
    sofa_stop();
    program = sofa_start(WORDS("game", "play", "--mode=range", "--config=settings.ini"));
    setup = &program->menus.setup;
    screen_open_setup(&program->menus, (struct device){.type = DEVICE_KEYBOARD});
    frames(1);
}

/* It leaves the screen of mods open. */
static void toggle_mod(const char *name) {
    click_item(start_button() - 1);
    assert_int_equal(screen(), SCREEN_MODS);
    int item = 0;
    while (strcmp(setup->mods[item].folder.name.text, name) != 0) {
        assert_true(++item < setup->mod_count);
    }
    click_item(item);
}

static void set_up_tag(void) {
    write_lua_mod(PLAYERS_MODS "/tag", TAG);
    copy_asset("sprites/icon-crown.png", PLAYERS_MODS "/tag/sprites/badge.png");
    open_setup();
    assert_false(setup_choose_mode(setup, "tag-2"));
    toggle_mod("tag");
    tap_key(SDL_SCANCODE_ESCAPE);
    for (size_t tries = 0; strcmp(setup_mode(setup)->name, "tag-2") != 0; tries++) {
        assert_true(tries < setup->modes.count);
        click_item(MODE_ROW);
    }
}

static const char *chosen_arena(void) {
    return setup->arenas.items[setup->arena].name.text;
}

TEST(a_ticked_mods_mode_is_offered_with_all_that_it_says_of_itself) {
    set_up_tag();
    assert_true(setup_mode(setup)->icon.frame_count > 0);
    static const char *const SHOWN[] = {"Tag 2", "You are it", "12", "90 seconds", "Friendly fire"};
    for (size_t i = 0; i < COUNT_OF(SHOWN); i++) {
        assert_true(shows_text(program->picture, SHOWN[i]));
    }
    program_grant(program, REQUEST_START);
    assert_string_equal(match()->mode.name, "tag-2");
    assert_string_equal(program->match_screen->session.arena_file.name.text, "forge");
    assert_int_equal(match()->score_limit, 12);
    assert_int_equal(match()->player_count, 8);
    skip_countdown();
    assert_int_equal(match()->phase_ends - match()->phase_began, 90 * TICKS_PER_SECOND);

    match_screen_skip(program->match_screen, 10 * TICKS_PER_SECOND);
    sofa_stop();
    const struct listing kept = kept_replays_list();
    assert_int_equal(kept.names.count, 1);
    assert_true(kept_replays_is_automatic(kept.names.items[0].text)); /* or it would never go */
    free(kept.names.items);
}

TEST(a_modes_own_limit_is_one_of_the_steps) {
    set_up_tag();
    click_item(SCORE_ROW);
    assert_int_equal(setup_wishes(setup)->score_limit, 15);
    tap_key(SDL_SCANCODE_LEFT);
    assert_int_equal(setup_wishes(setup)->score_limit, 0);
    tap_key(SDL_SCANCODE_LEFT);
    assert_int_equal(setup_wishes(setup)->score_limit, 10);
    click_item(TIME_ROW);
    assert_int_equal(setup_wishes(setup)->minutes, 2);
    for (int i = 0; i < 3; i++) {
        tap_key(SDL_SCANCODE_LEFT); /* 90 seconds, one minute, and round to the longest */
    }
    assert_int_equal(setup_wishes(setup)->minutes, LONGEST_MINUTES);
}

TEST(a_mods_mode_is_remembered_and_goes_with_its_mod) {
    set_up_tag();
    click_item(SCORE_ROW);
    open_setup();
    assert_string_equal(setup_mode(setup)->name, "tag-2");
    assert_string_equal(chosen_arena(), "forge");
    toggle_mod("tag");
    assert_string_equal(setup_mode(setup)->name, "deathmatch");
    assert_string_equal(chosen_arena(), "crypt");

    open_setup();
    toggle_mod("tag");
    assert_true(setup_choose_mode(setup, "tag-2"));
    assert_int_equal(setup_wishes(setup)->score_limit, 15);
}

TEST(a_mod_that_fails_says_why_as_soon_as_it_is_ticked) {
    write_lua_mod(PLAYERS_MODS "/tag", "rkt.add_mode { name = 'tag' }\nerror('tripped')");
    open_setup();
    toggle_mod("tag");
    assert_true(shows_text(program->picture, "Broken") && shows_text(program->picture, "tripped"));
    assert_false(setup_choose_mode(setup, "tag"));
    tap_key(SDL_SCANCODE_ESCAPE);
    assert_true(shows_text(program->picture, "1 broken"));
}

static bool is_in(const char *title) {
    frames(1);
    assert_int_equal(program->status, EXIT_DONE);
    return !program->is_backdrop &&
           strstr(program->match_screen->session.scene->arena->title, title) != NULL;
}

static void assert_replay_tours(void) {
    sofa_stop();
    program = sofa_start(WORDS("game", "replay", "tour.rkt"));
    struct playback *playback = &program->match_screen->replay_viewer.playback;
    playback->paused = true;
    const uint32_t stops[] = {playback->last_tick - 1, playback->first_tick, playback->last_tick};
    for (size_t i = 0; i < COUNT_OF(stops); i++) {
        playback->wants_seek = true;
        playback->seek_to = stops[i];
        assert_true(is_in(i == 1 ? "Crypt" : "Forge"));
    }
}

TEST(a_window_and_its_recording_follow_the_match_to_another_arena) {
    write_lua_mod("tour", TOUR);
    program = sofa_start(WORDS("game", "play", "--mod=tour", "--mode=tour", "--record=tour.rkt"));
    skip_countdown();
    WAIT_UNTIL(is_in("Forge"));
    frames(5);
    assert_replay_tours();
}

TEST(a_guest_and_their_recording_follow_it_too) {
    write_lua_mod("tour", TOUR);
    const pid_t server = process_start(WORDS(PROGRAM, "serve", "--bind=127.0.0.1", "--port=0",
                                             "--mod=tour", "--mode=tour", "--bots=1"),
                                       "server.txt", "server-errors.txt");
    program = sofa_start(WORDS("game", "join", address_of_server("server.txt").text, "--name=You",
                               "--record=tour.rkt"));
    WAIT_UNTIL(is_in("Forge"));
    const uint32_t arrived = rkt_tick(world());
    WAIT_UNTIL(is_in("Forge") && rkt_tick(world()) > arrived + 5);
    sofa_stop();
    kill(server, SIGINT);
    assert_int_equal(process_wait(server), 0);
    assert_replay_tours();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_THE_SOFA(a_ticked_mods_mode_is_offered_with_all_that_it_says_of_itself),
        ON_THE_SOFA(a_modes_own_limit_is_one_of_the_steps),
        ON_THE_SOFA(a_mods_mode_is_remembered_and_goes_with_its_mod),
        ON_THE_SOFA(a_mod_that_fails_says_why_as_soon_as_it_is_ticked),
        ON_THE_SOFA(a_window_and_its_recording_follow_the_match_to_another_arena),
        ON_THE_SOFA(a_guest_and_their_recording_follow_it_too),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
