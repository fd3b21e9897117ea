/* broad_phase_pairs: chooses which grids to search, and tidies up what the searches find. */
#include "broad_phase.h"
#include "grid_search.h"
#include "pieces.h"

enum {
    PILE_UP_CONTACTS = 4 /* to a body */
};

/* One call of broad_phase_pairs. */
struct errand {
    struct broad_phase *phase;
    const struct entity_store *store;
    struct collision_layer *a, *b;
    const struct pair_request *request;
    bool has_repeats;
    struct search search;
};

/* The entries are all in grids by now, so the sort borrows their memory. In a big world that is
 * quicker than having its own, since theirs is still in the processor's cache. */
static bool sort_found(const struct errand *errand) {
    struct broad_phase *phase = errand->phase;
    const uint32_t slots = (uint32_t)errand->store->bodies.count;
    const size_t bytes = pairs_sort_bytes(&phase->found, slots);
    if (!ARRAY_RESERVE(&phase->entries, bytes / sizeof(struct grid_entry) + 1)) {
        return false;
    }
    pairs_sort(&phase->found, slots, phase->entries.items);
    if (errand->has_repeats) {
        pairs_drop_repeats(&phase->found);
    }
    return phase->found.count <= errand->request->limit;
}

/* A sleeper that has woken has left its box behind, and a piece of a path overlaps the next. */
static size_t drop_false_pairs(pair *pairs, size_t count) {
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const uint32_t a = pair_a(pairs[i]);
        const uint32_t b = pair_b(pairs[i]);
        pairs[kept] = pairs[i];
        kept += (a != NO_SLOT) & (b != NO_SLOT) & (a != b);
    }
    return kept;
}

static bool check_batch(pair_list *found, size_t first, void *user) {
    const struct errand *errand = user;
    pair *pairs = found->items + first;
    size_t count = found->count - first;
    if (errand->a->woken > 0 || errand->b->woken > 0 || errand->has_repeats) {
        count = drop_false_pairs(pairs, count);
    }
    if (errand->request->leaves_out_steady) {
        count = pile_up_drop_steady(&errand->phase->history, pairs, count);
    }
    if (errand->a->swept.count > 0 || errand->b->swept.count > 0) {
        count = pieces_drop_misses(errand->store, pairs, count);
    }
    found->count = first + count;
    /* Repeats don't count toward the limit, but it takes a sort to find them. */
    return found->count / 2 <= errand->request->limit || sort_found(errand);
}

/* A layer's grids are numbered from 0: first the awake, and then the asleep. */
static int grid_count_of(const struct collision_layer *layer) {
    return layer->awake.grid_count + layer->asleep.grid_count;
}

static const struct grid *grid_of(const struct collision_layer *layer, int index) {
    const int awake = layer->awake.grid_count;
    return index < awake ? &layer->awake.grids[index] : &layer->asleep.grids[index - awake];
}

static bool search_everything(struct errand *errand) {
    const struct collision_layer *a = errand->a;
    const struct collision_layer *b = errand->b;
    bool complete = broad_phase_file(errand->phase, errand->store, errand->a) &&
                    broad_phase_file(errand->phase, errand->store, errand->b);
    errand->has_repeats = a->has_pieces || b->has_pieces;
    for (int i = 0; complete && i < grid_count_of(a); i++) {
        for (int j = a == b ? i : 0; complete && j < grid_count_of(b); j++) {
            complete = a == b && i == j
                           ? search_within(&errand->search, grid_of(a, i))
                           : search_between(&errand->search, grid_of(a, i), grid_of(b, j));
        }
    }
    return complete;
}

/* Pairs a grid of one of the errand's layers with all of the other, which must be filed. */
static bool search_other(const struct errand *errand, const struct grid *grid,
                         const struct collision_layer *other) {
    bool complete = true;
    for (int i = 0; complete && i < grid_count_of(other); i++) {
        complete = other == errand->b ? search_between(&errand->search, grid, grid_of(other, i))
                                      : search_between(&errand->search, grid_of(other, i), grid);
    }
    return complete;
}

/* The same for the entries, which are too few to be worth filing. */
static bool search_from_entries(const struct errand *errand, const struct collision_layer *other) {
    struct grid *list = &errand->phase->unsorted;
    const entry_list *entries = &errand->phase->entries;
    if (!grid_reserve(list, entries->count)) {
        return false;
    }
    grid_list(list, entries->items, entries->count);
    return search_other(errand, list, other);
}

