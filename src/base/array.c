#include "array.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum {
    SPARE_ITEMS = 512, /* so that sixteen wizards with runes never outgrow a first allocation */
    MOST_SPARE_BYTES = 32 * 1024 /* but large items come in small numbers */
};

bool array_grow(void *items_pointer, size_t *capacity, size_t needed, size_t item_size) {
    if (needed > SIZE_MAX / 2 / item_size - SPARE_ITEMS) {
        return false;
    }
    const size_t spare_that_fit = MOST_SPARE_BYTES / item_size;
    const size_t wanted =
        needed + needed / 4 + (spare_that_fit < SPARE_ITEMS ? spare_that_fit : SPARE_ITEMS);

    /* The caller's pointer has some other type than void *, and memcpy is how C lets us read it. */
    void *items = NULL;
    memcpy(&items, items_pointer, sizeof items);
    items = realloc(items, wanted * item_size);
    if (!items) {
        return false;
    }
    memcpy(items_pointer, &items, sizeof items);
    *capacity = wanted;
    return true;
}
