/* The tutorial's figures ask their questions here, and src/core answers them.
 *
 * The page puts its boxes in `given`, calls one of the figure_ functions, and draws the facts that
 * it noted. A fact is a name and up to four numbers. Nothing is kept from one call to the next. */
#include <emscripten.h>
#include <stdlib.h>

#include "grid_search.h"
#include "world_state.h"

enum {
    MAX_BOXES = 512,
    MAX_FACTS = 16384
};

enum layer {
    SHOTS,
    TARGETS
};

struct fact {
    const char *name;
    float numbers[4];
};

/* core.js reads and writes this, and so knows its layout. */
static struct {
    uint32_t fact_count;
    uint32_t box_count;
    rkt_box boxes[MAX_BOXES];
    struct fact facts[MAX_FACTS];
} given;

/* What the page may call. */
EMSCRIPTEN_KEEPALIVE void *figure_memory(void);
EMSCRIPTEN_KEEPALIVE void figure_overlap(void);
EMSCRIPTEN_KEEPALIVE void figure_timeline(float speed, int ticks, bool once_per_contact);
EMSCRIPTEN_KEEPALIVE void figure_sweep(float speed, int ticks, bool swept);
EMSCRIPTEN_KEEPALIVE void figure_grid(void);
EMSCRIPTEN_KEEPALIVE void figure_deaths(float reach);

void *figure_memory(void) {
    return &given;
}

/* The page shows an abort as an error, which is better than a figure that tells half the truth. */
static void require(bool done) {
    if (!done) {
        abort();
    }
}

static void note(struct fact fact) {
    require(given.fact_count < MAX_FACTS);
    given.facts[given.fact_count++] = fact;
}

static void note_box(const char *name, rkt_box box) {
    note((struct fact){name, {box.min.x, box.min.y, box.max.x, box.max.y}});
}

static rkt_world *new_world(void *data) {
    rkt_world *world = rkt_world_create(&(rkt_world_def){.data = data});
    require(world);
    return world;
}

static rkt_id spawn(rkt_world *world, rkt_box box, enum layer layer, bool swept) {
    return rkt_spawn(world, &(rkt_entity_def){.layer = (int)layer,
                                              .position = rkt_box_centre(box),
                                              .size = rkt_sub(box.max, box.min),
                                              .swept = swept});
}

/* Overlap: how the first two boxes lie. */

void figure_overlap(void) {
    const rkt_box a = given.boxes[0];
    const rkt_box b = given.boxes[1];
    note((struct fact){"x", {(float)(a.min.x < b.max.x), (float)(b.min.x < a.max.x)}});
    note((struct fact){"y", {(float)(a.min.y < b.max.y), (float)(b.min.y < a.max.y)}});
    note((struct fact){"verdict", {rkt_box_overlaps(a, b), rkt_box_touch(a, b).depth}});
    note_box("shared", (rkt_box){rkt_box_nearest(b, a.min), rkt_box_nearest(b, a.max)});
}

/* Timeline and sweep: the first box is a rocket that flies to the right, and the second a dummy. */

enum {
    DUMMY_HEALTH = 100,
    ROCKET_DAMAGE = 10
};

struct flight {
    rkt_world *world;
    rkt_id rocket, dummy;
    float speed; /* pixels a tick */
    int health;
};

static void fly(rkt_world *world, void *user) {
    const struct flight *flight = user;
    const rkt_vec from = rkt_position(world, flight->rocket);
    rkt_move(world, flight->rocket, rkt_xy(from.x + flight->speed, from.y));
}

static void launch(struct flight *flight, bool swept) {
    flight->world = new_world(NULL);
    flight->rocket = spawn(flight->world, given.boxes[0], SHOTS, swept);
    flight->dummy = spawn(flight->world, given.boxes[1], TARGETS, false);
    rkt_define_event(flight->world, "rocket-dummy", SHOTS, TARGETS);
    rkt_watch_ticks(flight->world, fly, flight);
}

static void note_phase(const rkt_contact *contact, void *user) {
    static const char *const PHASES[] = {"begin", "stay", "end"};
    (void)user;
    note((struct fact){PHASES[contact->phase], {(float)contact->tick}});
}

static void hurt(const rkt_contact *contact, void *user) {
    struct flight *flight = user;
    flight->health -= ROCKET_DAMAGE;
    note((struct fact){"damage", {(float)contact->tick, ROCKET_DAMAGE}});
}

void figure_timeline(float speed, int ticks, bool once_per_contact) {
    struct flight flight = {.speed = speed, .health = DUMMY_HEALTH};
    launch(&flight, false);
    rkt_world *world = flight.world;
    world_repeat_begins(world, !once_per_contact);
    rkt_on_begin(world, "rocket-dummy", hurt, &flight);
    rkt_on_begin(world, "rocket-dummy", note_phase, NULL);
    rkt_on_stay(world, "rocket-dummy", note_phase, NULL);
    rkt_on_end(world, "rocket-dummy", note_phase, NULL);
    for (int tick = 1; tick <= ticks; tick++) {
        require(rkt_step(world));
        const rkt_box rocket = rkt_bounds(world, flight.rocket);
        note((struct fact){"tick", {rkt_box_centre(rocket).x, (float)flight.health}});
        if (rkt_box_overlaps(rocket, rkt_bounds(world, flight.dummy))) {
            note((struct fact){"overlap", {(float)tick}});
        }
    }
    rkt_world_destroy(world);
}

static void strike(const rkt_contact *contact, void *user) {
    (void)user;
    rkt_stop_at_impact(contact, contact->a);
    const float x = rkt_position(contact->world, contact->a).x;
    note((struct fact){"hit", {(float)contact->tick, contact->touch.time, x}});
    rkt_remove(contact->world, contact->a);
}

