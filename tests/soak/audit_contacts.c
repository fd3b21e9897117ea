/* The books of contacts. Once everything has moved, we test every pair to see which begins are due.
 * Each report is checked as it comes, and at the end of the tick none may be missing. */
#include <rocketmancer/actions.h>

#include "audit_books.h"
#include "internals.h"
#include "world_state.h"

enum {
    MOST_DUE = 65536
};

/* In pixels. A pair that only just meets, or only just misses, may go either way. */
static const double ROUNDING = 0.002;

struct due_begin {
    const char *event;
    struct party *a, *b;
    double time; /* at the latest */
};

static struct due_begin due[MOST_DUE];
static int due_count;

static struct meeting *meetings_of(const struct party *party) {
    return books.meetings[party - books.parties];
}

static struct meeting *find_meeting(const char *event, const struct party *a, rkt_id b) {
    struct meeting *all = meetings_of(a);
    for (int i = 0; i < a->meeting_count; i++) {
        if (all[i].other == b && all[i].event == event) {
            return &all[i];
        }
    }
    return NULL;
}

uint32_t audit_contact_began(rkt_id a, rkt_id b) {
    const struct party *party = audit_party(a);
    for (int i = 0; i < party->meeting_count; i++) {
        if (meetings_of(party)[i].other == b && meetings_of(party)[i].state == MEETING_OPEN) {
            return meetings_of(party)[i].began;
        }
    }
    return 0;
}

static void add_meeting(struct party *a, struct meeting meeting) {
    if (a->meeting_count == MOST_MEETINGS) {
        audit_fail("%s has more contacts than the books can hold", audit_name(a->id).text);
    }
    meetings_of(a)[a->meeting_count++] = meeting;
}

static void require(bool holds, const char *event, rkt_id a, rkt_id b, const char *otherwise) {
    if (!holds) {
        audit_fail("%s of %s and %s %s", event, audit_name(a).text, audit_name(b).text, otherwise);
    }
}

static void expect(bool holds, const rkt_contact *contact, const char *otherwise) {
    require(holds, contact->name, contact->a, contact->b, otherwise);
}

/* ---- What is due ---- */

static void note_course(struct party *party) {
    const struct body *body = entities_body(&books.world->store, party->id);
    const struct entity *entity = entities_find(&books.world->store, party->id);
    const bool travels = body->swept && entity->stop_time > 0;
    party->course = (struct course){
        .from = rkt_box_around(travels ? entity->start : body->position, body->half_size),
        .to = rkt_bounds(books.world, party->id),
        .stop_time = entity->stop_time,
        .swept = body->swept,
    };
    party->bounds = oracle_bounds(&party->course);
    party->drops_out_at =
        party->fate == FATE_NONE && party->born != rkt_tick(books.world) ? NEVER : -1;
}

static bool was_spawned_inside(const struct party *party, const struct party *other) {
    return party->ignores_birthplace && party->born + 1 == rkt_tick(books.world) &&
           oracle_overlap(&party->course.from, &other->course.from);
}

static void foresee_pair(const char *event, struct party *a, struct party *b) {
    if (find_meeting(event, a, b->id)) {
        return;
    }
    if (was_spawned_inside(a, b) || was_spawned_inside(b, a)) {
        add_meeting(a, (struct meeting){event, b->id, MEETING_IGNORED, 0, 0});
        return;
    }
    const double time = oracle_meeting_time(&a->course, &b->course, ROUNDING);
    if (time < NEVER) {
        require(due_count < MOST_DUE, event, a->id, b->id, "is more than the books can hold");
        due[due_count++] = (struct due_begin){event, a, b, time};
    }
}

struct layer {
    struct party *parties[MOST_PARTIES]; /* the oldest first */
    int count;
};

static void foresee_event(const char *event, const struct layer *as, const struct layer *bs) {
    for (int i = 0; i < as->count; i++) {
        const rkt_box bounds = as->parties[i]->bounds;
        const int first = as == bs ? i + 1 : 0;
        for (int j = first; j < bs->count; j++) {
            if (oracle_overlap(&bounds, &bs->parties[j]->bounds)) {
                foresee_pair(event, as->parties[i], bs->parties[j]);
            }
        }
        books.totals.pairs_tested += (uint64_t)(bs->count - first);
    }
}

