/* The broad phase against brute force, in random worlds that change as they go: bodies of every
 * shape and scale come and go, fall asleep and wake, and leap across the world. */
#include <stdlib.h>

#include "events.h"
#include "sweep.h"
#include "tallies.h"
#include "testing.h"
#include "world_state.h"

enum {
    CROWD, /* enough to be sifted */
    TARGETS,
    RABBLE,
    LAYERS
};

enum {
    BODIES = 900,
    SEEDS = 10,
    TICKS = 200,
    CHECK_EVERY = 13,
    PARTIES = 5,
    QUERIES = 12 /* enough for a layer to be filed for them */
};

struct trial {
    rkt_world *world;
    struct random_stream random;
    float unit;
    rkt_vec origin;
    rkt_id ids[BODIES];
};

/* What the trials got round to, so that none of it can go untested without our knowing. */
static struct { size_t pairs, finds, sleepers, woken, pieces, deep_stacks, siftings; } seen;

static rkt_vec random_vec(struct trial *trial, float most) {
    const float x = random_float(&trial->random, -most, most);
    return rkt_scale(rkt_xy(x, random_float(&trial->random, -most, most)), trial->unit);
}

static rkt_vec random_place(struct trial *trial) {
    const bool huddles = random_int(&trial->random, 0, 3) == 0;
    return rkt_add(trial->origin, random_vec(trial, huddles ? 20 : 500));
}

static rkt_vec random_size(struct trial *trial, int layer) {
    static const float SIDES[] = {0, 0.5F, 2, 2, 10, 10, 30, 900};
    const int last = layer == RABBLE ? 7 : 5;
    const float width = SIDES[random_int(&trial->random, 0, last)];
    return rkt_scale(rkt_xy(width, SIDES[random_int(&trial->random, 0, last)]), trial->unit);
}

static void spawn(struct trial *trial, int index) {
    rkt_entity_def def = {.layer = index < 640 ? CROWD : index < 700 ? TARGETS : RABBLE};
    def.position = random_place(trial);
    def.size = random_size(trial, def.layer);
    def.swept = def.layer != CROWD && index % 3 == 0;
    trial->ids[index] = rkt_spawn(trial->world, &def);
    assert_true(trial->ids[index]);
}

static void stir(struct trial *trial, int index) {
    const rkt_id id = trial->ids[index];
    const bool is_sluggish = index >= 560 && index % 4 != 0;
    const int whim = random_int(&trial->random, 0, is_sluggish ? 2000 : 200);
    if (whim == 0) {
        rkt_remove(trial->world, id);
        spawn(trial, index);
    } else if (whim < 4 || (!is_sluggish && whim < 40)) {
        rkt_move(trial->world, id, random_place(trial));
    } else if (whim == 40) {
        rkt_hit_wall(trial->world, id, 0.5F, rkt_xy(1, 0));
    } else if (!is_sluggish) {
        rkt_move(trial->world, id, rkt_add(rkt_position(trial->world, id), random_vec(trial, 3)));
    }
}

static bool is_among(const rkt_id *ids, size_t count, rkt_id id) {
    for (size_t i = 0; i < count; i++) {
        if (ids[i] == id) {
            return true;
        }
    }
    return false;
}

static bool is_on(const struct body *body, int layer) {
    return body->life != LIFE_VACANT && body->layer == layer;
}

static rkt_box box_round_path(const struct entity_store *store, uint32_t slot) {
    const struct path path = path_of(store, slot);
    return box_round_both(path_box(path, 0), path_box(path, 1));
}

static void check_pairs(rkt_world *world, struct pair_request request) {
    const struct entity_store *store = &world->store;
    const struct body *bodies = store->bodies.items;
    static rkt_box paths[2 * BODIES];
    for (uint32_t slot = 0; slot < store->bodies.count; slot++) {
        paths[slot] = box_round_path(store, slot);
    }
    request.limit = (size_t)BODIES * BODIES;
    const pair_list *found = broad_phase_pairs(&world->broad_phase, store, &request);
    const pair *next = found->items;
    for (uint32_t a = 0; a < store->bodies.count; a++) {
        const uint32_t first = request.layer_a == request.layer_b ? a + 1 : 0;
        for (uint32_t b = first; is_on(&bodies[a], request.layer_a) && b < store->bodies.count;
             b++) {
            rkt_touch touch;
            if (is_on(&bodies[b], request.layer_b) && rkt_box_overlaps(paths[a], paths[b]) &&
                (!request.parties || is_among(request.parties, PARTIES, bodies[a].id) ||
                 is_among(request.parties, PARTIES, bodies[b].id)) &&
                paths_meet(store, a, b, &touch)) {
                assert_int_equal(*next++, pair_of(a, b));
            }
        }
    }
    assert_int_equal(next - found->items, found->count);
    assert_int_equal(*next, LAST_PAIR);
    seen.pairs += found->count;
}

