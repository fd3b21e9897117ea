#include "contact_list.h"

#include <stdlib.h>

void contact_list_free(struct contact_list *list) {
    free(list->contacts.items);
    free(list->next.items);
    free(list->met.items);
    free(list->parted.items);
}

/* A pair that overlapped on the last tick, and doesn't now. */
static void note_parted(struct contact_list *list, const struct contact *old) {
    if (contact_has_begun(old) && list->never_parts) {
        list->next.items[list->next.count++] = (struct contact){old->slots, CONTACT_OPEN};
    } else if (contact_has_begun(old)) {
        list->parted.items[list->parted.count++] = old->slots;
    }
}

bool contact_list_compare(struct contact_list *list, const pair_list *overlapping) {
    const struct contact *old = list->contacts.items;
    const size_t old_count = list->contacts.count;
    /* One more than is needed, so that even an empty list has its memory before play begins. */
    if (!ARRAY_RESERVE(&list->next, overlapping->count + (list->never_parts ? old_count : 0) + 1) ||
        !ARRAY_RESERVE(&list->met, overlapping->count + 1) ||
        !ARRAY_RESERVE(&list->parted, old_count + 1)) {
        return false;
    }
    list->next.count = 0;
    list->met.count = 0;
    list->parted.count = 0;

    size_t seen = 0;
    for (size_t i = 0; i < overlapping->count; i++) {
        const pair slots = overlapping->items[i];
        while (seen < old_count && old[seen].slots < slots) {
            note_parted(list, &old[seen++]);
        }

        enum contact_state state = CONTACT_CLOSED;
        if (seen < old_count && old[seen].slots == slots) {
            state = old[seen++].state;
        }
        if (state == CONTACT_CLOSED) {
            list->met.items[list->met.count++] = (uint32_t)list->next.count;
        }
        list->next.items[list->next.count++] =
            (struct contact){slots, state == CONTACT_NEW ? CONTACT_OPEN : state};
    }
    while (seen < old_count) {
        note_parted(list, &old[seen++]);
    }
    return true;
}

void contact_list_commit(struct contact_list *list) {
    const contact_array spare = list->contacts;
    list->contacts = list->next;
    list->next = spare;
}
