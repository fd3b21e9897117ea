/* Small things that several of the built-ins want, made from the public API like all the rest. */
#ifndef HELPERS_H
#define HELPERS_H

#include <string.h>

#include <rocketmancer/mod.h>

enum {
    GREEN = 0xA6E56B,
    SILVER = 0xC6C3D1
};

#define ONE_TICK (1.0F / 60) /* in seconds */

struct roster {
    rkt_player players[RKT_MAX_PLAYERS];
    int count;
    int standing; /* how many have a wizard */
};

struct roster roster_of(const rkt_world *world);

/* To the nearest of them; infinite if there is none. */
float distance_to_wizards(const rkt_world *world, rkt_vec point);

/* Whether a name from rkt_list is still in play, for mods come and go in mid-match. */
bool is_listed(rkt_world *world, rkt_sort sort, const char *name);

/* A text that can be passed by value, and so needs no buffer of the caller's. */
struct words {
    char text[RKT_MAX_DETAIL + 1];
};

struct words words(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* "Bone totem" for "bone-totem". */
struct words title_of(const char *name);

/* A player's name, cut if need be to leave room for a few words in a HUD item's text. */
struct words short_name(rkt_world *world, rkt_player player);

/* Where a pad sends a wizard: its target if one fits there, or else back to itself. */
rkt_vec landing_of(const rkt_object *pad);
void warn_of_dead_end(const rkt_object *pad, const char *what);

static inline bool is_a(rkt_world *world, rkt_id id, const char *kind) {
    return strcmp(rkt_kind_name(world, id), kind) == 0;
}

/* The API's way of saying that there is no such place. */
static inline bool is_nowhere(rkt_vec point) {
    return point.x == 0 && point.y == 0;
}

static inline int random_below(rkt_world *world, int limit) {
    return (int)((double)rkt_random(world) * limit);
}

/* Of the stage, as a countdown says them. */
static inline int seconds_to_go(const rkt_world *world) {
    return (int)ceilf(rkt_this_match(world).seconds_left);
}

static inline void sound_at(rkt_world *world, rkt_id id, const char *sound) {
    rkt_effect(world, &(rkt_effect_def){.position = rkt_position(world, id), .sound = sound});
}

#endif
