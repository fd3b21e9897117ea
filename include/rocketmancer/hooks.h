/* The callbacks that a weapon, rune, status or other kind can have. Each runs only for that kind's
 * entities: a weapon's for its shots, a rune's for the shots that carry it, and a status's for
 * whoever has it.
 *
 * A callback is handed an event, which says what is about to happen. It may change the fields that
 * are marked so, and after the last callback the game carries out whatever they then say. An
 * entity's kind's callbacks run first, then its runes' and then its statuses'. An event is valid
 * until the callback returns, and later versions may add fields to its end. */
#ifndef ROCKETMANCER_HOOKS_H
#define ROCKETMANCER_HOOKS_H

#include "contacts.h"
#include "deaths.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Each belongs to the game, and lasts until the mod is unloaded. */
typedef struct rkt_mod rkt_mod;
typedef struct rkt_kind rkt_kind;
typedef rkt_kind rkt_weapon;

/* A wizard has pulled the trigger. */
typedef struct rkt_volley {
    rkt_world *world;
    rkt_id wizard;
    const char *weapon;
    /* May be changed: */
    float angle;
    int count;    /* of shots; 1, and at most 64 */
    float spread; /* radians from the first shot to the last */
    float power;  /* multiplies all the damage that comes of them */
} rkt_volley;

/* A shot, blast or strike has reached a wizard, monster or prop that isn't on its own side. (With
 * friendly fire they reach teammates too, and a blast always reaches its own wizard, for half the
 * damage.) */
typedef struct rkt_hit {
    rkt_world *world;
    rkt_id shot; /* or the blast, which carries its maker's callbacks and runes */
    rkt_id target;
    rkt_touch touch;
    bool from_blast;
    /* May be changed: */
    float damage;
    float knockback;
    rkt_vec direction; /* of the knockback */
    bool spent;        /* the shot stops here and dies */
} rkt_hit;

/* Something has flown or rushed into a wall, and stands against it. */
typedef struct rkt_wall {
    rkt_world *world;
    rkt_id id;
    rkt_vec normal; /* points out of the wall */
    /* May be changed: */
    bool spent;       /* it dies here; true for a shot */
    rkt_vec velocity; /* how it leaves if it isn't spent; zero. rkt_velocity is still as it came */
} rkt_wall;

typedef struct rkt_harm {
    rkt_world *world;
    rkt_id source; /* zero if it has gone */
    rkt_id target;
    rkt_id attacker; /* the wizard whose doing it is, or zero; it may be long dead */
    const char *cause;
    /* May be changed, by a modifier only: */
    float amount;
} rkt_harm;

typedef void rkt_entity_fn(rkt_world *world, rkt_id id, void *user);
typedef void rkt_volley_fn(rkt_volley *volley, void *user);
typedef void rkt_hit_fn(rkt_hit *hit, void *user);
typedef void rkt_wall_fn(rkt_wall *wall, void *user);
typedef void rkt_modify_fn(rkt_harm *harm, void *user);
typedef void rkt_damaged_fn(const rkt_harm *harm, void *user);

/* A volley is all the shots from one pull of the trigger. On the kind "wizard", or on a wizard's
 * status, this and rkt_on_hit run for each of that wizard's volleys and hits. */
void rkt_on_fire(rkt_kind *kind, rkt_volley_fn *fn, void *user);

/* When an entity of this kind is made. For a status: when it is put on somebody who didn't have
 * it. */
void rkt_on_spawn(rkt_kind *kind, rkt_entity_fn *fn, void *user);

/* On every tick after the one in which it spawned, before anything moves. */
void rkt_on_tick(rkt_kind *kind, rkt_entity_fn *fn, void *user);

/* For every contact of an entity of this kind, whatever the event. `a` is always that entity. */
void rkt_on_touch(rkt_kind *kind, rkt_phase phase, rkt_contact_fn *fn, void *user);

void rkt_on_hit(rkt_kind *kind, rkt_hit_fn *fn, void *user);
void rkt_on_wall(rkt_kind *kind, rkt_wall_fn *fn, void *user);

/* Damage that it deals or suffers: first the source's callbacks, then the target's. A rune hears
 * only of damage that it deals, and a status only of damage that is suffered. A shot's damage is
 * dealt by its weapon, and not by the wizard. The first of these runs before the health is lost,
 * and can change the amount. The second runs afterwards, but before any death. */
void rkt_on_modify_damage(rkt_kind *kind, rkt_modify_fn *fn, void *user);
void rkt_on_damaged(rkt_kind *kind, rkt_damaged_fn *fn, void *user);

void rkt_on_die(rkt_kind *kind, rkt_death_fn *fn, void *user);

/* A timer: calls back once, in a later tick, if the entity is still alive then. */
bool rkt_after(rkt_world *world, rkt_id id, float seconds, rkt_entity_fn *fn, void *user);

#ifdef __cplusplus
}
#endif
#endif
