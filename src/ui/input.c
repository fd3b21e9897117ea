#include "input.h"

#include "scalar.h"

enum {
    TRIGGER_PULLED = 9000 /* out of 32767 */
};

/* A stick at rest is never quite in the middle. The zones are round, so that no direction is
 * favoured, and aiming has the wider one, since a stick that is let go springs past the middle. */
static const float MOVE_DEAD_ZONE = 0.2F;
static const float AIM_DEAD_ZONE = 0.4F;
static const float FULL_TILT = 0.9F;

bool event_is_ghost_mouse(const SDL_Event *event) {
    const bool is_click = event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP;
    return (is_click && event->button.which == SDL_TOUCH_MOUSEID) ||
           (event->type == SDL_MOUSEMOTION && event->motion.which == SDL_TOUCH_MOUSEID);
}

/* A laptop's trackpad reports fingers too, and SDL may make some up for a mouse. */
static bool is_on_a_screen(const SDL_TouchFingerEvent *finger) {
    const SDL_TouchDeviceType type = SDL_GetTouchDeviceType(finger->touchId);
    return finger->touchId != SDL_MOUSE_TOUCHID && type != SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE &&
           type != SDL_TOUCH_DEVICE_INDIRECT_RELATIVE;
}

bool event_device(const SDL_Event *event, struct device *device) {
    switch (event->type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
    case SDL_TEXTINPUT:
    case SDL_MOUSEMOTION:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
    case SDL_MOUSEWHEEL:
        *device = (struct device){.type = DEVICE_KEYBOARD};
        return true;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        *device = (struct device){DEVICE_GAMEPAD, event->cbutton.which};
        return true;
    case SDL_CONTROLLERAXISMOTION:
        *device = (struct device){DEVICE_GAMEPAD, event->caxis.which};
        return true;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
        *device = TOUCH_SCREEN;
        return is_on_a_screen(&event->tfinger);
    default:
        return false;
    }
}

static struct stroke any_stroke(const SDL_Event *event) {
    const Uint32 type = event->type;
    if (type == SDL_KEYDOWN || type == SDL_KEYUP) {
        return (struct stroke){{CONTROL_KEY, (int)event->key.keysym.scancode}, type == SDL_KEYDOWN};
    }
    if (type == SDL_MOUSEBUTTONDOWN || type == SDL_MOUSEBUTTONUP) {
        return (struct stroke){{CONTROL_MOUSE, event->button.button}, type == SDL_MOUSEBUTTONDOWN};
    }
    if (type == SDL_CONTROLLERBUTTONDOWN || type == SDL_CONTROLLERBUTTONUP) {
        return (struct stroke){{CONTROL_BUTTON, event->cbutton.button},
                               type == SDL_CONTROLLERBUTTONDOWN};
    }
    if (type == SDL_CONTROLLERAXISMOTION && event->caxis.axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        return (struct stroke){{CONTROL_TRIGGER, event->caxis.axis},
                               event->caxis.value > TRIGGER_PULLED};
    }
    return (struct stroke){{CONTROL_NONE, 0}, false};
}

/* A mouse may have a sixth button, and a newer SDL may know of more on a gamepad. The settings file
 * has no name for those, so they can't be bound. */
struct stroke event_stroke(const SDL_Event *event) {
    static const int LAST_CODES[] = {[CONTROL_KEY] = SDL_NUM_SCANCODES - 1,
                                     [CONTROL_MOUSE] = SDL_BUTTON_X2,
                                     [CONTROL_BUTTON] = SDL_CONTROLLER_BUTTON_MAX - 1,
                                     [CONTROL_TRIGGER] = SDL_CONTROLLER_AXIS_TRIGGERRIGHT};
    const struct stroke stroke = any_stroke(event);
    return stroke.control.code <= LAST_CODES[stroke.control.type]
               ? stroke
               : (struct stroke){{CONTROL_NONE, 0}, false};
}

void input_hold(struct input *input, enum action action, int slot, bool down) {
    const bool pressed = down && !input->held[action][slot];
    input->held[action][slot] = down;
    input->tapped[action] |= pressed;
    input->swaps += pressed && action == ACTION_SWAP;
}

/* The aim is taken now, since a flick may be over before the next tick. */
void input_aim_and_fire(struct input *input, rkt_vec stick) {
    const bool is_tilted = rkt_length(stick) > AIM_DEAD_ZONE;
    input->aim = is_tilted ? rkt_angle(stick) : input->aim;
    input_hold(input, ACTION_FIRE, 0, is_tilted);
}

static void note_stroke(struct input *input, const struct bindings *bindings,
                        struct stroke stroke) {
    for (enum action action = 0; action < ACTION_COUNT; action++) {
        for (int slot = 0; slot < CONTROLS_PER_ACTION; slot++) {
            if (control_equals(bindings->controls[input->device.type][action][slot],
                               stroke.control)) {
                input_hold(input, action, slot, stroke.down);
            }
        }
    }
}

static void note_tilt(struct input *input, const SDL_ControllerAxisEvent *motion) {
    rkt_vec *stick =
        motion->axis <= SDL_CONTROLLER_AXIS_LEFTY ? &input->left_stick : &input->right_stick;
    const bool across =
        motion->axis == SDL_CONTROLLER_AXIS_LEFTX || motion->axis == SDL_CONTROLLER_AXIS_RIGHTX;
    float *tilt = across ? &stick->x : &stick->y;
    *tilt = (float)motion->value / SDL_JOYSTICK_AXIS_MAX;
}

void input_handle(struct input *input, const struct bindings *bindings, const SDL_Event *event) {
    struct device device;
    if (!event_device(event, &device) || !device_equals(device, input->device)) {
        return;
    }
    const struct stroke stroke = event_stroke(event);
    if (stroke.control.type != CONTROL_NONE) {
        note_stroke(input, bindings, stroke);
    } else if (event->type == SDL_CONTROLLERAXISMOTION) {
        note_tilt(input, &event->caxis);
    } else if (event->type == SDL_MOUSEWHEEL) {
        input->swaps -= clamp_int(event->wheel.y, -1, 1);
    }
}

void input_release(struct input *input) {
    *input = (struct input){.device = input->device, .aim = input->aim};
}

bool input_holds(const struct input *input, enum action action) {
    return input->held[action][0] || input->held[action][1];
}

/* Speed rises from nothing at the edge of the dead zone. */
static rkt_vec walk_of(rkt_vec stick) {
    const float tilt = (rkt_length(stick) - MOVE_DEAD_ZONE) / (FULL_TILT - MOVE_DEAD_ZONE);
    return rkt_scale(rkt_unit(stick), clamp_float(tilt, 0, 1));
}

struct command input_take_command(struct input *input) {
    bool active[ACTION_COUNT];
    for (enum action action = 0; action < ACTION_COUNT; action++) {
        active[action] = input_holds(input, action) || input->tapped[action];
        input->tapped[action] = false;
    }
    if (rkt_length(input->right_stick) > AIM_DEAD_ZONE) {
        input->aim = rkt_angle(input->right_stick);
    }
    const rkt_vec keys = {(float)(active[ACTION_RIGHT] - active[ACTION_LEFT]),
                          (float)(active[ACTION_DOWN] - active[ACTION_UP])};
    const struct command command = {.move = rkt_add(keys, walk_of(input->left_stick)),
                                    .aim = input->aim,
                                    .fire = active[ACTION_FIRE],
                                    .spell = active[ACTION_SPELL],
                                    .dash = active[ACTION_DASH],
                                    .swap = input->swaps};
    input->swaps = 0;
    return command;
}
