/* Turns the events of one device, a keyboard with its mouse or a gamepad, into the command for a
 * tick. A touch screen works the same sticks and actions, by way of touch.h.
 *
 * Keys are known by where they are and not by what is printed on them, so the cluster that is WASD
 * in London works unchanged as ZQSD in Paris. */
#ifndef INPUT_H
#define INPUT_H

#include "bindings.h"
#include "command.h"

struct device {
    enum device_type type;
    SDL_JoystickID gamepad; /* zero for the other devices */
};

#define NO_DEVICE ((struct device){DEVICE_GAMEPAD, -1})
#define TOUCH_SCREEN ((struct device){DEVICE_TOUCH, 0})

/* A key, button or trigger has gone down or up. */
struct stroke {
    struct control control; /* CONTROL_NONE if the event was something else */
    bool down;
};

struct input {
    struct device device;
    bool held[ACTION_COUNT][CONTROLS_PER_ACTION];
    bool tapped[ACTION_COUNT]; /* pressed since the last command, even if let go again */
    int swaps;                 /* steps of the wheel, or presses, since the last command */
    rkt_vec left_stick, right_stick;
    float aim; /* a stick's; it stays where it was when that is let go */
};

/* False if the event doesn't come from a keyboard, a mouse, a gamepad or a touch screen. */
bool event_device(const SDL_Event *event, struct device *device);
struct stroke event_stroke(const SDL_Event *event);

/* SDL makes up mouse events for a finger, and they would make each tap count twice. */
bool event_is_ghost_mouse(const SDL_Event *event);

/* Events from other devices are ignored. */
void input_handle(struct input *input, const struct bindings *bindings, const SDL_Event *event);

/* One of an action's controls is now down, or up. */
void input_hold(struct input *input, enum action action, int slot, bool down);

/* For a stick that fires for as long as it aims. */
void input_aim_and_fire(struct input *input, rkt_vec stick);

/* Lets go of everything. */
void input_release(struct input *input);

/* The command for the next tick; a mouse's aim is for the caller to add. It uses up the taps. */
struct command input_take_command(struct input *input);

bool input_holds(const struct input *input, enum action action);

static inline bool device_equals(struct device a, struct device b) {
    return a.type == b.type && a.gamepad == b.gamepad;
}

#endif
