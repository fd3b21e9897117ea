/* Turns "these two overlap" into "these two have just met". */
#ifndef CONTACTS_H
#define CONTACTS_H

#include "pairs.h"

struct contacts {
    struct pairs last;   /* what overlapped the last time that we looked */
    struct pairs begun;  /* what overlaps now, and didn't then */
    struct pairs stayed; /* what overlaps now, and did then too */
    struct pairs ended;  /* what overlapped then, and doesn't now */
};

void contacts_update(struct contacts *contacts, const struct pairs *now);

/* Makes `ended` the contacts in which somebody has died. False if there are none. */
bool contacts_end_the_dead(struct contacts *contacts);

/* For a pair whose begin was never announced, and which must therefore have no end. */
void contacts_forget(struct contacts *contacts, struct pair pair);

#endif
