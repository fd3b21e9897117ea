/* The table of scores, which at the end of a match is also its results. */
#ifndef SCOREBOARD_H
#define SCOREBOARD_H

#include "stage.h"

/* `footnote` goes under the verdict, and may be "". */
void scoreboard_paint(const struct stage *stage, const char *footnote);

#endif
