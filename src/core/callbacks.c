#include "callbacks.h"

/* A token is a rising number times RKT_MAX_CALLBACKS, plus the index of its entry. The index finds
 * the entry at once, and the number shows whether it has been reused since. */
static size_t index_of(rkt_token token) {
    return token % RKT_MAX_CALLBACKS;
}

static uint32_t take_entry(struct callback_pool *pool) {
    const uint32_t reused = pool->unused.first;
    if (reused) {
        pool->unused.first = pool->entries.items[reused].next;
        return reused;
    }
    const size_t index = pool->entries.count ? pool->entries.count : 1;
    if (index == RKT_MAX_CALLBACKS || !ARRAY_RESERVE(&pool->entries, index + 1)) {
        return 0;
    }
    pool->entries.count = index + 1;
    return (uint32_t)index;
}

/* Unlinks the entry that `link` points to. */
static void give_back(struct callback_pool *pool, uint32_t *link) {
    const uint32_t index = *link;
    *link = pool->entries.items[index].next;
    pool->entries.items[index] = (struct callback){.next = pool->unused.first};
    pool->unused.first = index;
}

/* Without a limit, a callback that registers itself twice would double on every tick. */
static bool is_full(const struct callback_pool *pool, struct callback_list list) {
    int length = 0;
    for (uint32_t index = list.first; index; index = pool->entries.items[index].next) {
        length++;
    }
    return length >= RKT_MAX_LISTENERS;
}

rkt_token callbacks_add(struct callback_pool *pool, struct callback_list *list, int priority,
                        any_fn *fn, void *user) {
    const uint32_t index = is_full(pool, *list) ? 0 : take_entry(pool);
    if (!index) {
        return 0;
    }
    struct callback *entries = pool->entries.items;
    uint32_t *link = &list->first;
    while (*link && entries[*link].priority >= priority) {
        link = &entries[*link].next;
    }

    pool->newest = (pool->newest / RKT_MAX_CALLBACKS + 1) * RKT_MAX_CALLBACKS + index;
    entries[index] = (struct callback){.fn = fn,
                                       .user = user,
                                       .owner = pool->running.owner,
                                       .token = pool->newest,
                                       .priority = priority,
                                       .next = *link};
    *link = index;
    return pool->newest;
}

void callbacks_cancel(struct callback_pool *pool, rkt_token token) {
    const size_t index = index_of(token);
    if (index > 0 && index < pool->entries.count && pool->entries.items[index].token == token) {
        pool->entries.items[index].fn = NULL;
        pool->needs_pruning = true;
    }
}

void callbacks_cancel_user(struct callback_pool *pool, const void *user) {
    for (size_t i = 1; user && i < pool->entries.count; i++) {
        if (pool->entries.items[i].user == user) {
            callbacks_cancel(pool, pool->entries.items[i].token);
        }
    }
}

void callbacks_cancel_owner(struct callback_pool *pool, const void *owner) {
    for (size_t i = 1; i < pool->entries.count; i++) {
        if (pool->entries.items[i].owner == owner) {
            callbacks_cancel(pool, pool->entries.items[i].token);
        }
    }
}

void callbacks_prune(struct callback_pool *pool, struct callback_list *list) {
    uint32_t *link = &list->first;
    while (*link) {
        if (pool->entries.items[*link].fn) {
            link = &pool->entries.items[*link].next;
        } else {
            give_back(pool, link);
        }
    }
}

void callbacks_clear(struct callback_pool *pool, struct callback_list *list) {
    while (list->first) {
        give_back(pool, &list->first);
    }
}
