/* The people at this screen, and the device that each plays with.
 *
 * A seat outlasts its gamepad. When one is unplugged the seat remembers what it was, so that the
 * same player has it when it comes back. */
#ifndef SEATS_H
#define SEATS_H

#include "input.h"
#include "scene.h"
#include "settings.h"
#include "text.h"
#include "viewers.h"

struct seat {
    struct input input;
    bool claimed; /* if not, it goes to whichever device is touched first */
    bool unplugged;
    SDL_JoystickGUID make; /* of its gamepad; two of one model have the same */
    char serial[64];       /* which tells those apart, if they say */
};

struct seats {
    struct seat all[MAX_SEATS];
    int count;
};

/* One seat, for whoever turns out to be playing. */
void seats_reset(struct seats *seats);

/* Opens and closes gamepads as they come and go, and passes each device's events to its seat. True
 * if somebody has just lost their gamepad. Under a menu, presses are the menu's, and only the rest
 * gets through. */
bool seats_handle(struct seats *seats, const struct bindings *bindings, const SDL_Event *event,
                  bool in_menu);

/* A sole seat that nobody has claimed is the keyboard's, or the touch screen's if that is in hand,
 * so that a phone shows its controls before they are first touched. */
void seats_expect(struct seats *seats, enum device_type in_hand);

/* The seat of that device, or -1. */
int seats_find(const struct seats *seats, struct device device);

/* The first seat that has no device, or `count` if they all have. */
int seats_first_vacant(const struct seats *seats);

/* Gives a device a vacant seat, or else a new one. Returns which, or -1 if all are taken. */
int seats_join(struct seats *seats, struct device device);
void seats_leave(struct seats *seats, int seat);

/* The first seat has the name and colour in the settings, and the others get ones that differ. */
struct line seat_name(const struct settings *settings, int seat);
int seat_colour(const struct settings *settings, int seat);

/* Among strangers, nobody can be called "You". */
struct line seat_name_online(const struct settings *settings);

/* Shakes each player's gamepad when their wizard fires, is hurt or dies. It listens for cues.
 * The viewers are in the order of the seats. */
struct rumble {
    const struct scene *scene;
    const struct seats *seats;
    const struct viewers *viewers;
    const bool *wanted;
};

/* A cue_fn, whose user pointer is a struct rumble. */
void rumble_on_cue(const struct cue *cue, void *user);

#endif
