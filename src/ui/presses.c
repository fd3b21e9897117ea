#include "presses.h"

#include "array.h"

enum {
    LEANING = 20000,
    UPRIGHT = 10000 /* out of 32767; between the two a stick stays as it was */
};
static const double FIRST_REPEAT_SECONDS = 0.4;
static const double REPEAT_SECONDS = 0.1;

/* Of a guard. The quiet is longer than the gap between taps, even one to a rocket. */
static const double READING_SECONDS = 1.0;
static const double QUIET_SECONDS = 1.0;

static const struct {
    struct control control;
    enum press_type type;
} MEANINGS[] = {
    {{CONTROL_KEY, SDL_SCANCODE_UP}, PRESS_UP},
    {{CONTROL_KEY, SDL_SCANCODE_DOWN}, PRESS_DOWN},
    {{CONTROL_KEY, SDL_SCANCODE_LEFT}, PRESS_LEFT},
    {{CONTROL_KEY, SDL_SCANCODE_RIGHT}, PRESS_RIGHT},
    {{CONTROL_KEY, SDL_SCANCODE_RETURN}, PRESS_CONFIRM},
    {{CONTROL_KEY, SDL_SCANCODE_KP_ENTER}, PRESS_CONFIRM},
    {{CONTROL_KEY, SDL_SCANCODE_ESCAPE}, PRESS_BACK},
    {{CONTROL_KEY, SDL_SCANCODE_BACKSPACE}, PRESS_ERASE},
    {{CONTROL_KEY, SDL_SCANCODE_DELETE}, PRESS_ERASE},
    {{CONTROL_MOUSE, SDL_BUTTON_LEFT}, PRESS_CLICK},
    {{CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_UP}, PRESS_UP},
    {{CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_DOWN}, PRESS_DOWN},
    {{CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_LEFT}, PRESS_LEFT},
    {{CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_DPAD_RIGHT}, PRESS_RIGHT},
    {{CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_A}, PRESS_CONFIRM},
    {{CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_B}, PRESS_BACK},
    {{CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_X}, PRESS_ERASE},
    {{CONTROL_BUTTON, SDL_CONTROLLER_BUTTON_START}, PRESS_START},
};

static void give_meaning(struct press *press, const struct bindings *bindings) {
    static const enum press_type WAYS[] = {[ACTION_UP] = PRESS_UP,
                                           [ACTION_DOWN] = PRESS_DOWN,
                                           [ACTION_LEFT] = PRESS_LEFT,
                                           [ACTION_RIGHT] = PRESS_RIGHT};
    press->type = PRESS_OTHER;
    for (size_t i = 0; i < COUNT_OF(MEANINGS); i++) {
        if (control_equals(MEANINGS[i].control, press->control)) {
            press->type = MEANINGS[i].type;
            return;
        }
    }
    for (size_t way = 0; way < COUNT_OF(WAYS); way++) {
        const struct control *bound = bindings->controls[DEVICE_KEYBOARD][way];
        if (control_equals(bound[0], press->control) || control_equals(bound[1], press->control)) {
            press->type = WAYS[way];
            press->by_binding = true;
        }
    }
}

static enum press_type read_stick(struct presses *presses, const SDL_ControllerAxisEvent *motion) {
    static const enum press_type KEYS[2][2] = {{PRESS_LEFT, PRESS_RIGHT}, {PRESS_UP, PRESS_DOWN}};
    int *leaning = &presses->leaning[motion->axis];
    const int way = (motion->value > LEANING) - (motion->value < -LEANING);
    if (way != 0 && way != *leaning) {
        *leaning = way;
        presses->leaning_gamepad = motion->which;
        return KEYS[motion->axis][way > 0];
    }
    if (*leaning && SDL_abs(motion->value) < UPRIGHT && motion->which == presses->leaning_gamepad) {
        *leaning = 0;
        presses->held.type = PRESS_NONE;
    }
    return PRESS_NONE;
}

static void read_stroke(struct presses *presses, const struct bindings *bindings,
                        struct stroke stroke, struct press *press) {
    bool fresh = stroke.down;
    if (stroke.control.type == CONTROL_TRIGGER) {
        bool *pulled = &presses->pulled[stroke.control.code - SDL_CONTROLLER_AXIS_TRIGGERLEFT];
        fresh = stroke.down && !*pulled;
        *pulled = stroke.down;
    }
    if (fresh) {
        press->control = stroke.control;
        give_meaning(press, bindings);
    } else if (control_equals(stroke.control, presses->held.control)) {
        presses->held.type = PRESS_NONE;
    }
}

