/* What the game, its inspector and its mirror need from a world, beyond the public headers. The
 * library exports none of it, and the lesson can be read without it. */
#ifndef INTERNALS_H
#define INTERNALS_H

#include <rocketmancer/contacts.h>
#include <rocketmancer/deaths.h>
#include <rocketmancer/world.h>

#include "callbacks.h"
#include "text.h"

/* Sets rkt_error and counts a refusal. Always false, so that one can `return world_fail(...)`. */
bool world_fail(rkt_world *world, const char *format, ...) PRINTF_LIKE(2, 3);

/* Has `fn` told of each failure as it happens. A world has one such listener. */
void world_on_failure(rkt_world *world, rkt_tick_fn *fn, void *user);

/* What the rules need to know of a world, beyond the public headers, to serve mods. */

/* Like rkt_intern, but zero if the text is new. */
rkt_name world_find_name(const rkt_world *world, const char *text);

/* For a game that learns these only after its world has been made. The first must come before any
 * entity does. */
void world_limit_entities(rkt_world *world, uint32_t most);
void world_set_cell_size(rkt_world *world, rkt_vec size);

/* Whom rkt_kill named. Zero for the living and the removed. */
rkt_id world_killer_of(const rkt_world *world, rkt_id id);

enum change {
    CHANGED_VELOCITY = 1 << 0,
    CHANGED_FACING = 1 << 1
};

/* Whether that has been set since the last time of asking. So the rules that steer a wizard can
 * tell when somebody else has had a say. */
bool world_take_change(rkt_world *world, rkt_id id, enum change change);

/* Has `fn` told of an entity whenever its velocity is set, and when it is killed or removed. So the
 * rules needn't keep asking about those that lie still. A world has one such listener. */
void world_on_stir(rkt_world *world, rkt_spawn_fn *fn, void *user);

/* Writes the ids of up to `room` entities, alive or dead, that are on those layers and whose boxes
 * overlap the area. Gives how many it wrote. They are in no particular order. */
size_t world_find_in_box(rkt_world *world, unsigned layer_bits, rkt_box area, rkt_id *out,
                         size_t room);

/* The names of the events, in order from 0, and then NULL. */
const char *world_event_name(const rkt_world *world, int index);

/* A window onto the inside of a world, for the inspector and the stream. No rule needs it. */

/* The broad phase's first grid for one layer, as it was last filed. */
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

/* Lets one world pass for another, with the same ticks and serial numbers. A mirror of the
 * stream needs this, and so does a lobby, whose clock runs while nothing happens. */

/* Between ticks, this removes every entity at once and sets the clock. */
void world_restart(rkt_world *world, uint32_t tick);
void world_set_next_serial(rkt_world *world, uint64_t serial);

/* An id with that serial number, which leads to nothing. Zero gives zero. */
rkt_id world_stale_id(uint64_t serial);

#endif
