/* Turns "these boxes overlap now" into "these boxes have just met".
 *
 * A rocket overlaps a wizard for several ticks and must hurt only once, so somebody has to
 * remember. This list holds the pairs that overlapped on the last tick. With both it and this
 * tick's pairs in order, one walk down the two finds every difference:
 *
 *     last tick   (1,4)  (2,7)
 *     this tick          (2,7)  (3,5)
 *                 parted stayed met
 *
 * It holds slots, not whole ids. That is safe because an entity's contacts are all closed before
 * its slot can be reused. */
#ifndef CONTACT_LIST_H
#define CONTACT_LIST_H

#include "pairs.h"

/* A pair's life. This file makes it CLOSED when it is first seen, and contacts.c does the rest.
 *
 *     CLOSED --begin--> OPEN --end--> CLOSED
 *        '--> MUTED
 */
enum contact_state {
    CONTACT_CLOSED, /* it has ended, or has not begun: as good as absent */
    CONTACT_MUTED,  /* one was spawned inside the other, so it neither begins nor ends */
    CONTACT_OPEN
};

struct contact {
    pair slots;
    enum contact_state state;
    uint32_t began; /* the tick */
};

typedef ARRAY(struct contact) contact_array;

struct contact_list {
    contact_array contacts; /* sorted by slots */
    contact_array next;     /* what they will be, between compare and commit */
    ARRAY(uint32_t) met;    /* indexes into the new contacts; these start out closed */
    pair_list parted;
    bool never_parts; /* a contact lasts until one of the two has gone, so they meet only once */
};

void contact_list_free(struct contact_list *list);

/* Works out `next`, `met` and `parted` from this tick's pairs, which must be sorted and have
 * LAST_PAIR after them. False if memory runs out. */
bool contact_list_compare(struct contact_list *list, const pair_list *overlapping);

/* Its first step: makes room for the results, and puts LAST_PAIR after the contacts. */
bool contact_list_make_room(struct contact_list *list, size_t overlapping);

/* Makes `next` the contacts. It is a step of its own so that a tick which fails changes nothing. */
void contact_list_commit(struct contact_list *list);

#endif
