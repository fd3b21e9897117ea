/* Friends climb the Tower on one couch, each with a pad. A cheat does their walking and fighting.
 */
#include <stdlib.h>
#include <string.h>

#include "sofa.h"

#define SAVES "rocketmancer/mod-saves"
#define VALUE(key, value) "{\"key\": \"" key "\", \"value\": " value "},"
#define TEXT(key, text) VALUE(key, "\"" text "\"")
#define FILE_OF(values) \
    "{\"version\": 1, \"values\": [" values "{\"key\": \"runs\", \"value\": 3}]}"
#define SEAT(seat, wizard, weapon, runes) \
    TEXT("run." seat ".wizard", wizard)   \
    TEXT("run." seat ".weapon", weapon)   \
    VALUE("run." seat ".health", "60")    \
    VALUE("run." seat ".extra-health", "0") TEXT("run." seat ".runes.1", runes)
#define RUN_AT(route)                                                                   \
    FILE_OF(VALUE("run.version", "1") VALUE("run.seed", "77") VALUE("run.climb", "0")   \
                VALUE("run.day", "0") VALUE("run.deeds", "0") VALUE("run.coins", "200") \
                    VALUE("run.ticks", "0") VALUE("run.progress", "0")                  \
                        SEAT("1", "witch", "lance", "seek=1")                           \
                            SEAT("2", "warlock", "orb", "echo=2") TEXT("run.route.1", route))

#define SKIP_UNTIL(condition)                        \
    for (int waited = 0; !(condition); waited++) {   \
        assert_true(waited < 60 * TICKS_PER_SECOND); \
        skip_ticks(1);                               \
    }

static struct program *program;
static SDL_Joystick *pads[MAX_SEATS];

static void skip_ticks(int ticks) {
    match_screen_skip(program->match_screen, ticks);
}

static const struct player_record *player(int seat) {
    return &match()->players[seat];
}

static void set_off(int people, const char *saves) {
    struct problem problem;
    setenv("XDG_DATA_HOME", scratch_folder(), 1);
    assert_true(files_make_folders(SAVES, &problem));
    write_file(SAVES "/tower.json", saves);
    program = sofa_start(WORDS("game", "--config=settings.ini"));
    for (int seat = 0; seat < people; seat++) {
        pads[seat] = plug_in_gamepad(seat);
        tap_button(pads[seat], SDL_CONTROLLER_BUTTON_START);
    }
    tap_button(pads[0], SDL_CONTROLLER_BUTTON_START);
}

/* Counting only those that aren't locked. */
static void take_card(int seat, int card) {
    skip_ticks(1);
    SKIP_UNTIL(program->match_screen->controls.can_choose[seat]);
    for (; card > 0; card--) {
        tap_button(pads[seat], SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    }
    tap_button(pads[seat], SDL_CONTROLLER_BUTTON_A);
}

/* Whether there was one to go to. */
static bool go_to(int seat, const char *kind) {
    rkt_id all[512];
    const int count = rkt_find_all(world(), ~0U, all, COUNT_OF(all));
    for (int i = 0; i < count; i++) {
        if (strcmp(rkt_kind_name(world(), all[i]), kind) == 0) {
            rkt_teleport(world(), wizard_in_seat(seat), rkt_position(world(), all[i]));
            return true;
        }
    }
    return false;
}

static void slay_monsters(void) {
    rkt_id all[512];
    const int count = rkt_find_all(world(), RKT_LAYER_BIT(RKT_MONSTER), all, COUNT_OF(all));
    for (int i = 0; i < count; i++) {
        rkt_slay(world(), all[i], 0, NULL);
    }
}

static bool is_in(const char *room) {
    return strcmp(program->match_screen->session.arena.name, room) == 0;
}

TEST(four_choose_their_own_wizards_and_runes_and_any_of_them_a_door) {
    set_off(MAX_SEATS, FILE_OF(VALUE("deed.crypt", "1")));
    take_card(0, 0);
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        take_card(seat, seat % 2);
    }
    SKIP_UNTIL(match()->phase == MATCH_PLAYING && wizard_in_seat(0));
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        assert_string_equal(rkt_name_text(world(), player(seat)->sort),
                            seat % 2 ? "stormcaller" : "rocketeer");
    }

    SKIP_UNTIL((slay_monsters(), go_to(1, "tower-prize"), player(0)->offer.count > 0));
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        const struct card wanted = player(seat)->offer.cards[seat % 3];
        take_card(seat, seat % 3);
        assert_has_only_rune(player(seat), &wanted);
    }

    SKIP_UNTIL(match()->phase == MATCH_PLAYING);
    assert_true(go_to(1, "tower-door"));
    skip_ticks(2 * TICKS_PER_SECOND);
    assert_true(is_in("crypt-gate"));
    skip_ticks(2 * TICKS_PER_SECOND);
    assert_false(is_in("crypt-gate"));
    for (int seat = 0; seat < MAX_SEATS; seat++) {
        assert_true(rkt_alive(world(), wizard_in_seat(seat)));
    }
}

