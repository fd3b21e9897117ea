/* Lists of callbacks that are safe to change while they are being called.
 *
 * A callback may cancel itself or register another in mid-loop. So cancelling only blanks an
 * entry, which is unlinked later, when nothing is running; and a loop passes over any entry that
 * is younger than the loop is.
 *
 * All of a world's lists are linked through one pool, so a list is just the index of its first
 * entry, and every entity can afford one. */
#ifndef CALLBACKS_H
#define CALLBACKS_H

#include <rocketmancer/world.h>

#include "array.h"

/* C lets any function pointer be stored as any other, if it is cast back before the call. */
typedef void any_fn(void);

struct callback_list {
    uint32_t first; /* index 0 is never used, so a zeroed list is empty */
};

/* The callback that is running. Whatever it registers has the same owner, so that all that a mod
 * has set in motion can be found and taken away with it. */
struct caller {
    void *owner; /* NULL for the program itself */
    rkt_token token;
};

struct callback {
    any_fn *fn; /* NULL once cancelled */
    void *user;
    void *owner;
    rkt_token token; /* tokens rise, so they also tell age */
    int priority;
    uint32_t next;
};

/* Told of each callback just before it runs. This is how the inspector sees them. */
typedef void spy_fn(const struct callback *callback, const char *occasion, void *user);

struct callback_pool {
    ARRAY(struct callback) entries;
    struct callback_list unused;
    rkt_token newest;
    struct caller running;
    bool needs_pruning;
    spy_fn *spy; /* usually NULL */
    void *spy_user;
};

/* A loop over one list, which must be run to its end:
 *
 *     struct callback_loop loop = callbacks_loop(pool, list, "on_tick");
 *     while (callbacks_next(&loop)) {
 *         ((rkt_tick_fn *)loop.fn)(world, loop.user);
 *     }
 */
struct callback_loop {
    struct callback_pool *pool;
    const char *occasion; /* for the spy; NULL if they aren't really being called */
    struct caller outer;
    uint32_t next;
    rkt_token newest;
    any_fn *fn;
    void *user;
};

/* Adds after all entries of the same or higher priority. Zero if there is no room. */
rkt_token callbacks_add(struct callback_pool *pool, struct callback_list *list, int priority,
                        any_fn *fn, void *user);
void callbacks_cancel(struct callback_pool *pool, rkt_token token);
void callbacks_cancel_user(struct callback_pool *pool, const void *user);

void callbacks_cancel_owner(struct callback_pool *pool, const void *owner);

/* These give entries back to the pool, so no loop may be running over the list. */
void callbacks_prune(struct callback_pool *pool, struct callback_list *list);
void callbacks_clear(struct callback_pool *pool, struct callback_list *list);

/* The pool of a world, for rules that keep lists of their own in it. */
struct callback_pool *world_callbacks(rkt_world *world);

/* The owner of the callback that is running in a world. */
void *world_running_owner(const rkt_world *world);

static inline struct callback_loop callbacks_loop(struct callback_pool *pool,
                                                  struct callback_list list, const char *occasion) {
    return (struct callback_loop){.pool = pool,
                                  .occasion = occasion,
                                  .outer = {pool->running.owner, pool->running.token},
                                  .next = list.first,
                                  .newest = pool->newest};
}

static inline bool callbacks_next(struct callback_loop *loop) {
    while (loop->next) {
        const struct callback *entry = &loop->pool->entries.items[loop->next];
        loop->next = entry->next;
        if (entry->fn && entry->token <= loop->newest) {
            loop->fn = entry->fn;
            loop->user = entry->user;
            loop->pool->running = (struct caller){entry->owner, entry->token};
            if (loop->pool->spy && loop->occasion) {
                loop->pool->spy(entry, loop->occasion, loop->pool->spy_user);
            }
            return true;
        }
    }
    loop->pool->running = loop->outer;
    return false;
}

#endif