static bool is_crowd(const struct collision_layer *layer, const struct collision_layer *other) {
    return !layer->is_filed && layer->swept.count == 0 &&
           sieve_pays(layer->plain.count, layer_count(other));
}

static bool search_sifted(struct errand *errand, const struct collision_layer *crowd,
                          struct collision_layer *other) {
    struct broad_phase *phase = errand->phase;
    if (!broad_phase_file(phase, errand->store, other)) {
        return false;
    }
    errand->has_repeats = other->has_pieces;
    rkt_vec other_size = {0, 0};
    for (int i = 0; i < grid_count_of(other); i++) {
        other_size = bigger_of(other_size, grid_of(other, i)->reach);
    }
    if (!sieve_reset(&phase->sieve, crowd->plain.count, crowd->biggest_plain, other_size)) {
        return false;
    }
    for (int i = 0; i < grid_count_of(other); i++) {
        sieve_mark(&phase->sieve, grid_of(other, i));
    }
    bool complete = sieve_sift(&phase->sieve, errand->store, &crowd->plain, &phase->entries) &&
                    search_from_entries(errand, other);
    for (int i = 0; complete && i < crowd->asleep.grid_count; i++) {
        complete = search_other(errand, &crowd->asleep.grids[i], other);
    }
    return complete;
}

/* Each of the parties that is on one layer looks for partners on the other. */
static bool search_from_parties(struct errand *errand, const struct pair_request *request,
                                int layer, struct collision_layer *other) {
    struct broad_phase *phase = errand->phase;
    bool listed = false;
    for (size_t i = 0; i < request->party_count; i++) {
        const struct body *party = entities_body(errand->store, request->parties[i]);
        if (!party || party->layer != layer) {
            continue;
        }
        if (!listed && !broad_phase_file(phase, errand->store, other)) {
            return false;
        }
        phase->entries.count = listed ? phase->entries.count : 0;
        listed = true;
        if (!broad_phase_list(phase, errand->store, &(uint32_t){slot_of(party->id)}, 1)) {
            return false;
        }
    }
    return !listed || search_from_entries(errand, other);
}

static bool run_errand(struct errand *errand, const struct pair_request *request) {
    struct collision_layer *a = errand->a;
    struct collision_layer *b = errand->b;
    if (request->parties) {
        errand->has_repeats = true;
        return search_from_parties(errand, request, request->layer_a, b) &&
               (a == b || search_from_parties(errand, request, request->layer_b, a));
    }
    if (is_crowd(a, b) || is_crowd(b, a)) {
        return is_crowd(a, b) ? search_sifted(errand, a, b) : search_sifted(errand, b, a);
    }
    return search_everything(errand);
}

const pair_list *broad_phase_pairs(struct broad_phase *phase, const struct entity_store *store,
                                   const struct pair_request *request) {
    struct collision_layer *a = &phase->layers[request->layer_a];
    struct collision_layer *b = &phase->layers[request->layer_b];
    phase->found.count = 0;
    if (layer_count(a) > 0 && layer_count(b) > 0) {
        struct errand errand = {.phase = phase, .store = store, .a = a, .b = b, .request = request};
        errand.search = (struct search){phase->scan, &phase->found, check_batch, &errand, a == b};
        if (!run_errand(&errand, request) || !sort_found(&errand)) {
            return NULL;
        }
    }
    phase->found.items[phase->found.count] = LAST_PAIR; /* the scan's slack leaves room for it */
    return &phase->found;
}

bool broad_phase_is_pile_up(struct broad_phase *phase, const struct entity_store *store,
                            const struct pair_request *request, const struct contact_list *list) {
    return list->contacts.count > PILE_UP_CONTACTS * store->bodies.count && !list->never_parts &&
           !request->parties && phase->scan == scan_vectorised() &&
           history_record(&phase->history, store) && phase->history.has_last_tick;
}

bool broad_phase_compare_pile_up(struct broad_phase *phase, const struct entity_store *store,
                                 struct pair_request request, struct contact_list *list) {
    request.leaves_out_steady = true;
    const pair_list *unsteady = broad_phase_pairs(phase, store, &request);
    return unsteady && pile_up_compare(&phase->history, list, unsteady);
}
