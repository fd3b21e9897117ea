/* Which keys and buttons do what. */
#ifndef BINDINGS_H
#define BINDINGS_H

#include <SDL.h>
#include <stdbool.h>

enum action {
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_FIRE,
    ACTION_DASH,
    ACTION_SWAP,
    ACTION_SCORES,
    ACTION_COUNT
};

enum device_type {
    DEVICE_KEYBOARD, /* with the mouse */
    DEVICE_PAD,
    DEVICE_TYPES
};

enum control_type {
    CONTROL_NONE,
    CONTROL_KEY,    /* an SDL_Scancode: the place of a key, not what is printed on it */
    CONTROL_MOUSE,  /* from SDL_BUTTON_LEFT to SDL_BUTTON_X2 */
    CONTROL_BUTTON, /* an SDL_GameControllerButton */
    CONTROL_TRIGGER /* an SDL_GameControllerAxis that is a trigger */
};

struct control {
    enum control_type type;
    int code;
};

enum {
    CONTROLS_PER_ACTION = 2
};

/* The sticks and the wheel aren't among them, and can't be rebound. */
struct bindings {
    struct control controls[DEVICE_TYPES][ACTION_COUNT][CONTROLS_PER_ACTION];
};

static inline bool control_equals(struct control a, struct control b) {
    return a.type == b.type && a.code == b.code;
}

#endif
