/* Two boxes (AABBs) overlap for many ticks, but a hit must count once. A contact is the record of
 * one such overlap, from its first tick to its last.
 *
 * Define an event by name, saying which two layers it joins, and register callbacks on that name.
 * This is the observer pattern:
 *
 *     rkt_define_event(world, "shot-wizard", SHOTS, WIZARDS);
 *     rkt_on_begin(world, "shot-wizard", hurt_wizard, NULL);
 *
 * Each contact has exactly one begin, a stay in every tick between, and exactly one end. Begins
 * arrive by time of impact and then by id, and never for an entity that is already dead. */
#ifndef ROCKETMANCER_CONTACTS_H
#define ROCKETMANCER_CONTACTS_H

#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    RKT_MAX_EVENTS = 128,
    RKT_WALL = -1 /* as an event's second layer: the walls reported by rkt_hit_wall */
};

typedef enum rkt_phase {
    RKT_BEGIN,
    RKT_STAY,
    RKT_END
} rkt_phase;

typedef enum rkt_end_reason {
    RKT_NOT_ENDED,
    RKT_PARTED,
    RKT_DIED,
    RKT_REMOVED
} rkt_end_reason;

/* Valid until the callback returns. */
typedef struct rkt_contact {
    rkt_world *world;
    const char *name; /* the event's */
    rkt_id a, b;      /* in the event's order; within one layer the older is a; a wall is zero */
    rkt_touch touch;  /* a begin's is from the moment of impact */
    uint32_t tick;
    rkt_phase phase;
    rkt_end_reason reason;
} rkt_contact;

typedef void rkt_contact_fn(const rkt_contact *contact, void *user);

/* Defining an event again with the same layers is harmless; with others it is an error. */
bool rkt_define_event(rkt_world *world, const char *name, int layer_a, int layer_b);

/* An unknown name is an error that lists the known ones. A callback that is registered while its
 * event is being delivered misses that contact, and hears of the next. */
rkt_token rkt_on_begin(rkt_world *world, const char *name, rkt_contact_fn *fn, void *user);
rkt_token rkt_on_stay(rkt_world *world, const char *name, rkt_contact_fn *fn, void *user);
rkt_token rkt_on_end(rkt_world *world, const char *name, rkt_contact_fn *fn, void *user);

/* The same with a priority. Higher ones run first, and the three above use zero. */
rkt_token rkt_on_contact(rkt_world *world, const char *name, rkt_phase phase, int priority,
                         rkt_contact_fn *fn, void *user);

/* Hears the begins and ends of every event, ahead of the event's own callbacks. */
rkt_token rkt_watch_contacts(rkt_world *world, rkt_contact_fn *fn, void *user);

/* The world knows nothing of walls, so call this when one has stopped an entity's move. `time` is
 * how far through the move that was, from 0 to 1. The hit takes its place among the tick's begins,
 * and has no end. Call it from a tick callback or between ticks. */
bool rkt_hit_wall(rkt_world *world, rkt_id id, float time, rkt_vec normal);

/* From a begin callback: teleports one of the two parties back to where it was at the impact. */
void rkt_stop_at_impact(const rkt_contact *contact, rkt_id id);

#ifdef __cplusplus
}
#endif
#endif
