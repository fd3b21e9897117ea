/* Cuts long sweeps into pieces.
 *
 * The box round a long diagonal path holds far more than the path meets. So the path is filed as a
 * staircase of small boxes, and what it costs goes by its length.
 *
 *     +--------+        +--+
 *     |\       |        |\ +--+
 *     |   \    |   ->   +--+\ +--+
 *     |      \ |           +--+\ |
 *     +--------+              +--+  */
#ifndef PIECES_H
#define PIECES_H

#include "entities.h"
#include "grid_stack.h"

/* How long a piece should be in this world, to hold a few bodies. It looks at only a sample. */
float pieces_length(const struct entity_store *store);

/* Adds an entry for each piece of the paths of those slots. False if memory runs out. */
bool pieces_add(entry_list *entries, const struct entity_store *store, const uint32_t *slots,
                size_t count, float length);

/* Even a small box round a path holds more than the path meets. This keeps the pairs that really
 * do meet, and returns how many. */
size_t pieces_drop_misses(const struct entity_store *store, pair *pairs, size_t count);

#endif
