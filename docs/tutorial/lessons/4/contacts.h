/* Turns "these two overlap" into "these two have just met". */
#ifndef CONTACTS_H
#define CONTACTS_H

#include "pairs.h"

struct contacts {
    struct pairs last;  /* what overlapped the last time that we looked */
    struct pairs begun; /* what overlaps now, and didn't then */
};

void contacts_update(struct contacts *contacts, const struct pairs *now);

#endif
