/* The controls of a touch screen: a stick under each thumb, and round buttons for the rest.
 *
 * A finger is given its job as it lands, and keeps it until it is lifted. So a thumb that strays
 * over a button doesn't press it, and one that was aiming when a menu opened doesn't choose from
 * it. The sticks float: each has its middle wherever its thumb came down, on its own half of the
 * screen. That may be beside the canvas, since a phone is wider than the picture. */
#ifndef TOUCH_H
#define TOUCH_H

#include "presses.h"
#include "stage.h"

/* What there is to touch. */
enum touch_layout {
    TOUCH_MENU,      /* no controls: a finger points, as a mouse does */
    TOUCH_ONLOOKING, /* the buttons for the pause and the scores */
    TOUCH_FIGHTING   /* all of them */
};

/* The jobs that a finger can have. Each has at most one finger. */
enum touch_control {
    TOUCH_PAUSE,
    TOUCH_SCORES,
    TOUCH_DASH,
    TOUCH_SPELL,
    TOUCH_SWAP,
    TOUCH_MOVE,
    TOUCH_AIM,
    TOUCH_POINTER,
    TOUCH_CONTROL_COUNT
};

/* Its positions are on the canvas, or beyond its edges. */
struct finger {
    bool is_down;
    bool has_moved; /* too far to be a tap */
    SDL_TouchID screen;
    SDL_FingerID id;
    rkt_vec at;
    rkt_vec origin; /* the middle of its stick */
};

/* It starts out zeroed. */
struct touch {
    struct finger fingers[TOUCH_CONTROL_COUNT];
    bool has_no_pause; /* as in the workshop, which has no menus */
};

/* Takes the event of a finger that is `at` that point, and returns what it is as a press:
 *
 * - in a menu, PRESS_POINT as it lands, PRESS_DRAG as it moves and PRESS_CLICK as it lifts, so
 *   that a finger that has missed can slide to what it meant;
 * - in a match, PRESS_BACK for the pause button and PRESS_CLICK for a tap on no button. */
struct press touch_handle(struct touch *touch, enum touch_layout layout,
                          const SDL_TouchFingerEvent *event, rkt_vec at);

/* Makes the input hold what the fingers do. Call it after each event, so that no tap is missed. */
void touch_drive(const struct touch *touch, struct input *input);

/* `player` is whose controls they are, and is needed only for TOUCH_FIGHTING. */
void touch_paint(const struct touch *touch, enum touch_layout layout, const struct stage *stage,
                 const struct player_record *player);

/* The middle of a button, or where a stick is shown while it has no thumb. */
rkt_vec touch_place_of(enum touch_control control);

#endif
