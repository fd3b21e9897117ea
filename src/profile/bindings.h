/* Which keys and buttons do what, and their names. Each action has two slots on the keyboard and
 * two on a gamepad, and no control is ever in more than one slot. */
#ifndef BINDINGS_H
#define BINDINGS_H

#include <SDL.h>
#include <stdbool.h>

#include "problem.h"

enum action {
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_FIRE,
    ACTION_DASH,
    ACTION_SPELL,
    ACTION_SWAP,
    ACTION_SCORES,
    ACTION_COUNT
};

enum device_type {
    DEVICE_KEYBOARD, /* with the mouse */
    DEVICE_GAMEPAD,
    DEVICE_TOUCH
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
    BINDABLE_DEVICES = 2, /* the first two. A touch screen has no keys to bind */
    CONTROLS_PER_ACTION = 2
};

/* The sticks and the wheel aren't among them, and can't be rebound. */
struct bindings {
    struct control controls[BINDABLE_DEVICES][ACTION_COUNT][CONTROLS_PER_ACTION];
};

static inline bool control_equals(struct control a, struct control b) {
    return a.type == b.type && a.code == b.code;
}

/* In lower case, as the settings file has them. */
extern const char *const ACTION_NAMES[ACTION_COUNT];

struct bindings bindings_default(void);

/* Escape, F1 to F11, Start and Guide always do the same thing, so there is always a way out. */
bool control_is_reserved(struct control control);

/* The action that has that control, or ACTION_COUNT if none has. */
enum action bindings_action_of(const struct bindings *bindings, enum device_type device,
                               struct control control);

#define CHAT_KEY SDL_SCANCODE_T

/* False if the player has given that key to an action. */
bool bindings_leave_chat_key(const struct bindings *bindings);

/* Puts the control in the slot. If some other slot had it, that one gets what was in this, so
 * nothing is bound twice or lost. CONTROL_NONE empties the slot. */
void bindings_assign(struct bindings *bindings, enum device_type device, enum action action,
                     int slot, struct control control);

/* ---- What they are called in the settings file ---- */

/* A key is named after what a US keyboard has in its place, so that a file means the same whichever
 * layout is in use. */
struct control_name {
    char text[32];
};

/* No two controls of a device share a name, and no name has a comma, a quote, `;` or `#`. */
struct control_name control_name_of(struct control control);

/* Letter case doesn't matter, nor do spaces, hyphens and underscores between words. */
bool control_from_name(const char *typed, enum device_type device, struct control *control,
                       struct problem *problem);

#endif
