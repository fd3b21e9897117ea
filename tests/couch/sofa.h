/* The whole program, run a frame at a time with no display, and worked by virtual pads and by
 * keys and clicks that are put straight into SDL's queue. Each frame is one tick. */
#ifndef SOFA_H
#define SOFA_H

#include "process.h"
#include "program.h"
#include "scratch.h"

#define ON_THE_SOFA(test) cmocka_unit_test_setup_teardown(test, scratch_enter, sofa_leave)

/* The title's buttons. */
enum title_item {
    TITLE_CLIMB,
    TITLE_QUICK_PLAY,
    TITLE_SETUP,
    TITLE_HOST,
    TITLE_JOIN,
    TITLE_REPLAYS,
    TITLE_BOOK,
    TITLE_HELP,
    TITLE_SETTINGS
};

/* Starts it with that command line, of which the first word is its name. */
struct program *sofa_start(const char *const *words);
void sofa_stop(void);
int sofa_leave(void **state);

void frames(int count);
void skip_countdown(void);
enum screen screen(void);
const struct match_record *match(void);
rkt_world *world(void);
rkt_id wizard_in_seat(int seat);

/* One level of the rune on that card, and no other. */
void assert_has_only_rune(const struct player_record *player, const struct card *card);

/* Each of these runs the frames that it takes to be noticed. */
void tap_key(SDL_Scancode key);
void click_at(struct point on_canvas);
void click_item(int item);

/* As the host of the lobby that is open. It returns as the match's countdown begins. */
void leave_lobby(void);

/* The item that starts the match, on the set-up's screen. The one before it is for the mods. */
int start_button(void);

/* Pads with different numbers are of different makes. */
SDL_Joystick *plug_in_gamepad(int make);
void unplug_gamepad(SDL_Joystick *pad);
void tap_button(SDL_Joystick *pad, SDL_GameControllerButton button);
void tilt(SDL_Joystick *pad, SDL_GameControllerAxis axis, float amount);

/* The strongest rumble that a pad of that make has been given since this was last asked. */
int rumble_felt(int make);

/* Waits for a server on loopback to say its port, in that file of its output. */
struct line address_of_server(const char *output);

#endif
