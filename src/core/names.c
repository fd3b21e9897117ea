#include "names.h"

#include <stdlib.h>
#include <string.h>

/* FNV-1a: stir each byte into the hash, then multiply to spread it. */
static uint32_t hash_text(const char *text) {
    uint32_t hash = 2166136261U;
    for (; *text; text++) {
        hash = (hash ^ (uint8_t)*text) * 16777619U;
    }
    return hash;
}

/* Most texts that are looked up are the table's own copies, which need no comparing. */
static bool is_same(const char *a, const char *b) {
    return a == b || strcmp(a, b) == 0;
}

/* The bucket that holds this text, or else the empty one where it belongs. When two texts want
 * the same bucket, the later one takes the next that is free. */
static size_t find_bucket(const struct name_table *table, const char *text) {
    size_t bucket = hash_text(text) % COUNT_OF(table->buckets);
    while (table->buckets[bucket] && !is_same(names_text(table, table->buckets[bucket]), text)) {
        bucket = (bucket + 1) % COUNT_OF(table->buckets);
    }
    return bucket;
}

void names_free(struct name_table *table) {
    for (size_t i = 0; i < table->texts.count; i++) {
        free(table->texts.items[i].chars);
    }
    free(table->texts.items);
}

rkt_name names_find(const struct name_table *table, const char *text) {
    return table->buckets[find_bucket(table, text)];
}

rkt_name names_intern(struct name_table *table, const char *text) {
    const size_t bucket = find_bucket(table, text);
    if (table->buckets[bucket]) {
        return table->buckets[bucket];
    }

    const size_t length = strlen(text);
    if (length == 0 || length > RKT_MAX_NAME_LENGTH || table->texts.count == RKT_MAX_NAMES) {
        return 0;
    }
    const struct name_text copy = {malloc(length + 1)};
    if (!copy.chars || !ARRAY_PUSH(&table->texts, copy)) {
        free(copy.chars);
        return 0;
    }
    memcpy(copy.chars, text, length + 1);
    table->buckets[bucket] = (uint16_t)table->texts.count;
    return table->buckets[bucket];
}

const char *names_text(const struct name_table *table, rkt_name name) {
    return name > 0 && name <= table->texts.count ? table->texts.items[name - 1].chars : "";
}
