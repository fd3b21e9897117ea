/* The table of scores once a match is over, and what goes round it: the podium, the awards, and the
 * tally of all the matches so far. */
#ifndef HONOURS_H
#define HONOURS_H

#include "podium.h"

/* It goes beside a table that is tall and narrow. With any other the caller must find it a place.
 */
bool honours_have_the_podium(const struct match_record *match);

int honours_height(const struct stage *stage);
void honours_paint(const struct stage *stage, int top);

#endif
