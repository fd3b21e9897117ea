#include "contacts.h"

#include "world_state.h"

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

/* For stays and ends. Begins take more care, and have a file of their own. */
static void deliver(rkt_world *world, const struct event *source, pair slots, rkt_phase phase) {
    const rkt_contact report = contact_report(world, source, slots, phase);
    world->stats.ends += phase == RKT_END;
    events_deliver(source, &report);
}

static void close_contact(rkt_world *world, const struct event *source, struct contact *closing) {
    const bool had_begun = contact_has_begun(closing);
    closing->state = CONTACT_CLOSED;
    if (had_begun) {
        deliver(world, source, closing->slots, RKT_END);
    }
}

/* Brings every event's list up to date, or if there is no room changes none. No callback runs. */
static bool find_contacts(rkt_world *world) {
    if (!broad_phase_build(&world->broad_phase, &world->store)) {
        return false;
    }
    size_t room = world->max_contacts;
    for (int i = 0; i < world->events.count; i++) {
        struct event *each = &world->events.events[i];
        if (each->layer_b == RKT_WALL) {
            continue;
        }
        const pair_list *overlapping = broad_phase_pairs(&world->broad_phase, &world->store,
                                                         each->layer_a, each->layer_b, room);
        if (!overlapping || !contact_list_compare(&each->list, overlapping)) {
            return false;
        }
        room -= overlapping->count;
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
        if (each->state == CONTACT_OPEN && both_alive(world, each->slots)) {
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