static bool is_direction(enum press_type type) {
    return type >= PRESS_UP && type <= PRESS_RIGHT;
}

/* What is printed on the key. Keyboards of other alphabets have the US letters on them as well. */
static char letter_of(SDL_Keysym key) {
    if (key.sym >= SDLK_a && key.sym <= SDLK_z) {
        return (char)key.sym;
    }
    const bool is_ascii = key.sym > SDLK_UNKNOWN && key.sym <= SDLK_DELETE;
    if (!is_ascii && key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z) {
        return (char)('a' + key.scancode - SDL_SCANCODE_A);
    }
    return 0;
}

/* The modifiers are those of the event: by now, Ctrl may well have been let go. With Alt it is no
 * shortcut, since that is how Windows reports AltGr. */
static bool is_paste(SDL_Keysym key) {
    return (letter_of(key) == 'v' && key.mod & KMOD_CTRL && !(key.mod & KMOD_ALT)) ||
           (key.scancode == SDL_SCANCODE_INSERT && key.mod & KMOD_SHIFT);
}

static void read_key(struct presses *presses, const SDL_KeyboardEvent *key, struct press *press) {
    presses->is_pasting = is_paste(key->keysym);
    /* Escape and Backspace go by meaning, for those who have put one on Caps Lock. */
    if (key->keysym.sym == SDLK_ESCAPE) {
        press->type = PRESS_BACK;
    } else if (key->keysym.sym == SDLK_BACKSPACE) {
        press->type = PRESS_ERASE;
    } else if (presses->is_pasting) {
        press->type = PRESS_PASTE;
    }
    press->letter = letter_of(key->keysym);
    press->shifted = key->keysym.mod & KMOD_SHIFT;
    press->repeated = key->repeat;
    if (press->repeated && !is_direction(press->type) && press->type != PRESS_ERASE) {
        press->type = PRESS_NONE;
    }
}

struct press presses_read(struct presses *presses, const struct bindings *bindings,
                          const SDL_Event *event, double now) {
    struct press press = {.type = PRESS_NONE};
    if (!event_device(event, &press.device)) {
        if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
            presses->held.type = PRESS_NONE;
        }
    } else if (event_stroke(event).control.type != CONTROL_NONE) {
        read_stroke(presses, bindings, event_stroke(event), &press);
    } else if (event->type == SDL_CONTROLLERAXISMOTION &&
               event->caxis.axis <= SDL_CONTROLLER_AXIS_LEFTY) {
        press.type = read_stick(presses, &event->caxis);
    } else if (event->type == SDL_MOUSEMOTION) {
        press.type = event->motion.state & SDL_BUTTON_LMASK ? PRESS_DRAG : PRESS_POINT;
    } else if (event->type == SDL_TEXTINPUT) {
        /* On some layouts Ctrl+V also types the letter that is on that key. */
        press.type = presses->is_pasting ? PRESS_NONE : PRESS_TEXT;
        SDL_strlcpy(press.text, event->text.text, sizeof press.text);
    }
    if (event->type == SDL_KEYDOWN) {
        read_key(presses, &event->key, &press);
    } else if (event->type == SDL_KEYUP) {
        presses->is_pasting = false;
    }
    if (press.device.type == DEVICE_GAMEPAD && is_direction(press.type)) {
        presses->held = press;
        presses->held.repeated = true;
        presses->repeats_at = now + FIRST_REPEAT_SECONDS;
    }
    return press;
}

struct press presses_repeat(struct presses *presses, double now) {
    if (presses->held.type == PRESS_NONE || now < presses->repeats_at) {
        return (struct press){.type = PRESS_NONE};
    }
    presses->repeats_at = now + REPEAT_SECONDS;
    return presses->held;
}

struct guard guard_raised(bool needs_reading) {
    return (struct guard){needs_reading ? READING_SECONDS : 0, QUIET_SECONDS};
}

void guard_update(struct guard *guard, double seconds, bool is_fighting) {
    if (guard_is_up(guard)) {
        guard->reading_left -= seconds;
        guard->quiet_left = is_fighting ? QUIET_SECONDS : guard->quiet_left - seconds;
    }
}

bool guard_is_up(const struct guard *guard) {
    return guard->reading_left > 0 || guard->quiet_left > 0;
}

bool guard_allows(const struct guard *guard, bool is_for_fighting) {
    return is_for_fighting ? !guard_is_up(guard) : guard->reading_left <= 0;
}

bool guard_awaits_quiet(const struct guard *guard) {
    return guard->reading_left <= 0 && guard->quiet_left > 0;
}
