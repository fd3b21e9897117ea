/* Turns keyboard and mouse events into the command for a tick.
 *
 * Keys are known by where they are and not by what is printed on them, so the cluster that is WASD
 * in London works unchanged as ZQSD in Paris. */
#ifndef INPUT_H
#define INPUT_H

#include <SDL.h>

#include "command.h"
#include "overlays.h"

enum {
    INPUT_BINDINGS = 12
};

struct input {
    bool held[INPUT_BINDINGS];
    bool tapped[INPUT_BINDINGS]; /* pressed since the last command, even if let go again */
    struct point pointer;        /* in the window */
    int swaps;        /* steps of the wheel, or presses of the key, since the last command */
    bool has_pointer; /* the mouse has been over the window */
};

void input_handle(struct input *input, const SDL_Event *event);

/* The command for the next tick, apart from its aim. It uses up the taps. */
struct command input_take_command(struct input *input);

bool input_wants_scores(const struct input *input);

/* What the letter keys are called on this keyboard. */
struct key_labels input_key_labels(void);

/* What a key asks of the program, as against the wizard. */
enum request {
    REQUEST_NONE,
    REQUEST_PAUSE, /* or resume */
    REQUEST_FULLSCREEN,
    REQUEST_INSPECTOR,
    REQUEST_CONFIRM,
    REQUEST_RESTART,
    REQUEST_QUIT
};

enum request input_request(const SDL_Event *event);

#endif
