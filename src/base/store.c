#include "store.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void store_free(struct store *store) {
    free(store->entries.items);
    *store = (struct store){0};
}

/* The count, if it isn't there. */
static size_t place_of(const struct store *store, const char *key) {
    size_t place = 0;
    while (place < store->entries.count && strcmp(store->entries.items[place].key, key) != 0) {
        place++;
    }
    return place;
}

struct stored store_get(const struct store *store, const char *key) {
    const size_t place = place_of(store, key);
    if (place == store->entries.count) {
        return (struct stored){.type = STORED_NOTHING};
    }
    const struct store_entry *entry = &store->entries.items[place];
    return (struct stored){entry->value.type, entry->value.number, entry->text};
}

static bool is_within_limits(const char *key, struct stored value, struct problem *problem) {
    if (!key[0] || strlen(key) > MAX_KEY_BYTES) {
        return problem_set(problem, "a key must have from 1 to %d bytes", MAX_KEY_BYTES);
    }
    if (value.type == STORED_TEXT && strlen(value.text) > MAX_STORED_TEXT_BYTES) {
        return problem_set(problem, "\"%s\" can hold at most %d bytes of text", key,
                           MAX_STORED_TEXT_BYTES);
    }
    return fabs(value.number) <= LARGEST_STORED_NUMBER ||
           problem_set(problem, "\"%s\" must be a number between -1e15 and 1e15", key);
}

bool store_set(struct store *store, const char *key, struct stored value, struct problem *problem) {
    if (!is_within_limits(key, value, problem)) {
        return false;
    }
    const size_t place = place_of(store, key);
    const bool is_new = place == store->entries.count;
    if (value.type == STORED_NOTHING) {
        if (!is_new) {
            store->entries.items[place] = store->entries.items[--store->entries.count];
        }
        return true;
    }
    struct store_entry entry = {.value = {.type = value.type, .number = value.number}};
    snprintf(entry.key, sizeof entry.key, "%s", key);
    snprintf(entry.text, sizeof entry.text, "%s", value.type == STORED_TEXT ? value.text : "");
    if (!is_new) {
        store->entries.items[place] = entry;
        return true;
    }
    if (place == MAX_STORED_VALUES) {
        return problem_set(problem, "a mod can keep at most %d values", MAX_STORED_VALUES);
    }
    return ARRAY_PUSH(&store->entries, entry) || problem_set(problem, "out of memory");
}

bool stored_equal(struct stored a, struct stored b) {
    return a.type == b.type && a.number == b.number &&
           (a.type != STORED_TEXT || strcmp(a.text, b.text) == 0);
}

bool store_apply(struct store *store, const struct store *before, const struct store *after,
                 struct problem *problem) {
    /* What is forgotten goes first, to make room. Going backward lets `before` be `store`. */
    for (size_t i = before->entries.count; i-- > 0;) {
        const char *key = before->entries.items[i].key;
        if (store_get(after, key).type == STORED_NOTHING) {
            store_set(store, key, (struct stored){.type = STORED_NOTHING}, problem);
        }
    }
    for (size_t i = 0; i < after->entries.count; i++) {
        const char *key = after->entries.items[i].key;
        const struct stored value = store_get(after, key);
        if (!stored_equal(value, store_get(before, key)) &&
            !store_set(store, key, value, problem)) {
            return false;
        }
    }
    return true;
}