void figure_sweep(float speed, int ticks, bool swept) {
    struct flight flight = {.speed = speed};
    launch(&flight, swept);
    rkt_on_begin(flight.world, "rocket-dummy", strike, NULL);
    for (int tick = 1; tick <= ticks && rkt_alive(flight.world, flight.rocket); tick++) {
        note((struct fact){"from", {rkt_position(flight.world, flight.rocket).x}});
        require(rkt_step(flight.world));
    }
    rkt_world_destroy(flight.world);
}

/* Grid: every pair of boxes is tested, and then the broad phase's grid is given the same boxes. */

static uint32_t grid_tests;

/* Stands between the grid and its scan, to see which tests the grid asks for. */
static pair *counting_scan(const struct scan_job *job, const struct run *runs, size_t run_count,
                           pair *out) {
    for (size_t r = 0; r < run_count; r++) {
        const uint32_t a = job->probes.slots[runs[r].probe];
        for (uint32_t i = runs[r].from; i < runs[r].to; i++) {
            const uint32_t b = job->targets.slots[i];
            grid_tests++;
            if (a == 0 || b == 0) {
                note((struct fact){"tested with first", {(float)(a == 0 ? b : a)}});
            }
        }
    }
    return scan_portable(job, runs, run_count, out);
}

static void test_all_pairs(void) {
    uint32_t tests = 0;
    for (uint32_t a = 0; a < given.box_count; a++) {
        for (uint32_t b = a + 1; b < given.box_count; b++) {
            tests++;
            if (rkt_box_overlaps(given.boxes[a], given.boxes[b])) {
                note((struct fact){"plain pair", {(float)a, (float)b}});
            }
        }
    }
    note((struct fact){"plain tests", {(float)tests}});
}

static void test_by_grid(void) {
    static struct grid_entry entries[MAX_BOXES];
    rkt_vec biggest = {0, 0};
    for (uint32_t i = 0; i < given.box_count; i++) {
        entries[i] = (struct grid_entry){.box = given.boxes[i], .slot = i};
        biggest = bigger_of(biggest, box_size(given.boxes[i]));
    }
    struct grid grid = {0};
    require(grid_reserve(&grid, given.box_count));
    if (given.box_count <= FEW_BOXES) {
        grid_list(&grid, entries, given.box_count);
    } else {
        grid_set_room(&grid, biggest, biggest);
        grid_count(&grid, entries, given.box_count);
        grid_file(&grid, entries, given.box_count);
    }
    pair_list found = {0};
    grid_tests = 0;
    require(search_within(&(struct search){.scan = counting_scan, .found = &found}, &grid));

    for (size_t i = 0; i < found.count; i++) {
        const pair both = found.items[i];
        note((struct fact){"grid pair", {(float)pair_a(both), (float)pair_b(both)}});
    }
    note((struct fact){"grid tests", {(float)grid_tests}});
    note((struct fact){"cells",
                       {1 / grid.cells_per_unit.x, 1 / grid.cells_per_unit.y,
                        (float)grid.cell_count, (float)grid.row_length}});
    free(found.items);
    grid_free(&grid);
}

void figure_grid(void) {
    test_all_pairs();
    test_by_grid();
}

/* Deaths: every box is a barrel. The first is killed, and each kills those that its blast reaches.
 * In a new world, a barrel's slot is its place among the boxes. */

struct chain {
    rkt_id barrels[MAX_BOXES];
    float reach; /* pixels from a blast's middle to its edge */
    int steps;
};

/* Notes what has just happened, and then who is in the world's own queue. */
static void note_step(rkt_world *world, struct fact step) {
    struct chain *chain = rkt_world_data(world);
    const struct entity_store *store = &world->store;
    note(step);
    for (uint32_t slot = store->departed.first; slot != NO_SLOT;
         slot = store->entities.items[slot].next) {
        const bool waiting = store->bodies.items[slot].life == LIFE_DYING;
        note((struct fact){waiting ? "waiting" : "announced", {(float)chain->steps, (float)slot}});
    }
    chain->steps++;
}

/* A step is the barrel, the one whose callback is running or else -1, and whether it was killed. */
static void kill_barrel(rkt_world *world, rkt_id barrel, rkt_id killer) {
    const bool killed = rkt_kill(world, barrel, rkt_intern(world, "blast"), killer);
    const float running = killer ? (float)slot_of(killer) : -1;
    note_step(world, (struct fact){"step", {(float)slot_of(barrel), running, killed}});
}

static void explode(const rkt_death *death, void *user) {
    const struct chain *chain = user;
    const float self = (float)slot_of(death->id);
    note_step(death->world, (struct fact){"step", {self, self}});
    const rkt_box blast = rkt_box_around(death->position, rkt_xy(chain->reach, chain->reach));
    for (uint32_t i = 0; i < given.box_count; i++) {
        if (chain->barrels[i] != death->id && rkt_box_overlaps(blast, given.boxes[i])) {
            kill_barrel(death->world, chain->barrels[i], death->id);
        }
    }
}

void figure_deaths(float reach) {
    struct chain chain = {.reach = reach};
    rkt_world *world = new_world(&chain);
    for (uint32_t i = 0; i < given.box_count; i++) {
        chain.barrels[i] = spawn(world, given.boxes[i], TARGETS, false);
        rkt_inject_on_die(world, chain.barrels[i], explode, &chain);
    }
    kill_barrel(world, chain.barrels[0], 0);
    require(rkt_step(world));
    note((struct fact){"deaths", {(float)rkt_world_stats(world).deaths}});
    rkt_world_destroy(world);
}
