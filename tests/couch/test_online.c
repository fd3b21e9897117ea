/* What a match with others tells its host and a guest, and how it comes to its end. */
#include <signal.h>
#include <stdlib.h>
#include <string.h>

#include "screens.h"
#include "sight.h"
#include "sofa.h"

static struct program *host(const char *mode, int bots) {
    struct program *program = sofa_start(WORDS("game", "--bind=127.0.0.1", "--port=0"));
    struct setup *setup = &program->menus.setup;
    setup->hosting = true;
    setup_list_modes(setup);
    assert_true(setup_choose_mode(setup, mode));
    setup_wishes(setup)->bots = bots;
    setup_wishes(setup)->score_limit = 1;
    program_grant(program, REQUEST_START);
    assert_int_equal(program->match_screen->source, SOURCE_HOST);
    assert_int_equal(match_screen_people(program->match_screen), 1);
    leave_lobby();
    return program;
}

static void skip_until(struct program *program, enum match_phase phase) {
    for (int ticks = 0; match()->phase != phase; ticks++) {
        assert_true(ticks < 120 * TICKS_PER_SECOND);
        match_screen_skip(program->match_screen, 1);
    }
}

TEST(a_hosted_match_is_followed_by_the_lobby_after_fifteen_seconds) {
    struct program *program = host("deathmatch", 5);
    skip_until(program, MATCH_OVER);
    const uint32_t ended = match()->phase_began;
    tap_key(CHAT_KEY);
    skip_until(program, MATCH_LOBBY);
    assert_in_range(match()->phase_began - ended, 15 * TICKS_PER_SECOND - 1, 15 * TICKS_PER_SECOND);
    frames(1);
    assert_int_equal(screen(), SCREEN_CHAT); /* nobody is cut off in mid-word */
    tap_key(SDL_SCANCODE_ESCAPE);
    leave_lobby();
    assert_int_equal(match()->number, 2);
    assert_int_equal(screen(), SCREEN_NONE);
}

TEST(the_host_keeps_the_best_wave) {
    struct program *program = host("survival", 1);
    for (int seconds = 0; match()->players[1].kills == 0; seconds++) {
        assert_true(seconds < 60);
        match_screen_skip(program->match_screen, TICKS_PER_SECOND);
    }
    rkt_kill(world(), match()->players[0].wizard, 0, 0);
    rkt_kill(world(), match()->players[1].wizard, 0, 0);
    skip_until(program, MATCH_OVER);
    frames(1);
    assert_non_null(strstr(program->match_screen->controls.footnote.text, "new best"));
    assert_int_equal(bests_find(&program->bests, "crypt", 2)->wave, 1);
}

static bool hints_say(const struct program *program, const char *action) {
    frames(1);
    const struct prompts *hints = &program->match_screen->controls.hints;
    for (int i = 0; i < hints->count; i++) {
        if (strcmp(hints->all[i].action, action) == 0) {
            return true;
        }
    }
    return false;
}

TEST(the_chat_key_is_offered_only_while_it_chats) {
    struct program *program = host("deathmatch", 1);
    assert_true(hints_say(program, "Chat"));
    bindings_assign(&program->front_end.settings.bindings, DEVICE_KEYBOARD, ACTION_DASH, 1,
                    (struct control){CONTROL_KEY, CHAT_KEY});
    assert_false(hints_say(program, "Chat"));
    tap_key(CHAT_KEY);
    assert_int_equal(screen(), SCREEN_NONE);
}

TEST(the_pause_names_the_key_for_the_scores_as_the_match_does) {
    const struct program *program = host("tower", 0);
    assert_true(hints_say(program, "Spellbook"));
    tap_key(SDL_SCANCODE_ESCAPE);
    assert_true(shows_text(program->picture, "Swap"));
    assert_false(shows_text(program->picture, "Scores"));
}

TEST(copying_the_invitation_says_so_until_it_is_opened_again) {
    struct program *program = host("deathmatch", 1);
    tap_key(SDL_SCANCODE_ESCAPE);
    screen_open_invitation(&program->menus);
    frames(1);
    click_item(1);
    frames(1);
    char *copied = SDL_GetClipboardText();
    assert_non_null(strstr(copied, program->menus.network.invitation.address.text));
    SDL_free(copied);
    assert_true(shows_text(program->picture, "Copied"));
    tap_key(SDL_SCANCODE_ESCAPE);
    screen_open_invitation(&program->menus);
    frames(1);
    assert_true(shows_text(program->picture, "Copy the"));
}

