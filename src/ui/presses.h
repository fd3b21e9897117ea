/* Turns the events of any device into the few things that a menu understands, so that no menu has
 * to know whether it is being worked by a mouse, a keyboard or a pad. */
#ifndef PRESSES_H
#define PRESSES_H

#include "input.h"

enum press_type {
    PRESS_NONE,
    PRESS_UP,
    PRESS_DOWN,
    PRESS_LEFT,
    PRESS_RIGHT,
    PRESS_CONFIRM,
    PRESS_BACK,
    PRESS_START, /* a pad's */
    PRESS_ERASE,
    PRESS_TEXT,
    PRESS_PASTE,
    PRESS_POINT, /* the mouse has moved... */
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

/* Keys repeat by themselves. A pad's directions are made to here. */
struct presses {
    struct press held;
    double repeats_at; /* seconds */
    int leaning[2];    /* the left stick, across and down: -1, 0 or 1 */
    SDL_JoystickID leaning_pad;
    bool pulled[2];  /* the triggers */
    bool is_pasting; /* the latest key was for that */
};

struct press presses_read(struct presses *presses, const struct bindings *bindings,
                          const SDL_Event *event, double now);

/* The direction that is being held, each time that it is due again. Otherwise PRESS_NONE. */
struct press presses_repeat(struct presses *presses, double now);

#endif
