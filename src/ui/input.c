#include "input.h"

enum action {
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_FIRE,
    ACTION_DASH,
    ACTION_SCORES,
    ACTION_COUNT
};

/* Each is a key or a mouse button. */
static const struct {
    enum action action;
    SDL_Scancode key;
    Uint8 button;
} BINDINGS[INPUT_BINDINGS] = {
    {ACTION_UP, .key = SDL_SCANCODE_W},       {ACTION_UP, .key = SDL_SCANCODE_UP},
    {ACTION_DOWN, .key = SDL_SCANCODE_S},     {ACTION_DOWN, .key = SDL_SCANCODE_DOWN},
    {ACTION_LEFT, .key = SDL_SCANCODE_A},     {ACTION_LEFT, .key = SDL_SCANCODE_LEFT},
    {ACTION_RIGHT, .key = SDL_SCANCODE_D},    {ACTION_RIGHT, .key = SDL_SCANCODE_RIGHT},
    {ACTION_FIRE, .button = SDL_BUTTON_LEFT}, {ACTION_DASH, .button = SDL_BUTTON_RIGHT},
    {ACTION_DASH, .key = SDL_SCANCODE_SPACE}, {ACTION_SCORES, .key = SDL_SCANCODE_TAB},
};

static void note(struct input *input, SDL_Scancode key, Uint8 button, bool down) {
    for (int i = 0; i < INPUT_BINDINGS; i++) {
        if (BINDINGS[i].key == key && BINDINGS[i].button == button) {
            input->held[i] = down;
            input->tapped[i] |= down;
        }
    }
}

static void point_at(struct input *input, int x, int y) {
    input->pointer = (struct point){x, y};
    input->has_pointer = true;
}

void input_handle(struct input *input, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) {
        note(input, event->key.keysym.scancode, 0, event->type == SDL_KEYDOWN);
        input->swaps += event->type == SDL_KEYDOWN && !event->key.repeat &&
                        event->key.keysym.scancode == SDL_SCANCODE_Q;
    } else if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) {
        note(input, SDL_SCANCODE_UNKNOWN, event->button.button, event->type == SDL_MOUSEBUTTONDOWN);
        point_at(input, event->button.x, event->button.y);
    } else if (event->type == SDL_MOUSEWHEEL) {
        input->swaps -= clamp_int(event->wheel.y, -1, 1);
    } else if (event->type == SDL_MOUSEMOTION) {
        point_at(input, event->motion.x, event->motion.y);
    } else if (event->type == SDL_WINDOWEVENT &&
               event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        /* The releases will go to some other window. */
        *input = (struct input){.pointer = input->pointer, .has_pointer = input->has_pointer};
    }
}

struct command input_take_command(struct input *input) {
    bool active[ACTION_COUNT] = {false};
    for (int i = 0; i < INPUT_BINDINGS; i++) {
        active[BINDINGS[i].action] |= input->held[i] || input->tapped[i];
        input->tapped[i] = false;
    }
    const int swaps = input->swaps;
    input->swaps = 0;
    return (struct command){
        .swap = swaps,
        .move = {(float)(active[ACTION_RIGHT] - active[ACTION_LEFT]),
                 (float)(active[ACTION_DOWN] - active[ACTION_UP])},
        .fire = active[ACTION_FIRE],
        .dash = active[ACTION_DASH],
    };
}

bool input_wants_scores(const struct input *input) {
    for (int i = 0; i < INPUT_BINDINGS; i++) {
        if (BINDINGS[i].action == ACTION_SCORES && input->held[i]) {
            return true;
        }
    }
    return false;
}

/* The font has only Latin letters, and keyboards with other alphabets have those on them too. */
static const char *label_of(SDL_Scancode key) {
    const SDL_Keycode printed = SDL_GetKeyFromScancode(key);
    return printed > ' ' && printed <= 0xFF ? SDL_GetKeyName(printed) : SDL_GetScancodeName(key);
}

struct key_labels input_key_labels(void) {
    struct key_labels labels;
    SDL_strlcpy(labels.up, label_of(SDL_SCANCODE_W), sizeof labels.up);
    SDL_strlcpy(labels.left, label_of(SDL_SCANCODE_A), sizeof labels.left);
    SDL_strlcpy(labels.down, label_of(SDL_SCANCODE_S), sizeof labels.down);
    SDL_strlcpy(labels.right, label_of(SDL_SCANCODE_D), sizeof labels.right);
    SDL_strlcpy(labels.restart, label_of(SDL_SCANCODE_R), sizeof labels.restart);
    SDL_strlcpy(labels.swap, label_of(SDL_SCANCODE_Q), sizeof labels.swap);
    return labels;
}

enum request input_request(const SDL_Event *event) {
    if (event->type != SDL_KEYDOWN || event->key.repeat) {
        return REQUEST_NONE;
    }
    if (event->key.keysym.sym == SDLK_ESCAPE) {
        return REQUEST_PAUSE; /* by meaning, for those who have put it on Caps Lock */
    }
    switch (event->key.keysym.scancode) {
    case SDL_SCANCODE_F1:
        return REQUEST_INSPECTOR;
    case SDL_SCANCODE_F11:
        return REQUEST_FULLSCREEN;
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER:
        return event->key.keysym.mod & KMOD_ALT ? REQUEST_FULLSCREEN : REQUEST_CONFIRM;
    case SDL_SCANCODE_R:
        return REQUEST_RESTART;
    case SDL_SCANCODE_Q:
        return REQUEST_QUIT;
    default:
        return REQUEST_NONE;
    }
}
