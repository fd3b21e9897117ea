#include "bindings.h"

#include <assert.h>

const char *const ACTION_NAMES[ACTION_COUNT] = {
    [ACTION_UP] = "up",       [ACTION_DOWN] = "down",     [ACTION_LEFT] = "left",
    [ACTION_RIGHT] = "right", [ACTION_FIRE] = "fire",     [ACTION_DASH] = "dash",
    [ACTION_SWAP] = "swap",   [ACTION_SCORES] = "scores",
};

static const struct bindings DEFAULTS = {
    .controls[DEVICE_KEYBOARD] =
        {
            [ACTION_UP] = {{CONTROL_KEY, SDL_SCANCODE_W}, {CONTROL_KEY, SDL_SCANCODE_UP}},
            [ACTION_DOWN] = {{CONTROL_KEY, SDL_SCANCODE_S}, {CONTROL_KEY, SDL_SCANCODE_DOWN}},
            [ACTION_LEFT] = {{CONTROL_KEY, SDL_SCANCODE_A}, {CONTROL_KEY, SDL_SCANCODE_LEFT}},
            [ACTION_RIGHT] = {{CONTROL_KEY, SDL_SCANCODE_D}, {CONTROL_KEY, SDL_SCANCODE_RIGHT}},
            [ACTION_FIRE] = {{CONTROL_MOUSE, SDL_BUTTON_LEFT}},
            [ACTION_DASH] = {{CONTROL_KEY, SDL_SCANCODE_SPACE}, {CONTROL_MOUSE, SDL_BUTTON_RIGHT}},
            [ACTION_SWAP] = {{CONTROL_KEY, SDL_SCANCODE_Q}},
            [ACTION_SCORES] = {{CONTROL_KEY, SDL_SCANCODE_TAB}},
        },
    .controls[DEVICE_PAD] =
        {
            [ACTION_UP] = {{CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_UP}},
            [ACTION_DOWN] = {{CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_DOWN}},
            [ACTION_LEFT] = {{CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_LEFT}},
            [ACTION_RIGHT] = {{CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_RIGHT}},
            [ACTION_FIRE] = {{CONTROL_TRIGGER, SDL_CONTROLLER_AXIS_TRIGGERRIGHT},
                             {CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER}},
            [ACTION_DASH] = {{CONTROL_TRIGGER, SDL_CONTROLLER_AXIS_TRIGGERLEFT},
                             {CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_A}},
            [ACTION_SWAP] = {{CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_Y},
                             {CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_LEFTSHOULDER}},
            [ACTION_SCORES] = {{CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_BACK}},
        },
};

struct bindings bindings_default(void) {
    return DEFAULTS;
}

bool control_is_reserved(struct control control) {
    if (control.type == CONTROL_KEY) {
        return control.code == SDL_SCANCODE_ESCAPE ||
               (control.code >= SDL_SCANCODE_F1 && control.code <= SDL_SCANCODE_F11);
    }
    return control.type == CONTROL_BUTTON && (control.code == SDL_CONTROLLER_BUTTON_START ||
                                              control.code == SDL_CONTROLLER_BUTTON_GUIDE);
}

enum action bindings_action_of(const struct bindings *bindings, enum device_type device,
                               struct control control) {
    for (enum action action = 0; control.type != CONTROL_NONE && action < ACTION_COUNT; action++) {
        for (int slot = 0; slot < CONTROLS_PER_ACTION; slot++) {
            if (control_equals(bindings->controls[device][action][slot], control)) {
                return action;
            }
        }
    }
    return ACTION_COUNT;
}

bool bindings_leave_chat_key(const struct bindings *bindings) {
    const struct control key = {CONTROL_KEY, CHAT_KEY};
    return bindings_action_of(bindings, DEVICE_KEYBOARD, key) == ACTION_COUNT;
}

void bindings_assign(struct bindings *bindings, enum device_type device, enum action action,
                     int slot, struct control control) {
    assert(slot >= 0 && slot < CONTROLS_PER_ACTION);
    struct control *chosen = &bindings->controls[device][action][slot];
    if (control.type == CONTROL_NONE) {
        *chosen = (struct control){CONTROL_NONE, 0};
        return;
    }
    for (int other = 0; other < ACTION_COUNT; other++) {
        for (int i = 0; i < CONTROLS_PER_ACTION; i++) {
            if (control_equals(bindings->controls[device][other][i], control)) {
                bindings->controls[device][other][i] = *chosen;
            }
        }
    }
    *chosen = control;
}
