#include "sandbox.h"

#include <stdio.h>
#include <string.h>

static void append(rkt_world *world, const char *separator, const char *words) {
    struct sandbox *box = rkt_world_data(world);
    const size_t length = strlen(box->story);
    snprintf(box->story + length, sizeof box->story - length, "%s%s", length ? separator : "",
             words);
}

void tell(rkt_world *world, const char *words) {
    append(world, ", ", words);
}

static void append_name(rkt_world *world, rkt_id id) {
    append(world, " ", id ? rkt_name_text(world, rkt_kind_of(world, id)) : "wall");
}

static void narrate_contact(const rkt_contact *contact, void *user) {
    static const char *const REASONS[] = {
        [RKT_PARTED] = "parted", [RKT_DIED] = "died", [RKT_REMOVED] = "removed"};
    struct sandbox *box = user;
    tell(box->world, contact->phase == RKT_BEGIN ? "begin" : "end");
    append_name(box->world, contact->a);
    append_name(box->world, contact->b);
    if (contact->phase == RKT_BEGIN) {
        box->last_begin = *contact;
    } else {
        append(box->world, " ", REASONS[contact->reason]);
    }
}

static void narrate_death(const rkt_death *death, void *user) {
    struct sandbox *box = user;
    box->last_death = *death;
    tell(box->world, "die");
    append_name(box->world, death->id);
}

static void listen_for_death(rkt_world *world, rkt_id id, void *box) {
    rkt_inject_on_die(world, id, narrate_death, box);
}

void sandbox_open(struct sandbox *box, rkt_world_def def) {
    def.data = box;
    *box = (struct sandbox){.world = rkt_world_create(&def)};
    assert_true(rkt_define_event(box->world, "shot-wizard", SHOTS, WIZARDS));
    assert_true(rkt_define_event(box->world, "shot-wall", SHOTS, RKT_WALL));
    assert_true(rkt_define_event(box->world, "wizard-wizard", WIZARDS, WIZARDS));
    assert_true(rkt_define_event(box->world, "wizard-hazard", WIZARDS, HAZARDS));
    rkt_watch_contacts(box->world, narrate_contact, box);
    rkt_watch_spawns(box->world, listen_for_death, box);
}

static rkt_id add(rkt_world *world, const char *name, int layer, float x, float size) {
    return rkt_spawn(world, &(rkt_entity_def){.kind = rkt_intern(world, name),
                                              .layer = layer,
                                              .position = {x, 0},
                                              .size = {size, size},
                                              .swept = layer == SHOTS});
}

rkt_id add_wizard(rkt_world *world, const char *name, float x) {
    return add(world, name, WIZARDS, x, 12);
}

rkt_id add_hazard(rkt_world *world, const char *name, float x) {
    return add(world, name, HAZARDS, x, 12);
}

rkt_id add_shot(rkt_world *world, const char *name, float x) {
    return add(world, name, SHOTS, x, 4);
}

void step(rkt_world *world, int ticks) {
    for (int i = 0; i < ticks; i++) {
        assert_true(rkt_step(world));
    }
}

void move_and_step(rkt_world *world, rkt_id id, float x) {
    assert_true(rkt_move(world, id, rkt_xy(x, 0)));
    step(world, 1);
}

void tell_on_contact(const rkt_contact *contact, void *words) {
    tell(contact->world, words);
}

void tell_on_death(const rkt_death *death, void *words) {
    tell(death->world, words);
}

void count_contact(const rkt_contact *contact, void *count) {
    (void)contact;
    ++*(int *)count;
}

void count_death(const rkt_death *death, void *count) {
    (void)death;
    ++*(int *)count;
}

void spend_shot(const rkt_contact *contact, void *unused) {
    (void)unused;
    rkt_stop_at_impact(contact, contact->a);
    rkt_kill(contact->world, contact->a, 0, 0);
}
