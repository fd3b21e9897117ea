/* The results of a match: the verdict, the route and the facts that its mode has listed, the
 * scores with their honours, and the viewers' spellbooks. While the match is on, the same page
 * shows how it stands. */
#ifndef RESULTS_H
#define RESULTS_H

#include "stage.h"

/* `footnote` goes under the verdict, and may be "". A plain page has no honours, and so more room
 * for spellbooks. If it has left the bottom of the screen clear for chat it returns where that
 * begins, and otherwise zero. `followed` is the player whom a spectator has chosen, or NO_PLAYER.
 */
int results_paint(const struct stage *stage, const char *footnote, bool is_plain, int followed);

#endif
