#include "array.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum {
    SPARE_ITEMS = 512, /* so that sixteen wizards with runes never outgrow a first allocation */
    LARGE_ITEM_BYTES = 512, /* such as a mod's art, of which there are many short lists */
    SPARE_LARGE_ITEMS = 8
};

bool array_grow(void *items_pointer, size_t *capacity, size_t needed, size_t item_size) {
    if (needed > SIZE_MAX / 2 / item_size - SPARE_ITEMS) {
        return false;
    }
    const size_t spare = item_size < LARGE_ITEM_BYTES ? SPARE_ITEMS : SPARE_LARGE_ITEMS;
    const size_t wanted = needed + needed / 4 + spare;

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
