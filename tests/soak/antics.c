#include "antics.h"

#include "sofa.h"

static int below(struct monkey *monkey, size_t count) {
    return random_int(&monkey->random, 0, (int)count - 1);
}

static bool one_in(struct monkey *monkey, size_t count) {
    return below(monkey, count) == 0;
}

/* Now and then the key is left down, or repeats. */
static void strike_key(struct monkey *monkey, SDL_Scancode key, SDL_Keymod held) {
    SDL_Event event = {
        .key = {
            .type = SDL_KEYDOWN,
            .repeat = one_in(monkey, 12),
            .keysym = {.scancode = key, .sym = SDL_GetKeyFromScancode(key), .mod = (Uint16)held}}};
    SDL_SetModState(held);
    SDL_PushEvent(&event);
    if (!one_in(monkey, 6)) {
        event.type = SDL_KEYUP;
        SDL_PushEvent(&event);
    }
}

static void strike_useful_key(struct monkey *monkey) {
    static const SDL_Scancode KEYS[] = {
        SDL_SCANCODE_UP,    SDL_SCANCODE_DOWN,   SDL_SCANCODE_DOWN,   SDL_SCANCODE_LEFT,
        SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_BACKSPACE,
        SDL_SCANCODE_W,     SDL_SCANCODE_A,      SDL_SCANCODE_S,      SDL_SCANCODE_D,
        SDL_SCANCODE_Q,     SDL_SCANCODE_SPACE,  SDL_SCANCODE_TAB,    SDL_SCANCODE_1,
        SDL_SCANCODE_COMMA, SDL_SCANCODE_PERIOD, SDL_SCANCODE_MINUS,  SDL_SCANCODE_EQUALS,
    };
    strike_key(monkey, KEYS[below(monkey, COUNT_OF(KEYS))], KMOD_NONE);
}

static void ask_for_chat(struct monkey *monkey) {
    strike_key(monkey, CHAT_KEY, KMOD_NONE);
}

static void strike_function_key(struct monkey *monkey) {
    strike_key(monkey,
               (SDL_Scancode)(SDL_SCANCODE_F1 + (one_in(monkey, 3) ? 0 : below(monkey, 12))),
               KMOD_NONE);
}

static void strike_any_key(struct monkey *monkey) {
    static const SDL_Keymod HELD[] = {KMOD_NONE, KMOD_LSHIFT, KMOD_LCTRL, KMOD_LALT};
    const SDL_Scancode key = (SDL_Scancode)below(monkey, SDL_NUM_SCANCODES);
    strike_key(monkey, key, HELD[below(monkey, COUNT_OF(HELD))]);
}

static const char *any_text(struct monkey *monkey) {
    static const char *const TEXTS[] = {
        "a",          "Z",      "0",    "7",    "99999", " ",    ".",         ":",
        "127.0.0.1",  "%s%n",   "; #=", "\"",   "\\",    "[x]",  "\t",        "\u00EB",
        "\U0001F680", "\u0301", "\xC3", "\xFF", "",      "a\nb", "WWWWWWWWW",
    };
    return TEXTS[below(monkey, COUNT_OF(TEXTS))];
}

static void type_text(struct monkey *monkey) {
    SDL_Event event = {.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, any_text(monkey), sizeof event.text.text);
    SDL_PushEvent(&event);
}

static void paste(struct monkey *monkey) {
    char text[1024] = "";
    for (int pieces = 1 << below(monkey, 8); pieces > 0; pieces--) {
        SDL_strlcat(text, any_text(monkey), sizeof text);
    }
    SDL_SetClipboardText(text);
    strike_key(monkey, SDL_SCANCODE_V, KMOD_LCTRL);
}

/* In the window, or a little outside it. */
static struct point any_point(struct monkey *monkey) {
    struct point size;
    SDL_GetWindowSize(monkey->program->window.handle, &size.x, &size.y);
    const int x = random_int(&monkey->random, -20, size.x + 20);
    return (struct point){x, random_int(&monkey->random, -20, size.y + 20)};
}

static void click(struct monkey *monkey, struct point at, int button) {
    SDL_Event event = {
        .button = {.type = SDL_MOUSEBUTTONDOWN, .button = (Uint8)button, .x = at.x, .y = at.y}};
    SDL_PushEvent(&event);
    if (!one_in(monkey, 6)) {
        event.type = SDL_MOUSEBUTTONUP;
        SDL_PushEvent(&event);
    }
}

static void click_anywhere(struct monkey *monkey) {
    const struct point at = any_point(monkey);
    click(monkey, at, one_in(monkey, 2) ? SDL_BUTTON_LEFT : 1 + below(monkey, 8));
}

/* Most of the window is no button, so blind clicks alone would seldom get far. */
static void click_an_item(struct monkey *monkey) {
    const struct menu *menu = &monkey->program->menus.menu;
    if (screen() == SCREEN_NONE || menu->count == 0) {
        return;
    }
    struct point size;
    SDL_GetWindowSize(monkey->program->window.handle, &size.x, &size.y);
    const struct rect canvas = letterbox_area(size);
    const struct rect item = menu->areas[below(monkey, (size_t)menu->count)];
    if (item.width == 0) {
        return; /* it was skipped */
    }
    const int x = item.x + below(monkey, (size_t)item.width);
    click(monkey,
          (struct point){canvas.x + x * canvas.width / CANVAS_WIDTH,
                         canvas.y + (item.y + item.height / 2) * canvas.height / CANVAS_HEIGHT},
          SDL_BUTTON_LEFT);
}

