/* Turns the events of any device into the few things that a menu understands, so that no menu has
 * to know whether it is being worked by a mouse, a keyboard, a gamepad or a finger; and guards a
 * new screen against presses that come too soon. */
#ifndef PRESSES_H
#define PRESSES_H

#include <stdbool.h>

#include "input.h"

enum press_type {
    PRESS_NONE,
    PRESS_UP,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_CONFIRM,
    PRESS_BACK,
    PRESS_START, /* a gamepad's */
    PRESS_ERASE,
    PRESS_TEXT,
    PRESS_PASTE,
    PRESS_POINT, /* the mouse has moved... (for a finger, see touch.h) */
    PRESS_DRAG,  /* ...with its button down */
    PRESS_CLICK,
    PRESS_OTHER /* a key or button that means nothing to a menu, unless it is being bound */
};

struct press {
    enum press_type type;
    struct device device;
    struct control control; /* what went down, if anything did */
    char letter;            /* from 'a' to 'z', for a shortcut that is named after one; or zero */
    bool shifted;
    bool repeated;
    bool by_binding; /* it is an arrow only because the player moves with it, as W is */
    rkt_vec pointer; /* on the canvas; the caller fills it in */
    char text[SDL_TEXTINPUTEVENT_TEXT_SIZE];
};

/* Keys repeat by themselves. A gamepad's directions are made to here. */
struct presses {
    struct press held;
    double repeats_at; /* seconds */
    int leaning[2];    /* the left stick, across and down: -1, 0 or 1 */
    SDL_JoystickID leaning_gamepad;
    bool pulled[2];  /* the triggers */
    bool is_pasting; /* the latest key was for that */
};

struct press presses_read(struct presses *presses, const struct bindings *bindings,
                          const SDL_Event *event, double now);

/* The direction that is being held, each time that it is due again. Otherwise PRESS_NONE. */
struct press presses_repeat(struct presses *presses, double now);

/* ---- The guard ---- */

/* Keeps a screen that has appeared unasked from taking a press that was meant for the fight.
 *
 * A delay alone is no use against somebody who keeps tapping: their first tap after it would choose
 * for them. So fire and dash count only once they have also been left alone for a moment.
 *
 * All zeroes is a guard that is down, and lets everything through. */
struct guard {
    double reading_left; /* seconds in which no press counts */
    double quiet_left;   /* seconds for which fire and dash must still be left alone */
};

/* For a screen that has just appeared. One that has nothing new to read waits only for quiet. */
struct guard guard_raised(bool needs_reading);

/* `is_fighting` if fire or dash has been down in that time. Once down, a guard stays down. */
void guard_update(struct guard *guard, double seconds, bool is_fighting);

bool guard_is_up(const struct guard *guard);

/* Whether a press counts. `is_for_fighting` if its key or button also has a use in the fight. */
bool guard_allows(const struct guard *guard, bool is_for_fighting);

/* Whether it would be down by now, if only the player would stop firing. */
bool guard_awaits_quiet(const struct guard *guard);

#endif
