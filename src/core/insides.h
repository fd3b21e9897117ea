/* A window onto the inside of a world, for the inspector and the stream. No rule needs it. */
#ifndef INSIDES_H
#define INSIDES_H

#include <rocketmancer/contacts.h>
#include <rocketmancer/deaths.h>

#include "callbacks.h"

/* The broad phase's grid for the small boxes of one layer, as it was in the last tick. */
struct grid_plan {
    rkt_vec cell_size;
    uint32_t boxes; /* zero if there was no grid */
    bool sorted;    /* false if they were so few that all went in one list */
};

/* Calls back with every contact that has begun and not ended, as if for a stay. */
void world_each_contact(rkt_world *world, rkt_contact_fn *fn, void *user);

/* Where a swept entity's path starts. After a tick that is where it stands, so ask during one. */
bool world_path_start(const rkt_world *world, rkt_id id, rkt_vec *start);

struct grid_plan world_grid(const rkt_world *world, int layer);

/* The top left corner of each of that grid's boxes, which is what decides its cell. */
rkt_vec world_grid_corner(const rkt_world *world, int layer, uint32_t box);

/* Empty for a stale id. */
struct callback_list world_on_die_list(const rkt_world *world, rkt_id id);

/* Like rkt_inject_on_die, but ahead of the callbacks that it has already. */
void world_inject_first(rkt_world *world, rkt_id id, rkt_death_fn *fn, void *user);

/* Makes every contact begin again on each tick that it lasts, as if nobody remembered it. */
void world_repeat_begins(rkt_world *world, bool repeat);

int world_layer_of(const rkt_world *world, rkt_id id);

#endif
