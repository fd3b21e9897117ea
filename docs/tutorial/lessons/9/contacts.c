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
    contacts->stayed.count = 0;
    for (int i = 0; i < now->count; i++) {
        if (!is_among(&contacts->last, now->items[i])) {
            add_pair(&contacts->begun, now->items[i]);
        } else {
            add_pair(&contacts->stayed, now->items[i]);
        }
    }
    contacts->ended.count = 0;
    for (int i = 0; i < contacts->last.count; i++) {
        if (!is_among(now, contacts->last.items[i])) {
            add_pair(&contacts->ended, contacts->last.items[i]);
        }
    }
    contacts->last = *now;
}

bool contacts_end_the_dead(struct contacts *contacts) {
    const int count = contacts->last.count;
    contacts->last.count = 0;
    contacts->ended.count = 0;
    for (int i = 0; i < count; i++) {
        const struct pair pair = contacts->last.items[i];
        add_pair(pair.a->alive && pair.b->alive ? &contacts->last : &contacts->ended, pair);
    }
    return contacts->ended.count > 0;
}

void contacts_forget(struct contacts *contacts, struct pair pair) {
    const int count = contacts->last.count;
    contacts->last.count = 0;
    for (int i = 0; i < count; i++) {
        if (!same_pair(contacts->last.items[i], pair)) {
            add_pair(&contacts->last, contacts->last.items[i]);
        }
    }
}
