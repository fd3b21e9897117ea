/* The table of scores, which at the end of a match is also its results. */
#ifndef SCOREBOARD_H
#define SCOREBOARD_H

#include "stage.h"

/* `footnote` goes under the verdict, and may be "". If it has left the bottom of the screen clear
 * for chat it returns where that begins, and otherwise zero. */
int scoreboard_paint(const struct stage *stage, const char *footnote);

#endif
