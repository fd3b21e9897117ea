/* From a seat's input to its player's command: where the mouse is pointing in the arena, the help
 * that a stick gets, and the choice of a weapon or a card. */
#ifndef STEERING_H
#define STEERING_H

#include "presses.h"
#include "view.h"

/* What one seat did on the tick before, so that a new press can be told from one that is held. */
struct steering {
    struct command last;
    rkt_vec last_pointer;
    struct guard guard; /* over the cards */
    bool has_cards;
    uint32_t dealt_at; /* which tells one offer from the next */
    bool is_spent;     /* the press that took a card is still held, and mustn't fire or dash */

    /* Pressed since that tick. */
    bool confirmed;
    bool tapped; /* by a finger... */
    rkt_vec tap; /* ...at this point of the canvas */
    int number;  /* from 1 to NUMBER_KEYS, or zero */
    bool shifted;
};

struct command steering_command(struct steering *steering, int seat, struct input *input,
                                const struct view *view, struct view_controls *controls);

/* For the keys that are no action's: a number picks a weapon or a card, and Enter takes a card. So
 * does a tap on one. */
void steering_press(struct steering *steering, const struct bindings *bindings,
                    const struct press *press);

#endif
