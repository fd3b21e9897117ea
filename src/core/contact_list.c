#include "contact_list.h"

#include <stdlib.h>

void contact_list_free(struct contact_list *list) {
    free(list->contacts.items);
    free(list->next.items);
    free(list->met.items);
    free(list->parted.items);
}

bool contact_list_make_room(struct contact_list *list, size_t overlapping) {
    const size_t old = list->contacts.count;
    /* One more than is needed: for the sentinel, and so that an empty list has its memory early. */
    if (!ARRAY_RESERVE(&list->contacts, old + 1) || !ARRAY_RESERVE(&list->parted, old + 1) ||
        !ARRAY_RESERVE(&list->next, overlapping + (list->never_parts ? old : 0) + 1) ||
        !ARRAY_RESERVE(&list->met, overlapping + 1)) {
        return false;
    }
    list->contacts.items[old].slots = LAST_PAIR;
    return true;
}

/* Both lists end in a sentinel that is greater than any pair, so neither can run out first. */
bool contact_list_compare(struct contact_list *list, const pair_list *overlapping) {
    if (!contact_list_make_room(list, overlapping->count)) {
        return false;
    }
    const struct contact *old = list->contacts.items;
    const pair *now = overlapping->items;
    struct contact *next = list->next.items;
    uint32_t *met = list->met.items;
    pair *parted = list->parted.items;

    while (old->slots != LAST_PAIR || *now != LAST_PAIR) {
        if (*now < old->slots) { /* only in this tick's: they have met */
            *met++ = (uint32_t)(next - list->next.items);
            *next++ = (struct contact){.slots = *now++, .state = CONTACT_CLOSED};
        } else if (old->slots == *now && old->state != CONTACT_CLOSED) { /* in both: it stays */
            *next++ = *old++;
            now++;
        } else { /* only in the last tick's, or closed since: they have parted */
            if (old->state == CONTACT_OPEN && list->never_parts) {
                *next++ = *old;
            } else if (old->state == CONTACT_OPEN) {
                *parted++ = old->slots;
            }
            old++;
        }
    }
    list->next.count = (size_t)(next - list->next.items);
    list->met.count = (size_t)(met - list->met.items);
    list->parted.count = (size_t)(parted - list->parted.items);
    return true;
}

void contact_list_commit(struct contact_list *list) {
    const contact_array spare = list->contacts;
    list->contacts = list->next;
    list->next = spare;
}