TEST(what_one_friend_buys_everybody_gets) {
    set_off(2, RUN_AT("crypt-gate=0,crypt-pedlar=4"));
    take_card(0, 0);
    SKIP_UNTIL(is_in("crypt-pedlar") && wizard_in_seat(1) && go_to(1, "tower-stall"));
    take_card(1, 0);
    assert_int_equal(player(0)->offer.count, 0);
    assert_int_equal(rkt_carried(world(), wizard_in_seat(0), "seek"), 2);
    assert_int_equal(rkt_carried(world(), wizard_in_seat(1), "seek"), 1);
    assert_int_equal(rkt_carried(world(), wizard_in_seat(1), "echo"), 2);
}

TEST(a_friend_is_revived_and_when_all_are_down_they_climb_again) {
    set_off(3, RUN_AT("crypt-gate=0,crypt-cloister=0"));
    take_card(0, 0);
    SKIP_UNTIL(is_in("crypt-cloister") && wizard_in_seat(2));
    skip_ticks(2 * TICKS_PER_SECOND);
    rkt_slay(world(), wizard_in_seat(1), 0, NULL);
    skip_ticks(2);
    assert_int_equal(wizard_in_seat(1), 0);
    SKIP_UNTIL((rkt_heal(world(), wizard_in_seat(0), 100), !go_to(0, "grave")));
    SKIP_UNTIL(wizard_in_seat(1));
    assert_true(rkt_carried(world(), wizard_in_seat(1), "orb") != 0);

    tap_button(pads[1], SDL_CONTROLLER_BUTTON_START);
    tap_button(pads[1], SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    tap_button(pads[1], SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    tap_button(pads[1], SDL_CONTROLLER_BUTTON_A);
    assert_int_equal(screen(), SCREEN_SPELLBOOK);
    assert_int_equal(program->menus.spellbook_page, 1);
    tap_button(pads[1], SDL_CONTROLLER_BUTTON_B);
    tap_button(pads[1], SDL_CONTROLLER_BUTTON_START);

    for (int seat = 0; seat < 3; seat++) {
        rkt_slay(world(), wizard_in_seat(seat), 0, NULL);
    }
    skip_ticks(RESULTS_DELAY_TICKS + 5);
    frames(1);
    assert_int_equal(screen(), SCREEN_RESULTS);
    program_grant(program, REQUEST_REMATCH);
    SKIP_UNTIL(player(0)->offer.count > 0 && is_in("crypt-gate"));
    assert_int_equal(match_screen_people(program->match_screen), 3);
}

TEST(whoever_has_chosen_is_told_that_a_friend_elsewhere_has_not) {
    set_off(1, FILE_OF(""));
    game_add_player(program->match_screen->session.game, "Ann", false);
    take_card(0, 0);
    take_card(0, 0);
    assert_string_equal(program->match_screen->controls.hints.all[0].action,
                        "Waiting for the others to choose");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        ON_THE_SOFA(four_choose_their_own_wizards_and_runes_and_any_of_them_a_door),
        ON_THE_SOFA(what_one_friend_buys_everybody_gets),
        ON_THE_SOFA(a_friend_is_revived_and_when_all_are_down_they_climb_again),
        ON_THE_SOFA(whoever_has_chosen_is_told_that_a_friend_elsewhere_has_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