TEST(chat_at_the_results_covers_neither_the_countdown_nor_the_scores) {
    struct program *program = host("deathmatch", 9);
    skip_until(program, MATCH_OVER);
    match_screen_skip(program->match_screen, RESULTS_DELAY_TICKS);
    slow_motion_skip(&program->match_screen->slow_motion);
    for (int i = 0; i < 8; i++) {
        match_screen_say(program->match_screen,
                         line_of("line %d of a long and wordy account of it", i).text);
    }
    match_screen_skip(program->match_screen, 1);
    tap_key(CHAT_KEY);
    tap_key(SDL_SCANCODE_G);
    tap_key(SDL_SCANCODE_G);
    assert_true(shows_text(program->picture, "gg"));
    assert_true(shows_text(program->picture, "line 7 of a long"));
    assert_true(shows_text(program->picture, "Continuing in"));
    for (int i = 0; i < match()->player_count; i++) {
        assert_true(shows_text(program->picture, match()->players[i].name));
    }
}

/* This takes the place of SDL's own. As for a covered window, it can be made not to return. */
static SDL_atomic_t ticks_awaited;

void SDL_RenderPresent(SDL_Renderer *renderer) {
    SDL_RenderFlush(renderer);
    WAIT_UNTIL(SDL_AtomicGet(&ticks_awaited) <= 0);
}

static void count_tick(rkt_world *ticking, void *user) {
    (void)ticking;
    (void)user;
    SDL_AtomicAdd(&ticks_awaited, -1);
}

TEST(a_hosted_match_goes_on_while_its_window_is_stuck) {
    host("deathmatch", 1);
    const uint32_t before = rkt_tick(world());
    rkt_watch_ticks(world(), count_tick, NULL);
    SDL_AtomicSet(&ticks_awaited, 12);
    frames(1);
    assert_true(rkt_tick(world()) >= before + 12);
}

static bool after_a_frame(const bool *flag) {
    frames(1);
    return *flag;
}

TEST(a_spectator_is_told_so_and_is_done_when_its_server_closes_in_good_order) {
    const pid_t server = process_start(WORDS(PROGRAM, "serve", "--bind=127.0.0.1", "--port=0"),
                                       "server.txt", "server-errors.txt");
    const struct program *program =
        sofa_start(WORDS("game", "join", "--spectate", address_of_server("server.txt").text));
    WAIT_UNTIL(after_a_frame(&program->is_asked_for));
    const bool told = hints_say(program, "You are watching") && hints_say(program, "Chat");
    SDL_Event finger = {.tfinger = {.type = SDL_FINGERDOWN, .touchId = 1, .x = 0.5F, .y = 0.5F}};
    SDL_PushEvent(&finger);
    finger.type = SDL_FINGERUP;
    SDL_PushEvent(&finger);
    frames(2);
    const bool phone_is_told_of_no_keys =
        hints_say(program, "You are watching") && program->match_screen->controls.hints.count == 1;
    kill(server, SIGINT);
    WAIT_UNTIL(after_a_frame(&program->quit));
    assert_int_equal(process_wait(server), 0);
    assert_int_equal(program->status, EXIT_DONE);
    assert_true(told);
    assert_true(phone_is_told_of_no_keys);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_THE_SOFA(a_hosted_match_is_followed_by_the_lobby_after_fifteen_seconds),
        ON_THE_SOFA(the_host_keeps_the_best_wave),
        ON_THE_SOFA(the_chat_key_is_offered_only_while_it_chats),
        ON_THE_SOFA(the_pause_names_the_key_for_the_scores_as_the_match_does),
        ON_THE_SOFA(copying_the_invitation_says_so_until_it_is_opened_again),
        ON_THE_SOFA(chat_at_the_results_covers_neither_the_countdown_nor_the_scores),
        ON_THE_SOFA(a_hosted_match_goes_on_while_its_window_is_stuck),
        ON_THE_SOFA(a_spectator_is_told_so_and_is_done_when_its_server_closes_in_good_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
