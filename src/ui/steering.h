/* From a seat's input to its player's command: where the mouse is pointing in the arena, the help
 * that a stick gets, and the choice of a rune. */
#ifndef STEERING_H
#define STEERING_H

#include "presses.h"
#include "view.h"

/* What one seat did on the tick before, so that a new press can be told from one that is held. */
struct steering {
    struct command last;
    rkt_vec last_pointer;
    int choice; /* made since that tick, by a key that isn't an action */
};

struct command steering_command(struct steering *steering, int seat, struct input *input,
                                const struct view *view, struct view_controls *controls);

/* Enter and the number keys can choose a rune as well. */
void steering_press(struct steering *steering, const struct press *press, int cursor);

#endif
