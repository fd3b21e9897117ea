/* Compares this tick's pairs with the last tick's. */
#include "contacts.h"

static bool same_pair(struct pair one, struct pair other) {
    return one.a_id == other.a_id && one.b_id == other.b_id;
}

static bool is_among(const struct pairs *pairs, struct pair pair) {
    const struct pair swapped = pair_of(pair.b, pair.a);
    for (int i = 0; i < pairs->count; i++) {
        if (same_pair(pairs->items[i], pair) || same_pair(pairs->items[i], swapped)) {
            return true;
        }
    }
    return false;
}

void contacts_update(struct contacts *contacts, const struct pairs *now) {
    contacts->begun.count = 0;
    for (int i = 0; i < now->count; i++) {
        if (!is_among(&contacts->last, now->items[i])) {
            contacts->begun.items[contacts->begun.count++] = now->items[i];
        }
    }
    contacts->last = *now;
}