static void move_mouse(struct monkey *monkey) {
    const struct point to = any_point(monkey);
    SDL_PushEvent(&(SDL_Event){.motion = {.type = SDL_MOUSEMOTION,
                                          .state = one_in(monkey, 2) ? SDL_BUTTON_LMASK : 0,
                                          .x = to.x,
                                          .y = to.y}});
}

/* Any of a few fingers lands, moves or lifts, whether or not it was down. */
static void work_finger(struct monkey *monkey) {
    static const Uint32 DEEDS[] = {SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERMOTION,
                                   SDL_FINGERUP};
    SDL_Event event = {.tfinger = {.type = DEEDS[below(monkey, COUNT_OF(DEEDS))], .touchId = 1}};
    event.tfinger.fingerId = below(monkey, 4);
    event.tfinger.x = (float)below(monkey, 101) / 100;
    event.tfinger.y = (float)below(monkey, 101) / 100;
    SDL_PushEvent(&event);
    if (event.type == SDL_FINGERDOWN && one_in(monkey, 2)) {
        event.type = SDL_FINGERUP;
        SDL_PushEvent(&event);
    }
}

static void turn_wheel(struct monkey *monkey) {
    SDL_PushEvent(
        &(SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = random_int(&monkey->random, -3, 3)}});
}

static void disturb_window(struct monkey *monkey) {
    static const Uint8 NEWS[] = {SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_FOCUS_GAINED,
                                 SDL_WINDOWEVENT_MINIMIZED, SDL_WINDOWEVENT_RESTORED,
                                 SDL_WINDOWEVENT_LEAVE};
    SDL_PushEvent(&(SDL_Event){
        .window = {.type = SDL_WINDOWEVENT, .event = NEWS[below(monkey, COUNT_OF(NEWS))]}});
}

static void resize_window(struct monkey *monkey) {
    static const struct point SIZES[] = {{1, 1},     {900, 3},   {333, 777}, {320, 180},
                                         {640, 360}, {640, 360}, {701, 399}};
    const struct point size = SIZES[below(monkey, COUNT_OF(SIZES))];
    SDL_SetWindowSize(monkey->program->window.handle, size.x, size.y);
}

static void plug_or_unplug(struct monkey *monkey) {
    SDL_Joystick **pad = &monkey->pads[below(monkey, MONKEY_PADS)];
    if (!*pad) {
        *pad = plug_in_gamepad(below(monkey, 2));
    } else if (one_in(monkey, 2)) {
        unplug_gamepad(*pad);
        *pad = NULL;
    }
}

static void work_gamepad_button(struct monkey *monkey) {
    SDL_Joystick *pad = monkey->pads[below(monkey, MONKEY_PADS)];
    const int button = below(monkey, SDL_CONTROLLER_BUTTON_MAX);
    if (pad) {
        SDL_JoystickSetVirtualButton(pad, button, !SDL_JoystickGetButton(pad, button));
    }
}

static void work_gamepad_axis(struct monkey *monkey) {
    static const Sint16 TILTS[] = {SDL_JOYSTICK_AXIS_MIN, -15000, 0, 0, 0, 15000,
                                   SDL_JOYSTICK_AXIS_MAX};
    SDL_Joystick *pad = monkey->pads[below(monkey, MONKEY_PADS)];
    const int axis = below(monkey, SDL_CONTROLLER_AXIS_MAX);
    if (pad) {
        SDL_JoystickSetVirtualAxis(pad, axis, TILTS[below(monkey, COUNT_OF(TILTS))]);
    }
}

/* Lets a match of its own run on unseen, or it would never get as far as the results. */
static void look_away(struct monkey *monkey) {
    struct match_screen *match_screen = monkey->program->match_screen;
    if (screen() == SCREEN_NONE && match_screen->source == SOURCE_LOCAL) {
        match_screen_skip(match_screen, 3 * TICKS_PER_SECOND);
    }
}

static const struct {
    void (*play)(struct monkey *monkey);
    int weight;
} ANTICS[] = {
    {strike_useful_key, 60},
    {strike_function_key, 4},
    {strike_any_key, 10},
    {type_text, 20},
    {paste, 3},
    {click_anywhere, 10},
    {click_an_item, 25},
    {move_mouse, 15},
    {work_finger, 40},
    {turn_wheel, 5},
    {disturb_window, 2},
    {resize_window, 1},
    {plug_or_unplug, 3},
    {work_gamepad_button, 45},
    {work_gamepad_axis, 15},
    {look_away, 5},
    {ask_for_chat, 12},
};

void antics_play(struct monkey *monkey) {
    size_t total = 0;
    for (size_t i = 0; i < COUNT_OF(ANTICS); i++) {
        total += (size_t)ANTICS[i].weight;
    }
    int chosen = 0;
    for (int lot = below(monkey, total); lot >= ANTICS[chosen].weight; chosen++) {
        lot -= ANTICS[chosen].weight;
    }
    ANTICS[chosen].play(monkey);
    monkey->antics++;
}
