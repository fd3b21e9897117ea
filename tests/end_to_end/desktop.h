/* A private X server with the game in a real window, worked by real key and mouse events. */
#ifndef DESKTOP_H
#define DESKTOP_H

#include "image.h"
#include "process.h"

#define ON_A_DESKTOP(test) cmocka_unit_test_setup_teardown(test, desktop_open, desktop_close)

#define XDOTOOL(...) assert_succeeded(run(WORDS("xdotool", __VA_ARGS__)))

/* These include a scratch folder. Closing fails unless the game quits cleanly. */
int desktop_open(void **state);
int desktop_close(void **state);

/* Starts the game, and gives it the focus in a window that is just the size of the canvas, at the
 * top left of the screen. */
void desktop_start_game(const char *const *words);

/* The id of that window, for xdotool. */
const char *desktop_window(void);

/* Waits for the game to quit of its own accord, and gives its exit status. */
int desktop_wait_for_game(void);

/* The top left of the X screen as it is now, where the canvas is. Good until the next call. */
struct image desktop_capture(void);

/* Whether the text is on the screen. It pauses first, because looking costs about as much as a
 * frame does, and a test that never stopped looking would starve the game. */
bool desktop_shows(const char *text);

#endif
