/* Each viewer's health, weapons and runes, along the bottom of the screen. */
#ifndef VITALS_H
#define VITALS_H

#include "stage.h"

enum {
    NUMBER_KEYS = 10 /* from 1 to 0. They pick the first weapons, and with Shift the next */
};

void vitals_paint(const struct stage *stage);

/* Where their plates and names begin, down the canvas. */
int vitals_top(const struct stage *stage);

/* From 0, as the timer starts, to 1. */
float vitals_charge(const struct stage *stage, struct recharge timer);

/* Whether a sole viewer has too many weapons for the corner, as on the range. */
bool vitals_reach_the_middle(const struct stage *stage);

#endif
