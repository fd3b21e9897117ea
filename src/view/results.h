/* The results of a match: the verdict, the route and the facts that its mode has listed, the
 * scores, and the viewers' spellbooks. While the match is on, the same page shows how it stands. */
#ifndef RESULTS_H
#define RESULTS_H

#include "stage.h"

/* `footnote` goes under the verdict, and may be "". If it has left the bottom of the screen clear
 * for chat it returns where that begins, and otherwise zero. */
int results_paint(const struct stage *stage, const char *footnote);

#endif
