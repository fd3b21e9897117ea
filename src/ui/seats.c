#include "seats.h"

#include <string.h>

enum {
    DELIBERATE_TILT = 16000 /* out of 32767: more than any drifting stick */
};

void seats_reset(struct seats *seats) {
    *seats = (struct seats){.count = 1};
}

static const char *serial_of(SDL_GameController *gamepad) {
    const char *serial = gamepad ? SDL_GameControllerGetSerial(gamepad) : NULL;
    return serial ? serial : "";
}

static void give(struct seat *seat, struct device device) {
    *seat = (struct seat){.input = {.device = device, .aim = seat->input.aim}, .claimed = true};
    SDL_GameController *gamepad =
        device.type == DEVICE_GAMEPAD ? SDL_GameControllerFromInstanceID(device.gamepad) : NULL;
    if (gamepad) {
        seat->make = SDL_JoystickGetGUID(SDL_GameControllerGetJoystick(gamepad));
        SDL_strlcpy(seat->serial, serial_of(gamepad), sizeof seat->serial);
    }
}

void seats_expect(struct seats *seats, enum device_type in_hand) {
    if (seats->count == 1 && !seats->all[0].claimed) {
        seats->all[0].input.device.type = in_hand == DEVICE_TOUCH ? DEVICE_TOUCH : DEVICE_KEYBOARD;
    }
}

int seats_find(const struct seats *seats, struct device device) {
    for (int i = 0; i < seats->count; i++) {
        if (seats->all[i].claimed && device_equals(seats->all[i].input.device, device)) {
            return i;
        }
    }
    return -1;
}

int seats_first_vacant(const struct seats *seats) {
    int seat = 0;
    while (seat < seats->count && seats->all[seat].claimed && !seats->all[seat].unplugged) {
        seat++;
    }
    return seat;
}

int seats_join(struct seats *seats, struct device device) {
    const int seat = seats_first_vacant(seats);
    if (seat == MAX_SEATS) {
        return -1;
    }
    seats->count = seat == seats->count ? seat + 1 : seats->count;
    give(&seats->all[seat], device);
    return seat;
}

void seats_leave(struct seats *seats, int seat) {
    seats->count--;
    for (int i = seat; i < seats->count; i++) {
        seats->all[i] = seats->all[i + 1];
    }
}

static void release_all(struct seats *seats) {
    for (int i = 0; i < seats->count; i++) {
        input_release(&seats->all[i].input);
    }
}

static void plug_in(struct seats *seats, int index) {
    SDL_GameController *gamepad = SDL_GameControllerOpen(index);
    if (!gamepad) {
        return;
    }
    const SDL_JoystickGUID make = SDL_JoystickGetDeviceGUID(index);
    for (int i = 0; i < seats->count; i++) {
        struct seat *seat = &seats->all[i];
        if (seat->unplugged && memcmp(seat->make.data, make.data, sizeof make.data) == 0 &&
            strncmp(seat->serial, serial_of(gamepad), sizeof seat->serial - 1) == 0) {
            give(seat, (struct device){DEVICE_GAMEPAD, SDL_JoystickGetDeviceInstanceID(index)});
            return;
        }
    }
}

static bool unplug(struct seats *seats, SDL_JoystickID id) {
    SDL_GameControllerClose(SDL_GameControllerFromInstanceID(id));
    const int seat = seats_find(seats, (struct device){DEVICE_GAMEPAD, id});
    if (seat < 0) {
        return false;
    }
    seats->all[seat].unplugged = true;
    input_release(&seats->all[seat].input);
    return true;
}

static bool is_deliberate(const SDL_Event *event) {
    return event_stroke(event).down || event->type == SDL_FINGERDOWN ||
           (event->type == SDL_CONTROLLERAXISMOTION &&
            SDL_abs(event->caxis.value) > DELIBERATE_TILT);
}

/* A laptop's keys and its screen are one person's, who may go from either to the other. */
static bool changes_hands(const struct seat *seat, const struct bindings *bindings,
                          struct device device, const SDL_Event *event) {
    if (seat->input.device.type == DEVICE_KEYBOARD) {
        return device.type == DEVICE_TOUCH;
    }
    return seat->input.device.type == DEVICE_TOUCH &&
           bindings_action_of(bindings, DEVICE_KEYBOARD, event_stroke(event).control) !=
               ACTION_COUNT;
}

bool seats_handle(struct seats *seats, const struct bindings *bindings, const SDL_Event *event,
                  bool in_menu) {
    if (event->type == SDL_CONTROLLERDEVICEADDED) {
        plug_in(seats, event->cdevice.which);
    }
    if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        return unplug(seats, event->cdevice.which);
    }
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        release_all(seats); /* the releases will go to some other window */
    }
    if (in_menu && (event_stroke(event).down || event->type == SDL_MOUSEWHEEL)) {
        return false;
    }
    struct device device;
    if (!in_menu && seats->count == 1 && event_device(event, &device) && is_deliberate(event) &&
        (!seats->all[0].claimed || changes_hands(&seats->all[0], bindings, device, event))) {
        give(&seats->all[0], device);
    }
    for (int i = 0; i < seats->count; i++) {
        input_handle(&seats->all[i].input, bindings, event);
    }
    return false;
}

/* `strength` is from 0 to 1. Only a gamepad feels it. */
static void seat_rumble(const struct seat *seat, float strength, Uint32 milliseconds) {
    SDL_GameController *gamepad = seat->input.device.type == DEVICE_GAMEPAD
                                      ? SDL_GameControllerFromInstanceID(seat->input.device.gamepad)
                                      : NULL;
    if (gamepad) {
        SDL_GameControllerRumble(gamepad, (Uint16)(strength * strength * UINT16_MAX),
                                 (Uint16)(strength * UINT16_MAX), milliseconds);
    }
}

struct line seat_name(const struct settings *settings, int seat) {
    return seat == 0 ? line_of("%s", settings->name) : line_of("Player %d", seat + 1);
}

int seat_colour(const struct settings *settings, int seat) {
    return (settings->colour + seat) % COLOUR_CHOICES;
}

struct line seat_name_online(const struct settings *settings) {
    return line_of("%s", strcmp(settings->name, DEFAULT_NAME) == 0 ? "Wizard" : settings->name);
}

void rumble_on_cue(const struct cue *cue, void *user) {
    const struct rumble *rumble = user;
    for (int i = 0; *rumble->wanted && i < rumble->viewers->count; i++) {
        const int player = rumble->viewers->players[i];
        const bool own = cue->id == rumble->scene->match.players[player].wizard;
        if (cue->type == CUE_KILL && cue->victim == player) {
            seat_rumble(&rumble->seats->all[i], 1, 350);
        } else if (cue->type == CUE_DAMAGE && own) {
            seat_rumble(&rumble->seats->all[i], min_float(1, 0.4F + (float)cue->amount / 100), 160);
        } else if (cue->type == CUE_FIRE && own) {
            seat_rumble(&rumble->seats->all[i], 0.25F, 60);
        }
    }
}
