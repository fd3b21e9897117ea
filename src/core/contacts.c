#include "contacts.h"

#include <stdlib.h>

#include "prefetch.h"
#include "sweep.h"
#include "world_state.h"

/* Start at contacts_update, near the end. The first half of this file is the begins, in two steps:
 * begins_gather sorts the new pairs, and begins_deliver tells of each that can still begin. */

void begins_free(struct begin_queue *queue) {
    free(queue->pending.items);
    free(queue->scratch.items);
    free(queue->walls.items);
}

bool rkt_hit_wall(rkt_world *world, rkt_id id, float time, rkt_vec normal) {
    if (!rkt_alive(world, id) || !world_check_vec(world, "normal", normal)) {
        return false;
    }
    if (world->stage == STAGE_REACTING || !(time >= 0 && time <= 1)) {
        return world_fail(world,
                          "a wall hit needs a time from 0 to 1, and must come before contacts");
    }
    const struct body *stopped = entities_body(&world->store, id);
    const rkt_vec point = {stopped->position.x - normal.x * stopped->half_size.x,
                           stopped->position.y - normal.y * stopped->half_size.y};
    const struct wall_hit hit = {id, {.normal = normal, .point = point, .time = time}};
    if (!ARRAY_PUSH(&world->begins.walls, hit)) {
        return world_fail(world, "out of memory for a wall hit");
    }
    if (stopped->swept) {
        broad_phase_wake(&world->broad_phase, &world->store, slot_of(id));
        entities_find(&world->store, id)->stop_time = time;
    }
    return true;
}

void rkt_stop_at_impact(const rkt_contact *contact, rkt_id id) {
    rkt_world *world = contact->world;
    if (rkt_alive(world, id)) {
        const struct path path = path_of(&world->store, slot_of(id));
        rkt_teleport(world, id, path_position(path, contact->touch.time));
    }
}

/* Whether `slot` is new, was spawned inside `other`, and asked to ignore such things. An entity
 * sits out the tick in which it is born, so the tick after that is its first chance to collide. */
static inline bool born_inside(const rkt_world *world, uint32_t slot, uint32_t other) {
    const struct body *body = &world->store.bodies.items[slot];
    const struct entity *entity = &world->store.entities.items[slot];
    const uint32_t last_tick = world->tick - 1;
    const bool first_chance = body->sits_out == last_tick && entity->born == last_tick;
    return first_chance && entity->ignores_birthplace &&
           rkt_box_overlaps(rkt_box_around(entity->start, body->half_size),
                            path_box(path_of(&world->store, other), 0));
}

/* How two entities first met, as things stand now. */
static inline void find_touch(const struct entity_store *store, uint32_t slot_a, uint32_t slot_b,
                              rkt_touch *touch) {
    const struct body *a = &store->bodies.items[slot_a];
    const struct body *b = &store->bodies.items[slot_b];
    if (!(a->swept || b->swept) || !paths_meet(store, slot_a, slot_b, touch)) {
        *touch = rkt_box_touch(body_box(a), body_box(b));
    }
}

static float time_of_impact(const struct entity_store *store, uint32_t slot_a, uint32_t slot_b) {
    rkt_touch touch;
    return paths_meet(store, slot_a, slot_b, &touch) ? touch.time : 1;
}

static void gather_contact(rkt_world *world, struct event *source, uint32_t index) {
    struct contact *met = &source->list.next.items[index];
    const struct party_slots slots = contact_parties(&world->store, source, met->slots);
    const struct body *a = &world->store.bodies.items[slots.a];
    const struct body *b = &world->store.bodies.items[slots.b];

    const float time = a->swept || b->swept ? time_of_impact(&world->store, slots.a, slots.b) : 1;
    if (born_inside(world, slots.a, slots.b) || born_inside(world, slots.b, slots.a)) {
        met->state = CONTACT_MUTED;
        return;
    }
    begin_array *pending = &world->begins.pending;
    pending->items[pending->count++] = (struct begin){a->id, b->id, time, index, source};
}

static void gather_wall_hit(rkt_world *world, struct event *source, uint32_t index) {
    const struct wall_hit *hit = &world->begins.walls.items[index];
    if (entities_body(&world->store, hit->id)->layer == source->layer_a) {
        begin_array *pending = &world->begins.pending;
        pending->items[pending->count++] =
            (struct begin){hit->id, 0, hit->touch.time, index, source};
    }
}

static bool comes_before(const struct begin *x, const struct begin *y) {
    if (x->time != y->time) {
        return x->time < y->time;
    }
    return (x->a < y->a) | ((x->a == y->a) & (x->b < y->b));
}

/* Where nothing is swept and no slot has been reused, they come in order already. */
static bool are_in_order(const struct begin *items, size_t count) {
    for (size_t i = 1; i < count; i++) {
        if (comes_before(&items[i], &items[i - 1])) {
            return false;
        }
    }
    return true;
}

