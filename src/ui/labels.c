#include "labels.h"

#include <string.h>

enum {
    LONGEST_KEY_NAME = 11 /* bytes, which is as much as a cell of the controls has room for */
};

static const char *const BUTTONS[] = {"A",  "B",  "X",  "Y",  "Back", "Guide", "Start", "L3",
                                      "R3", "LB", "RB", "Up", "Down", "Left",  "Right"};

/* The font has only Latin letters, and keyboards with other alphabets have those on them too. */
static const char *name_of_key(SDL_Scancode key) {
    const SDL_Keycode printed = SDL_GetKeyFromScancode(key);
    const char *name =
        printed > ' ' && printed <= 0xFF ? SDL_GetKeyName(printed) : SDL_GetScancodeName(key);
    return *name ? name : "?";
}

static struct glyph label_key(SDL_Scancode key) {
    static const char KEYPAD[] = "Keypad ";
    const char *name = name_of_key(key);
    const bool on_keypad = strncmp(name, KEYPAD, strlen(KEYPAD)) == 0;
    struct glyph glyph = {0};
    SDL_snprintf(glyph.text, LONGEST_KEY_NAME + 1, "%s%s", on_keypad ? "Num " : "",
                 on_keypad ? name + strlen(KEYPAD) : name);
    return glyph;
}

struct glyph label_control(struct control control) {
    struct glyph glyph = {.text = "-"};
    if (control.type == CONTROL_KEY) {
        glyph = label_key((SDL_Scancode)control.code);
    } else if (control.type == CONTROL_MOUSE &&
               (control.code == SDL_BUTTON_LEFT || control.code == SDL_BUTTON_RIGHT)) {
        glyph = (struct glyph){.icon = control.code == SDL_BUTTON_LEFT ? ART_MOUSE_LEFT
                                                                       : ART_MOUSE_RIGHT};
    } else if (control.type == CONTROL_MOUSE && control.code == SDL_BUTTON_MIDDLE) {
        SDL_strlcpy(glyph.text, "Mid Mouse", sizeof glyph.text);
    } else if (control.type == CONTROL_MOUSE) {
        SDL_snprintf(glyph.text, sizeof glyph.text, "Mouse %d", control.code);
    } else if (control.type == CONTROL_TRIGGER) {
        SDL_strlcpy(glyph.text, control.code == SDL_CONTROLLER_AXIS_TRIGGERLEFT ? "LT" : "RT",
                    sizeof glyph.text);
    } else if (control.type == CONTROL_BUTTON) {
        SDL_strlcpy(glyph.text,
                    control.code < (int)COUNT_OF(BUTTONS)
                        ? BUTTONS[control.code]
                        : SDL_GameControllerGetStringForButton(control.code),
                    sizeof glyph.text);
    }
    return glyph;
}

/* The first control of an action that has one. */
static struct prompt label_action(const struct bindings *bindings, enum device_type device,
                                  enum action action, const char *does) {
    const struct control *controls = bindings->controls[device][action];
    return (struct prompt){{label_control(controls[controls[0].type == CONTROL_NONE])}, 1, does};
}

struct prompts label_basics(const struct bindings *bindings, enum device_type device) {
    static const enum action WAYS[] = {ACTION_UP, ACTION_LEFT, ACTION_DOWN, ACTION_RIGHT};
    if (device == DEVICE_TOUCH) { /* whose buttons have their names on them */
        return (struct prompts){{{{{.icon = ART_LEFT_STICK}}, 1, "Left thumb moves"},
                                 {{{.icon = ART_RIGHT_STICK}}, 1, "Right thumb aims and fires"}},
                                2};
    }
    const bool gamepad = device == DEVICE_GAMEPAD;
    struct prompts prompts = {{{{{.icon = ART_LEFT_STICK}}, 1, "Move"},
                               {{{.icon = gamepad ? ART_RIGHT_STICK : ART_MOUSE}}, 1, "Aim"},
                               label_action(bindings, device, ACTION_FIRE, "Fire"),
                               label_action(bindings, device, ACTION_DASH, "Dash"),
                               label_action(bindings, device, ACTION_SPELL, "Spell"),
                               label_action(bindings, device, ACTION_SWAP, "Swap"),
                               label_action(bindings, device, ACTION_SCORES, "Scores")},
                              7};
    for (int i = 0; !gamepad && i < (int)COUNT_OF(WAYS); i++) {
        prompts.all[0].glyphs[i] = label_action(bindings, device, WAYS[i], "").glyphs[0];
        prompts.all[0].glyph_count = i + 1;
    }
    prompts_add(&prompts, gamepad ? "Start" : "Esc", "Pause");
    return prompts;
}

void label_spellbook(struct prompts *prompts) {
    for (int i = 0; i < prompts->count; i++) {
        if (strcmp(prompts->all[i].action, "Scores") == 0) {
            prompts->all[i].action = "Spellbook";
        }
    }
}

struct prompts label_watching(const struct bindings *bindings, enum device_type device) {
    if (device == DEVICE_TOUCH) { /* whose buttons are on the screen */
        return (struct prompts){{{.action = "You are watching"}}, 1};
    }
    struct prompts prompts = {{{.action = "You are watching"},
                               label_action(bindings, DEVICE_KEYBOARD, ACTION_SCORES, "Scores")},
                              2};
    prompts_add(&prompts, "Esc", "Menu");
    return prompts;
}

void label_add_chat(struct prompts *prompts, const struct bindings *bindings,
                    enum device_type device) {
    if (device == DEVICE_KEYBOARD && bindings_leave_chat_key(bindings)) {
        prompts_add(prompts, label_key(CHAT_KEY).text, "Chat");
    }
}

struct prompts label_choosing(const struct bindings *bindings, enum device_type device) {
    if (device == DEVICE_TOUCH) {
        return (struct prompts){{{.action = "Tap a card to take it"}}, 1};
    }
    struct prompts prompts = {.count = 0};
    if (device == DEVICE_GAMEPAD) {
        prompts.all[prompts.count++] = (struct prompt){{{.icon = ART_LEFT_STICK}}, 1, "Choose"};
        prompts_add(&prompts, "A", "Take it");
        return prompts;
    }
    const struct glyph left = label_action(bindings, device, ACTION_LEFT, "").glyphs[0];
    const struct glyph right = label_action(bindings, device, ACTION_RIGHT, "").glyphs[0];
    prompts.all[prompts.count++] = (struct prompt){{left, right}, 2, "Choose"};
    prompts_add(&prompts, "Enter", "Take it");
    prompts.all[prompts.count++] = label_action(bindings, device, ACTION_FIRE, "Or point at one");
    return prompts;
}
