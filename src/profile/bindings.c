#include "bindings.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "array.h"
#include "problem.h"
#include "text.h"

const char *const ACTION_NAMES[ACTION_COUNT] = {
    [ACTION_UP] = "up",       [ACTION_DOWN] = "down", [ACTION_LEFT] = "left",
    [ACTION_RIGHT] = "right", [ACTION_FIRE] = "fire", [ACTION_DASH] = "dash",
    [ACTION_SPELL] = "spell", [ACTION_SWAP] = "swap", [ACTION_SCORES] = "scores",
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
            [ACTION_SPELL] = {{CONTROL_KEY, SDL_SCANCODE_E}, {CONTROL_MOUSE, SDL_BUTTON_MIDDLE}},
            [ACTION_SWAP] = {{CONTROL_KEY, SDL_SCANCODE_Q}},
            [ACTION_SCORES] = {{CONTROL_KEY, SDL_SCANCODE_TAB}},
        },
    .controls[DEVICE_GAMEPAD] =
        {
            [ACTION_UP] = {{CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_UP}},
            [ACTION_DOWN] = {{CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_DOWN}},
            [ACTION_LEFT] = {{CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_LEFT}},
            [ACTION_RIGHT] = {{CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_RIGHT}},
            [ACTION_FIRE] = {{CONTROL_TRIGGER, SDL_CONTROLLER_AXIS_TRIGGERRIGHT},
                             {CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER}},
            [ACTION_DASH] = {{CONTROL_TRIGGER, SDL_CONTROLLER_AXIS_TRIGGERLEFT},
                             {CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_A}},
            [ACTION_SPELL] = {{CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_X},
                              {CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_RIGHTSTICK}},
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
    const bool may_be_bound = device != DEVICE_TOUCH && control.type != CONTROL_NONE;
    for (enum action action = 0; may_be_bound && action < ACTION_COUNT; action++) {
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

/* Where SDL has no name, or one that is obscure or is punctuation in our file. A control's first
 * name here is the one that we write. SDL's own is understood as well. */
static const struct {
    const char *name;
    struct control control;
} OUR_NAMES[] = {
    {"none", {CONTROL_NONE, 0}},
    {"Comma", {CONTROL_KEY, SDL_SCANCODE_COMMA}},
    {"Semicolon", {CONTROL_KEY, SDL_SCANCODE_SEMICOLON}},
    {"Apostrophe", {CONTROL_KEY, SDL_SCANCODE_APOSTROPHE}},
    {"Enter", {CONTROL_KEY, SDL_SCANCODE_RETURN}},
    {"Left Mouse", {CONTROL_MOUSE, SDL_BUTTON_LEFT}},
    {"Middle Mouse", {CONTROL_MOUSE, SDL_BUTTON_MIDDLE}},
    {"Right Mouse", {CONTROL_MOUSE, SDL_BUTTON_RIGHT}},
    {"Mouse 4", {CONTROL_MOUSE, SDL_BUTTON_X1}},
    {"Mouse 5", {CONTROL_MOUSE, SDL_BUTTON_X2}},
    {"Mouse Left", {CONTROL_MOUSE, SDL_BUTTON_LEFT}},
    {"Mouse Middle", {CONTROL_MOUSE, SDL_BUTTON_MIDDLE}},
    {"Mouse Right", {CONTROL_MOUSE, SDL_BUTTON_RIGHT}},
    {"A", {CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_A}},
    {"B", {CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_B}},
    {"X", {CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_X}},
    {"Y", {CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_Y}},
    {"Back", {CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_BACK}},
    {"D-pad Up", {CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_UP}},
    {"D-pad Down", {CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_DOWN}},
    {"D-pad Left", {CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_LEFT}},
    {"D-pad Right", {CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_RIGHT}},
    {"Left Stick", {CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_LEFTSTICK}},
    {"Right Stick", {CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_RIGHTSTICK}},
    {"Left Shoulder", {CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_LEFTSHOULDER}},
    {"Right Shoulder", {CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER}},
    {"Left Trigger", {CONTROL_TRIGGER, SDL_CONTROLLER_AXIS_TRIGGERLEFT}},
    {"Right Trigger", {CONTROL_TRIGGER, SDL_CONTROLLER_AXIS_TRIGGERRIGHT}},
};

static const char BY_NUMBER[] = "Scancode";

/* NULL if it has none, or one that is punctuation in our file. */
static const char *sdl_name(struct control control) {
    const char *text =
        control.type == CONTROL_BUTTON
            ? SDL_GameControllerGetStringForButton((SDL_GameControllerButton)control.code)
            : SDL_GetScancodeName((SDL_Scancode)control.code);
    return text && *text && !strpbrk(text, ",;#") ? text : NULL;
}

struct control_name control_name_of(struct control control) {
    struct control_name name;
    for (size_t i = 0; i < COUNT_OF(OUR_NAMES); i++) {
        if (control_equals(OUR_NAMES[i].control, control)) {
            snprintf(name.text, sizeof name.text, "%s", OUR_NAMES[i].name);
            return name;
        }
    }
    /* Where SDL gives two keys one name, it means the first. */
    const char *text = sdl_name(control);
    if (control.type == CONTROL_BUTTON ||
        (text && (int)SDL_GetScancodeFromName(text) == control.code)) {
        snprintf(name.text, sizeof name.text, "%s", text ? text : "none");
    } else {
        snprintf(name.text, sizeof name.text, "%s %d", BY_NUMBER, control.code);
    }
    return name;
}

/* A hyphen at the end is no gap, but the name of a key: "Keypad -". */
static const char *skip_gap(const char *text) {
    while (*text == ' ' || *text == '\t' || *text == '_' || (*text == '-' && text[1])) {
        text++;
    }
    return text;
}

static bool same_name(const char *a, const char *b) {
    for (;; a++, b++) {
        a = skip_gap(a);
        b = skip_gap(b);
        if (!*a || tolower((unsigned char)*a) != tolower((unsigned char)*b)) {
            return *a == *b;
        }
    }
}

static bool belongs_to(struct control control, enum device_type device) {
    const bool on_gamepad = control.type == CONTROL_BUTTON || control.type == CONTROL_TRIGGER;
    return control.type == CONTROL_NONE || on_gamepad == (device == DEVICE_GAMEPAD);
}

static bool key_from_number(const char *typed, struct control *control) {
    const size_t length = strlen(BY_NUMBER);
    uint64_t code = 0;
    if (SDL_strncasecmp(typed, BY_NUMBER, length) != 0 ||
        !text_to_whole(skip_gap(typed + length), SDL_NUM_SCANCODES - 1, &code)) {
        return false;
    }
    *control = (struct control){CONTROL_KEY, (int)code};
    return true;
}

bool control_from_name(const char *typed, enum device_type device, struct control *control,
                       struct problem *problem) {
    struct suggestion suggestion = suggest_for(typed);
    for (size_t i = 0; i < COUNT_OF(OUR_NAMES); i++) {
        *control = OUR_NAMES[i].control;
        if (belongs_to(*control, device)) {
            if (same_name(typed, OUR_NAMES[i].name)) {
                return true;
            }
            suggest_offer(&suggestion, OUR_NAMES[i].name);
        }
    }
    const bool gamepad = device == DEVICE_GAMEPAD;
    const int codes = gamepad ? SDL_CONTROLLER_BUTTON_MAX : SDL_NUM_SCANCODES;
    for (int code = 0; code < codes; code++) {
        *control = (struct control){gamepad ? CONTROL_BUTTON : CONTROL_KEY, code};
        const char *name = sdl_name(*control);
        if (name) {
            if (same_name(typed, name)) {
                return true;
            }
            suggest_offer(&suggestion, name);
        }
    }
    if (!gamepad && key_from_number(typed, control)) {
        return true;
    }
    problem_set(problem, "there is no %s called \"%s\"", gamepad ? "pad button" : "key", typed);
    return suggest_append(&suggestion, problem);
}