static void check_query(struct trial *trial, int layer) {
    static rkt_id found[2 * BODIES];
    const rkt_vec centre = random_place(trial);
    const rkt_box area = rkt_box_around(centre, random_size(trial, RABBLE));
    const size_t count = world_find_in_box(trial->world, 1U << layer, area, found, COUNT_OF(found));
    const struct entity_store *store = &trial->world->store;
    size_t expected = 0;
    for (const struct body *body = store->bodies.items;
         body < store->bodies.items + store->bodies.count; body++) {
        if (is_on(body, layer) && rkt_box_overlaps(area, body_box(body))) {
            assert_true(is_among(found, count, body->id));
            expected++;
        }
    }
    assert_int_equal(count, expected);
    assert_int_equal(world_find_in_box(trial->world, 1U << layer, area, found, 1), count > 0);
    seen.finds += count;
}

static void note_what_was_used(const struct broad_phase *phase) {
    for (const struct collision_layer *layer = phase->layers; layer < phase->layers + LAYERS;
         layer++) {
        seen.sleepers += layer->sleeper_count;
        seen.woken += layer->woken;
        seen.pieces += layer->has_pieces;
        seen.deep_stacks += layer->awake.grid_count + layer->asleep.grid_count > 3;
    }
}

static void move_and_check(rkt_world *world, void *user) {
    struct trial *trial = user;
    for (int i = 0; i < BODIES; i++) {
        stir(trial, i);
    }
    if (rkt_tick(world) % CHECK_EVERY != 0) {
        return;
    }
    check_pairs(world, (struct pair_request){.layer_a = TARGETS, .layer_b = CROWD});
    seen.siftings += !world->broad_phase.layers[CROWD].is_filed;
    for (int i = 0; i < LAYERS * QUERIES; i++) {
        check_query(trial, i % LAYERS);
    }
    stir(trial, random_int(&trial->random, 0, BODIES - 1));

    rkt_id parties[PARTIES];
    for (int i = 0; i < PARTIES; i++) {
        parties[i] = trial->ids[random_int(&trial->random, 600, BODIES - 1)];
    }
    const int other = random_int(&trial->random, 0, LAYERS - 1);
    check_pairs(world, (struct pair_request){RABBLE, other, 0, parties, PARTIES, false});
    check_pairs(world, (struct pair_request){.layer_a = RABBLE, .layer_b = other});
    note_what_was_used(&world->broad_phase);
}

TEST(pairs_and_queries_match_brute_force_at_any_scale_and_distance) {
    static const float UNITS[] = {1, 1e-5F, 0.03F, 7, 2e4F};
    for (int seed = 0; seed < SEEDS; seed++) {
        struct trial trial = {rkt_world_create(NULL), {(uint64_t)seed}, .unit = UNITS[seed % 5]};
        if (seed >= 5) { /* so far away that floats are coarser than the smallest boxes */
            trial.origin = rkt_scale(rkt_xy(-1, 0.3F), min_float(trial.unit * 2e7F, 7e7F));
        }
        trial.world->broad_phase.scan = seed % 2 ? scan_portable : trial.world->broad_phase.scan;
        rkt_define_event(trial.world, "targets", TARGETS, TARGETS);
        rkt_watch_ticks(trial.world, move_and_check, &trial);
        for (int i = 0; i < BODIES; i++) {
            spawn(&trial, i);
        }
        for (int tick = 0; tick < TICKS; tick++) {
            assert_true(rkt_step(trial.world));
        }
        assert_int_equal(rkt_world_stats(trial.world).refusals, 0);
        rkt_world_destroy(trial.world);
    }
    assert_true(seen.pairs > 10000 && seen.finds > 10000 && seen.sleepers > 0 && seen.woken > 0);
    assert_true(seen.pieces > 0 && seen.deep_stacks > 0 && seen.siftings > 0);
}

enum {
    HEAPED = 60
};

struct heap {
    struct random_stream random;
    rkt_id ids[HEAPED];
    uint64_t digest; /* of every report, in order */
    int short_cuts;
};

static rkt_vec place_in_heap(struct heap *heap) {
    const float x = (float)random_int(&heap->random, 0, 40);
    return rkt_xy(x, (float)random_int(&heap->random, 0, 40));
}

static void add_to_heap(rkt_world *world, struct heap *heap, int index) {
    heap->ids[index] = rkt_spawn(world, &(rkt_entity_def){.position = place_in_heap(heap),
                                                          .size = {16, 16},
                                                          .swept = index % 7 == 0,
                                                          .ignores_birthplace = index % 3 == 0});
}

