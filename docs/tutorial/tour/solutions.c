/* The solutions to chapter 12's exercises. */
#include <rocketmancer/contacts.h>

#include "tour.h"

static const float ROCKET_WIDTH = 4; /* pixels */

struct command aim_with_care(const struct scene *scene, rkt_id self, rkt_id enemy) {
    const rkt_vec here = rkt_position(scene->world, self);
    const float distance = rkt_distance(here, rkt_position(scene->world, enemy));
    struct command command = aim_ahead(scene->world, self, enemy);
    const rkt_vec there = rkt_add(here, rkt_polar(command.aim, distance));
    command.fire = terrain_is_clear(&scene->arena->terrain, here, there, ROCKET_WIDTH);
    return command;
}

static void count_death(const rkt_death *death, void *user) {
    (void)death;
    struct census *census = user;
    census->deaths++;
}

static void enrol(rkt_world *world, rkt_id id, void *user) {
    struct census *census = user;
    if (rkt_kind_of(world, id) == census->kind) {
        rkt_inject_on_die(world, id, count_death, census);
    }
}

void census_start(struct census *census, rkt_world *world, const char *kind) {
    *census = (struct census){.kind = rkt_intern(world, kind)};
    rkt_watch_spawns(world, enrol, census);
}

/* For a lance through three dummies, the gauge reads 3 begins, and at most 1 open. The lance's box
 * is shorter than the gap between two dummies, so each contact ends before the next begins. */
static void count_begin(const rkt_contact *contact, void *user) {
    (void)contact;
    struct gauge *gauge = user;
    gauge->begins++;
    gauge->open++;
    gauge->most_open = max_int(gauge->most_open, gauge->open);
}

static void count_end(const rkt_contact *contact, void *user) {
    (void)contact;
    struct gauge *gauge = user;
    gauge->open--;
}

void gauge_start(struct gauge *gauge, rkt_world *world, const char *event) {
    *gauge = (struct gauge){0};
    rkt_on_begin(world, event, count_begin, gauge);
    rkt_on_end(world, event, count_end, gauge);
}
