/* A quicker way to bring a contact list up to date, when each body overlaps dozens.
 *
 * Nearly all of those pairs overlapped on the last tick too, and sorting them again would be most
 * of the work. So we remember where every box was. A pair that overlapped then and does now is
 * steady: the search leaves it out, and it is copied from the old list instead. That takes two more
 * tests of each pair, which pays only with vector instructions. */
#ifndef PILE_UP_H
#define PILE_UP_H

#include "contact_list.h"
#include "entities.h"

struct two_boxes {
    rkt_box now, before;
};

struct history {
    ARRAY(struct two_boxes) boxes; /* by slot */
    bool has_this_tick, has_last_tick;
};

void history_end_tick(struct history *history);

/* So that the slot's next owner doesn't inherit the box. */
void history_forget_slot(struct history *history, uint32_t slot);

/* Notes where everything is, unless it has in this tick. It must come before the two functions
 * below, and is false if memory runs out. */
bool history_record(struct history *history, const struct entity_store *store);

/* Returns how many are left. */
size_t pile_up_drop_steady(const struct history *history, pair *pairs, size_t count);

/* Does just what contact_list_compare does, given only the pairs that aren't steady. */
bool pile_up_compare(const struct history *history, struct contact_list *list,
                     const pair_list *unsteady);

#endif