/* The last of the tick callbacks. */
static void foresee(rkt_world *world, void *user) {
    (void)user;
    static struct layer layers[RKT_MAX_LAYERS];
    audit_reach_step(STEP_CONTACTS);
    for (int i = 0; i < RKT_MAX_LAYERS; i++) {
        layers[i].count = 0;
    }
    for (int i = 0; i < books.present_count; i++) {
        struct layer *layer = &layers[world_layer_of(world, books.present[i]->id)];
        layer->parties[layer->count++] = books.present[i];
        note_course(books.present[i]);
    }
    due_count = 0;
    for (int i = 0; i < world->events.count; i++) {
        const struct event *event = &world->events.events[i];
        if (event->layer_b != RKT_WALL) {
            foresee_event(event->name, &layers[event->layer_a], &layers[event->layer_b]);
        }
    }
}

/* ---- What is reported ---- */

static bool is_in_order(const rkt_contact *first, const rkt_contact *second) {
    if (first->touch.time != second->touch.time) {
        return first->touch.time < second->touch.time;
    }
    return first->a != second->a ? first->a < second->a : first->b <= second->b;
}

static void check_fit_to_begin(const rkt_contact *contact, const struct party *party) {
    expect(party->fate == FATE_NONE, contact, "began for the dead");
    expect(party->born != contact->tick, contact, "began in the tick of a spawn");
    expect(party->drops_out_at == NEVER, contact, "began after a teleport");
}

static void check_begin(const rkt_contact *contact) {
    struct party *a = audit_party(contact->a);
    if (contact->b) {
        const struct party *b = audit_party(contact->b);
        const struct meeting *known = find_meeting(contact->name, a, b->id);
        expect(!known || known->state == MEETING_IGNORED, contact, "began twice");
        expect(!known, contact, "began, though one was spawned inside the other");
        check_fit_to_begin(contact, b);
        const double time = (double)contact->touch.time;
        expect(time > oracle_meeting_time(&a->course, &b->course, -ROUNDING) - 1e-6, contact,
               "began before they met");
        expect(time < oracle_meeting_time(&a->course, &b->course, ROUNDING) + 1e-6, contact,
               "began after they met");
        add_meeting(a, (struct meeting){contact->name, b->id, MEETING_OPEN, contact->tick, 0});
    }
    check_fit_to_begin(contact, a);
    audit_reach_step(STEP_CONTACTS);
    expect(is_in_order(&books.latest_begin, contact), contact, "began out of turn");
    books.latest_begin = *contact;
    books.totals.begins += contact->b != 0;
    books.totals.wall_hits += contact->b == 0;
}

static struct meeting *open_meeting(const rkt_contact *contact) {
    struct meeting *meeting = find_meeting(contact->name, audit_party(contact->a), contact->b);
    expect(meeting && meeting->state == MEETING_OPEN, contact, "never began, or has ended already");
    return meeting;
}

/* A callback may have moved either of them since the tick's own moves, so we look at both times. */
static bool are_or_were(bool overlapping, const struct party *a, const struct party *b) {
    const rkt_box now[] = {rkt_bounds(books.world, a->id), rkt_bounds(books.world, b->id)};
    return oracle_overlap(&a->course.to, &b->course.to) == overlapping ||
           oracle_overlap(&now[0], &now[1]) == overlapping;
}

static void check_end(const rkt_contact *contact) {
    open_meeting(contact)->state = MEETING_ENDED;
    const struct party *a = audit_party(contact->a);
    const struct party *b = audit_party(contact->b);
    rkt_end_reason reason = RKT_PARTED;
    if (a->fate == FATE_REMOVED || b->fate == FATE_REMOVED) {
        reason = RKT_REMOVED;
    } else if (a->fate == FATE_KILLED || b->fate == FATE_KILLED) {
        reason = RKT_DIED;
    }
    expect(contact->reason == reason, contact, "ended with the wrong reason");
    expect(reason != RKT_PARTED || are_or_were(false, a, b), contact, "ended while they overlap");
    books.totals.ends++;
}

