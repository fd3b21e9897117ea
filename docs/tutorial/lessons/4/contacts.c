/* Compares this tick's pairs with the last tick's. */
#include "contacts.h"

static bool same_pair(struct pair one, struct pair other) {
    return one.a == other.a && one.b == other.b;
}

static bool is_among(const struct pairs *pairs, struct pair pair) {
    for (int i = 0; i < pairs->count; i++) {
        if (same_pair(pairs->items[i], pair)) {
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
