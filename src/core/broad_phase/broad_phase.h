/* The broad phase answers one question: which boxes of these two layers overlap?
 *
 * All of this folder is for speed. Testing every pair would give the same answer, so nothing else
 * in the game needs to know how it works. If you want to, read it in this order:
 *
 *     grid, grid_search, scan   boxes are sorted into cells, and tested against their neighbours
 *     grid_stack, room          the cells suit the boxes, with more grids for the biggest
 *     layer                     what stands still is filed only once
 *     pieces, sieve             a long sweep is cut up, and a crowd with few targets is thinned out
 *     pile_up                   where boxes are heaped up, only the changes are sorted
 *     find_pairs, pairs         all that is put together, and what it finds is sorted
 *     find_in_box               the same grids answer queries
 *     avx2, prefetch            what some processors can do besides */
#ifndef BROAD_PHASE_H
#define BROAD_PHASE_H

#include "layer.h"
#include "pile_up.h"
#include "sieve.h"

struct broad_phase {
    struct collision_layer layers[RKT_MAX_LAYERS];
    float piece_length; /* zero until it is next needed */
    struct history history;
    scan_fn *scan;

    /* Working space. */
    entry_list entries;
    struct grid unsorted;
    struct sieve sieve;
    pair_list found;
};

/* It must start out zeroed. */
void broad_phase_init(struct broad_phase *phase);
void broad_phase_free(struct broad_phase *phase);

/* Sets memory aside for a layer, so that its first few entities cause no allocation in mid-game. */
bool broad_phase_reserve(struct broad_phase *phase, int layer);

/* It must be told of every body that comes, goes or is about to move. Making room comes before
 * adding, and is false if memory runs out. */
bool broad_phase_make_room(struct broad_phase *phase, int layer);
void broad_phase_add(struct broad_phase *phase, struct entity_store *store, uint32_t slot);
void broad_phase_remove(struct broad_phase *phase, struct entity_store *store, uint32_t slot);

void broad_phase_wake(struct broad_phase *phase, struct entity_store *store, uint32_t slot);

/* Being moved to where it is already doesn't wake a body. */
static inline void broad_phase_move(struct broad_phase *phase, struct entity_store *store,
                                    struct body *body, rkt_vec to) {
    if (body->rest != REST_MOVING && (to.x != body->position.x || to.y != body->position.y)) {
        broad_phase_wake(phase, store, slot_of(body->id));
    }
    phase->layers[body->layer].is_filed = false;
    body->position = to;
}

struct pair_request {
    int layer_a, layer_b;
    size_t limit;
    const rkt_id *parties; /* unless it is NULL, only the pairs that have one of these in them */
    size_t party_count;
    bool leaves_out_steady; /* see pile_up.h */
};

/* The overlapping pairs, sorted, each once, followed by LAST_PAIR, and valid until the next call.
 * Within one layer the lower slot is first. NULL if there are more than the limit, or memory runs
 * out. */
const pair_list *broad_phase_pairs(struct broad_phase *phase, const struct entity_store *store,
                                   const struct pair_request *request);

/* Where the first is true, the second gives the same result as broad_phase_pairs and then
 * contact_list_compare, but sooner. */
bool broad_phase_is_pile_up(struct broad_phase *phase, const struct entity_store *store,
                            const struct pair_request *request, const struct contact_list *list);
bool broad_phase_compare_pile_up(struct broad_phase *phase, const struct entity_store *store,
                                 struct pair_request request, struct contact_list *list);

/* Call it when some list lacks pairs that overlapped on the last tick, so that none is assumed. */
static inline void broad_phase_forget(struct broad_phase *phase) {
    phase->history.has_this_tick = phase->history.has_last_tick = false;
}

/* Starts every path afresh, and puts to sleep what has stood still. */
void broad_phase_end_tick(struct broad_phase *phase, struct entity_store *store, uint32_t tick);

/* Writes the ids of up to `room` bodies on a layer whose boxes overlap `area` at this moment, in no
 * order, and returns how many. */
size_t broad_phase_find(struct broad_phase *phase, const struct entity_store *store, int layer,
                        rkt_box area, rkt_id *ids, size_t room);

/* For this folder's own use. Both are false if memory runs out. */

/* Files the bodies of a layer that are awake, unless they are filed already. */
bool broad_phase_file(struct broad_phase *phase, const struct entity_store *store,
                      struct collision_layer *layer);

/* Adds the boxes of these bodies to `entries`. They must be all swept, or none. */
bool broad_phase_list(struct broad_phase *phase, const struct entity_store *store,
                      const uint32_t *slots, size_t count);

#endif