static void digest_and_meddle(const rkt_contact *contact, void *user) {
    struct heap *heap = user;
    heap->digest = random_mix(random_mix(heap->digest + contact->a) + contact->b + contact->phase);
    const int whim = random_int(&heap->random, 0, 900);
    const int index = random_int(&heap->random, 0, HEAPED - 1);
    if (whim == 0) {
        rkt_teleport(contact->world, heap->ids[index],
                     rkt_position(contact->world, heap->ids[index]));
    } else if (whim == 1) {
        rkt_remove(contact->world, heap->ids[index]);
        add_to_heap(contact->world, heap, index);
    }
}

/* Some ticks are refused for having too many contacts, and some hear of only one body's. */
static struct heap shake_heap(scan_fn *scan) {
    struct heap heap = {.random = {1}};
    rkt_world *world = rkt_world_create(NULL);
    world->broad_phase.scan = scan;
    for (const char *const *name = (const char *const[]){"one", "two", NULL}; *name; name++) {
        rkt_define_event(world, *name, 0, 0);
        for (rkt_phase phase = RKT_BEGIN; phase <= RKT_END; phase++) {
            rkt_on_contact(world, *name, phase, 0, digest_and_meddle, &heap);
        }
    }
    for (int i = 0; i < HEAPED; i++) {
        add_to_heap(world, &heap, i);
    }
    for (int tick = 1; tick <= 150; tick++) {
        for (int i = tick % 5; i < HEAPED; i += 5) {
            rkt_move(world, heap.ids[i], place_in_heap(&heap));
        }
        world->max_contacts = tick % 17 ? 10000 : 900;
        world_narrow_event(world, "two", tick % 23 ? NULL : heap.ids, HEAPED / 2);
        assert_int_equal(rkt_step(world), tick % 17 != 0);
        heap.short_cuts += world->broad_phase.history.has_last_tick;
    }
    rkt_world_destroy(world);
    return heap;
}

TEST(the_short_cut_for_a_pile_up_changes_no_report_nor_their_order) {
    if (!scan_vectorised()) {
        skip();
    }
    const struct heap plain = shake_heap(scan_portable);
    const struct heap quick = shake_heap(scan_vectorised());
    assert_int_equal(plain.short_cuts, 0);
    assert_true(quick.short_cuts > 100);
    assert_int_equal(quick.digest, plain.digest);
}

static rkt_world *field_of_posts(rkt_id *first) {
    rkt_world *world = rkt_world_create(NULL);
    rkt_define_event(world, "walker-post", 0, 1);
    for (int i = 3999; i >= 0; i--) {
        const rkt_vec at = {32 * (float)(i % 50), 32 * floorf((float)i / 50)};
        *first = rkt_spawn(world, &(rkt_entity_def){.layer = 1, .position = at, .size = {8, 8}});
    }
    for (int tick = 0; tick < 64; tick++) {
        rkt_step(world);
    }
    return world;
}

TEST(what_stands_still_is_not_filed_again_until_it_moves) {
    rkt_id post = 0;
    rkt_world *world = field_of_posts(&post);
    const struct collision_layer *posts = &world->broad_phase.layers[1];
    assert_int_equal(posts->sleeper_count, 4000);

    rkt_move(world, post, rkt_position(world, post));
    rkt_spawn(world, &(rkt_entity_def){.position = {-100, 0}, .size = {8, 8}});
    rkt_step(world);
    assert_int_equal(posts->plain.count, 0);

    rkt_move(world, post, rkt_xy(-100, 0));
    rkt_step(world);
    assert_int_equal(posts->plain.count, 1);
    assert_int_equal(rkt_world_stats(world).begins, 1);
    rkt_world_destroy(world);
}

TEST(a_diagonal_sweep_is_tested_against_what_is_near_its_path_and_not_all_in_its_box) {
    rkt_id post = 0;
    rkt_world *world = field_of_posts(&post);
    count_box_tests(world, scan_portable);
    const rkt_id shot =
        rkt_spawn(world, &(rkt_entity_def){.position = {-16, -16}, .size = {2, 2}, .swept = true});
    rkt_move(world, shot, rkt_xy(1584, 1584));
    assert_true(rkt_step(world));
    assert_int_equal(rkt_world_stats(world).begins, 50);
    assert_in_range(box_tests(), 50, 600); /* its box holds 2,500 */
    rkt_world_destroy(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(pairs_and_queries_match_brute_force_at_any_scale_and_distance),
        cmocka_unit_test(the_short_cut_for_a_pile_up_changes_no_report_nor_their_order),
        cmocka_unit_test(what_stands_still_is_not_filed_again_until_it_moves),
        cmocka_unit_test(
            a_diagonal_sweep_is_tested_against_what_is_near_its_path_and_not_all_in_its_box),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
