/* Arrays that grow. They never shrink, so once a game has warmed up it allocates nothing.
 *
 *     ARRAY(rkt_vec) path = {0};
 *     if (ARRAY_RESERVE(&path, path.count + 1)) {
 *         path.items[path.count++] = corner;
 *     }
 *     free(path.items);
 *
 * Growing may move the items, so never keep a pointer to one across a callback. */
#ifndef ARRAY_H
#define ARRAY_H

#include <stdbool.h>
#include <stddef.h>

#define ARRAY(type)                                                                   \
    struct {                                                                          \
        type *items; /* NOLINT(bugprone-macro-parentheses): a type can't take them */ \
        size_t count;                                                                 \
        size_t capacity;                                                              \
    }

/* Makes room for `needed` items in all. False, with nothing changed, if memory runs out. */
#define ARRAY_RESERVE(array, needed)  \
    ((needed) <= (array)->capacity || \
     array_grow((void *)&(array)->items, &(array)->capacity, (needed), sizeof(*(array)->items)))

/* Appends one item, or is false if memory runs out. */
#define ARRAY_PUSH(array, item) \
    (ARRAY_RESERVE(array, (array)->count + 1) && ((array)->items[(array)->count++] = (item), true))

/* The length of an ordinary C array. */
#define COUNT_OF(fixed) (sizeof(fixed) / sizeof((fixed)[0]))

bool array_grow(void *items_pointer, size_t *capacity, size_t needed, size_t item_size);

#endif