static void check_begin_or_end(const rkt_contact *contact, void *user) {
    (void)user;
    if (contact->phase == RKT_BEGIN) {
        check_begin(contact);
    } else {
        check_end(contact);
    }
}

static void check_stay(const rkt_contact *contact, void *user) {
    (void)user;
    struct meeting *meeting = open_meeting(contact);
    audit_reach_step(STEP_STAYS);
    expect(meeting->began != contact->tick && meeting->stayed != contact->tick, contact,
           "had a stay too many");
    expect(!audit_party(contact->a)->fate && !audit_party(contact->b)->fate, contact,
           "had a stay for the dead");
    meeting->stayed = contact->tick;
    books.totals.stays++;
}

void audit_watch_contacts(void) {
    rkt_world *world = books.world;
    world_register(world, &world->on_tick, -1, (any_fn *)foresee, &books);
    world_register(world, &world->events.watchers, 1, (any_fn *)check_begin_or_end, &books);
    for (int i = 0; i < world->events.count; i++) {
        const struct event *event = &world->events.events[i];
        if (event->layer_b != RKT_WALL) {
            rkt_on_contact(world, event->name, RKT_STAY, INT32_MAX, check_stay, &books);
        }
    }
}

/* ---- What is missing ---- */

static bool is_melee(const struct party *party) {
    return world_layer_of(books.world, party->id) == RKT_MELEE;
}

static bool world_has_muted(const struct meeting *meeting, rkt_id a) {
    const pair slots = pair_of(slot_of(a), slot_of(meeting->other));
    const pair turned = pair_of(slot_of(meeting->other), slot_of(a));
    for (int i = 0; i < books.world->events.count; i++) {
        const struct event *event = &books.world->events.events[i];
        const contact_array *contacts = &event->list.contacts;
        for (size_t each = 0; event->name == meeting->event && each < contacts->count; each++) {
            if (contacts->items[each].slots == slots || contacts->items[each].slots == turned) {
                return contacts->items[each].state == CONTACT_MUTED;
            }
        }
    }
    return false;
}

/* If a callback has moved one of them, whether they have parted depends on which callback it was.
 * Either is right, so the world is asked, and from then on is held to its answer. */
static bool is_still_ignored(const struct party *a, const struct party *b,
                             const struct meeting *meeting) {
    return !are_or_were(false, a, b) ||
           (are_or_were(true, a, b) && world_has_muted(meeting, a->id));
}

/* Checks a contact at the end of the tick, and says whether it goes on into the next. */
static bool close_meeting(const struct party *a, const struct meeting *meeting) {
    const struct party *b = audit_party(meeting->other);
    const bool both_live = a->fate == FATE_NONE && b->fate == FATE_NONE;
    if (meeting->state != MEETING_OPEN) {
        return meeting->state == MEETING_IGNORED && both_live && is_still_ignored(a, b, meeting);
    }
    const uint32_t tick = rkt_tick(books.world);
    require(both_live, meeting->event, a->id, b->id, "didn't end with the life of one of them");
    require(is_melee(a) || are_or_were(true, a, b), meeting->event, a->id, b->id,
            "didn't end when they parted");
    require(meeting->began == tick || meeting->stayed == tick, meeting->event, a->id, b->id,
            "missed its stay");
    return true;
}

void audit_close_contacts(void) {
    for (const struct due_begin *each = due; each < due + due_count; each++) {
        const double deadline = (double)fminf(each->a->drops_out_at, each->b->drops_out_at);
        require(find_meeting(each->event, each->a, each->b->id) || each->time + 1e-6 >= deadline,
                each->event, each->a->id, each->b->id, "should have begun");
    }
    for (int i = 0; i < books.present_count; i++) {
        struct party *party = books.present[i];
        struct meeting *all = meetings_of(party);
        int kept = 0;
        for (int each = 0; each < party->meeting_count; each++) {
            if (close_meeting(party, &all[each])) {
                all[kept++] = all[each];
            }
        }
        party->meeting_count = kept;
    }
    books.latest_begin = (rkt_contact){0};
}