/* A merge sort. Unlike qsort it allocates nothing, and orders ties alike on every platform. */
static void sort_begins(struct begin *items, struct begin *scratch, size_t count) {
    if (are_in_order(items, count)) {
        return;
    }
    const size_t half = count / 2;
    sort_begins(items, scratch, half);
    sort_begins(items + half, scratch, count - half);
    for (size_t i = 0; i < half; i++) {
        scratch[i] = items[i];
    }
    for (size_t left = 0, right = half, to = 0; left < half; to++) {
        const bool take_right = right < count && comes_before(&items[right], &scratch[left]);
        items[to] = take_right ? items[right++] : scratch[left++];
    }
}

/* Queues the pairs that have just met, and the wall hits. False if memory runs out. */
static bool begins_gather(rkt_world *world) {
    struct begin_queue *queue = &world->begins;
    queue->pending.count = 0;
    size_t room = 0; /* for every contact, so that a crowd which has fitted once always will */
    for (int i = 0; i < world->events.count; i++) {
        struct event *source = &world->events.events[i];
        const bool walls = source->layer_b == RKT_WALL;
        const size_t count = walls ? queue->walls.count : source->list.met.count;
        room += walls ? count : source->list.next.count;
        if (!ARRAY_RESERVE(&queue->pending, room)) {
            return false;
        }
        for (uint32_t each = 0; each < count; each++) {
            if (walls) {
                gather_wall_hit(world, source, each);
            } else {
                prefetch_met(&world->store, &source->list, each);
                gather_contact(world, source, source->list.met.items[each]);
            }
        }
    }
    if (!ARRAY_RESERVE(&queue->scratch, room / 2 + 1)) {
        return false;
    }
    sort_begins(queue->pending.items, queue->scratch.items, queue->pending.count);
    return true;
}

/* An earlier callback of this tick may have killed or teleported it. */
static bool can_begin(const rkt_world *world, rkt_id id) {
    const struct body *party = &world->store.bodies.items[slot_of(id)];
    return party->life == LIFE_ALIVE && party->sits_out != world->tick;
}

void begins_deliver(rkt_world *world) {
    for (size_t i = 0; i < world->begins.pending.count; i++) {
        const struct begin *next = &world->begins.pending.items[i];
        if (i + PREFETCH_AHEAD < world->begins.pending.count) {
            prefetch_body(&world->store, slot_of(next[PREFETCH_AHEAD].a));
            prefetch_body(&world->store, slot_of(next[PREFETCH_AHEAD].b));
        }
        if (!can_begin(world, next->a) || (next->b && !can_begin(world, next->b))) {
            continue; /* its contact stays closed, so it will never end */
        }
        rkt_contact report = {.world = world,
                              .name = next->source->name,
                              .a = next->a,
                              .b = next->b,
                              .tick = world->tick,
                              .phase = RKT_BEGIN};
        if (next->b) {
            find_touch(&world->store, slot_of(next->a), slot_of(next->b), &report.touch);
            struct contact *opened = &next->source->list.contacts.items[next->index];
            opened->state = CONTACT_OPEN;
            opened->began = world->tick;
        } else {
            report.touch = world->begins.walls.items[next->index].touch;
            world->stats.wall_hits++;
        }
        world->stats.begins++;
        events_deliver(next->source, &report);
    }
}

static bool both_alive(const rkt_world *world, pair slots) {
    const struct body *bodies = world->store.bodies.items;
    return bodies[pair_a(slots)].life == LIFE_ALIVE && bodies[pair_b(slots)].life == LIFE_ALIVE;
}

static rkt_end_reason why_ended(const struct body *a, const struct body *b) {
    if (a->life == LIFE_ALIVE && b->life == LIFE_ALIVE) {
        return RKT_PARTED;
    }
    return a->life == LIFE_REMOVED || b->life == LIFE_REMOVED ? RKT_REMOVED : RKT_DIED;
}

rkt_contact contact_report(rkt_world *world, const struct event *source, pair slots,
                           rkt_phase phase) {
    const struct party_slots parties = contact_parties(&world->store, source, slots);
    const struct body *a = &world->store.bodies.items[parties.a];
    const struct body *b = &world->store.bodies.items[parties.b];
    return (rkt_contact){
        .world = world,
        .name = source->name,
        .a = a->id,
        .b = b->id,
        .touch = rkt_box_touch(body_box(a), body_box(b)),
        .tick = world->tick,
        .phase = phase,
        .reason = phase == RKT_END ? why_ended(a, b) : RKT_NOT_ENDED,
    };
}

/* For stays and ends. Begins take more care: see begins_deliver. */
static void deliver(rkt_world *world, const struct event *source, pair slots, rkt_phase phase) {
    const rkt_contact report = contact_report(world, source, slots, phase);
    world->stats.ends += phase == RKT_END;
    events_deliver(source, &report);
}

