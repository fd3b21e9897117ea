/* The broad phase answers one question: which boxes of these two layers overlap?
 *
 * It keeps a grid for each layer, so that layers which no event joins are never compared. Within a
 * layer it keeps a grid for each class of size, so that one huge box doesn't force huge cells on
 * ten thousand small ones. A swept entity is filed as the box round its whole path, and then paired
 * only with what that path really meets. */
#ifndef BROAD_PHASE_H
#define BROAD_PHASE_H

#include "entities.h"
#include "sieve.h"

enum {
    SIZE_CLASSES = 8
};

struct broad_phase {
    struct grid grids[RKT_MAX_LAYERS][SIZE_CLASSES];
    int classes_used[RKT_MAX_LAYERS];  /* the grids from here on are empty in this tick */
    unsigned partners[RKT_MAX_LAYERS]; /* bits: the layers that each is joined to */
    struct sieve sieve;
    scan_fn *scan;
    pair_list found;
    struct pair_sorter sorter;
    uint32_t slots;
};

/* It must start out zeroed. */
void broad_phase_init(struct broad_phase *phase);
void broad_phase_free(struct broad_phase *phase);

/* Says that pairs will be asked for between these two layers. */
void broad_phase_join(struct broad_phase *phase, int layer_a, int layer_b);

/* Sets memory aside for a layer, so that its first few entities cause no allocation in mid-game. */
bool broad_phase_reserve(struct broad_phase *phase, int layer);

uint8_t broad_phase_size_class(rkt_vec size);

/* Files every entity where it is now. False if memory runs out. */
bool broad_phase_build(struct broad_phase *phase, const struct entity_store *store);

/* The overlapping pairs, sorted, each once, and valid until the next call. Within one layer the
 * lower slot is first. NULL if there are more than `limit`, or memory runs out. */
const pair_list *broad_phase_pairs(struct broad_phase *phase, const struct entity_store *store,
                                   int layer_a, int layer_b, size_t limit);

#endif