static void close_contact(rkt_world *world, const struct event *source, struct contact *closing) {
    const bool had_begun = closing->state == CONTACT_OPEN;
    closing->state = CONTACT_CLOSED;
    if (had_begun) {
        deliver(world, source, closing->slots, RKT_END);
    }
}

/* Asks the broad phase which of an event's boxes overlap, and compares them with the last tick's.
 */
static bool compare_pairs(rkt_world *world, struct event *source, size_t room) {
    struct broad_phase *phase = &world->broad_phase;
    const struct pair_request request = {.layer_a = source->layer_a,
                                         .layer_b = source->layer_b,
                                         .limit = room,
                                         .parties = source->parties,
                                         .party_count = source->party_count};
    if (broad_phase_is_pile_up(phase, &world->store, &request, &source->list)) { /* a short cut */
        return broad_phase_compare_pile_up(phase, &world->store, request, &source->list);
    }
    const pair_list *overlapping = broad_phase_pairs(phase, &world->store, &request);
    return overlapping && contact_list_compare(&source->list, overlapping);
}

/* Brings every event's list up to date, or if there is no room changes none. No callback runs. */
static bool find_contacts(rkt_world *world) {
    size_t room = world->max_contacts;
    for (int i = 0; i < world->events.count; i++) {
        struct event *each = &world->events.events[i];
        if (each->layer_b == RKT_WALL) {
            continue;
        }
        if (!compare_pairs(world, each, room) || each->list.next.count > room) {
            return false;
        }
        room -= each->list.next.count;
    }
    if (!begins_gather(world)) {
        return false;
    }
    for (int i = 0; i < world->events.count; i++) {
        contact_list_commit(&world->events.events[i].list);
    }
    return true;
}

/* Ends the contacts that the comparison found to be missing from this tick's pairs. */
static void end_parted(rkt_world *world, struct event *source) {
    for (size_t i = 0; i < source->list.parted.count; i++) {
        prefetch_parted(&world->store, &source->list, i);
        deliver(world, source, source->list.parted.items[i], RKT_END);
    }
}

/* A swept entity is paired with all that lies along its path. So some of its pairs are of boxes
 * that did touch in this tick, but are apart by the end of it. Those contacts are over too. */
static void end_passed(rkt_world *world, struct event *source) {
    const uint32_t *swept = world->store.swept_in_layer;
    if (source->list.contacts.count == 0 || source->list.never_parts ||
        swept[source->layer_a] + swept[source->layer_b] == 0) {
        return;
    }
    for (size_t i = 0; i < source->list.contacts.count; i++) {
        struct contact *each = &source->list.contacts.items[i];
        const struct body *a = &world->store.bodies.items[pair_a(each->slots)];
        const struct body *b = &world->store.bodies.items[pair_b(each->slots)];
        if (both_alive(world, each->slots) && !rkt_box_overlaps(body_box(a), body_box(b))) {
            close_contact(world, source, each);
        }
    }
}

/* Tells of every contact that began in an earlier tick and is still going. */
static void deliver_ongoing(rkt_world *world, const struct event *source, rkt_phase phase) {
    for (size_t i = 0; source->callbacks[phase].first && i < source->list.contacts.count; i++) {
        const struct contact *each = &source->list.contacts.items[i];
        if (each->state == CONTACT_OPEN && each->began != world->tick &&
            both_alive(world, each->slots)) {
            deliver(world, source, each->slots, phase);
        }
    }
}

static void deliver_stays(rkt_world *world, struct event *source) {
    if (world->repeats_begins) {
        deliver_ongoing(world, source, RKT_BEGIN);
    }
    deliver_ongoing(world, source, RKT_STAY);
}

static void end_departed(rkt_world *world, struct event *source) {
    for (size_t i = 0; i < source->list.contacts.count; i++) {
        struct contact *each = &source->list.contacts.items[i];
        if (!both_alive(world, each->slots)) {
            close_contact(world, source, each);
        }
    }
}

static void for_each_event(rkt_world *world, void (*action)(rkt_world *, struct event *)) {
    for (int i = 0; i < world->events.count; i++) {
        action(world, &world->events.events[i]);
    }
}

bool contacts_update(rkt_world *world) {
    if (!find_contacts(world)) {
        broad_phase_forget(&world->broad_phase);
        return world_fail(world, "a tick has more contacts than memory or the limit of %u allows",
                          world->max_contacts);
    }
    /* The old contacts that are over. */
    for_each_event(world, end_parted);
    for_each_event(world, end_passed);

    /* The new ones. A fast shot may have gone in and out again, so some are over already. */
    begins_deliver(world);
    for_each_event(world, end_passed);

    for_each_event(world, deliver_stays);
    return true;
}

void contacts_end_departed(rkt_world *world) {
    for_each_event(world, end_departed);
}
