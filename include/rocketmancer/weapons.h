/* A weapon is a definition plus callbacks. The built-in ones (src/weapons) use nothing else.
 *
 * These functions work on a world in which Rocketmancer's rules are running, which is the one that
 * every weapon callback is handed. Times are in seconds and speeds in pixels a second. */
#ifndef ROCKETMANCER_WEAPONS_H
#define ROCKETMANCER_WEAPONS_H

#include "contacts.h"
#include "deaths.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Both belong to the game, and last as long as it does. */
typedef struct rkt_mod rkt_mod;
typedef struct rkt_weapon rkt_weapon;

/* Every text is copied. A sprite or a sound is named as its file is, without the ending. */
typedef struct rkt_weapon_def {
    const char *name; /* also the kind of its shots */
    float cooldown;   /* default 0.5 */
    float speed;      /* default 240 */
    float range;      /* default 640 */
    float size;       /* of the shot's box; default 4 */
    float damage;
    float knockback;
    float blast_radius; /* only a hint, so that bots keep their distance */
    const char *sprite; /* drawn pointing right */
    const char *trail;
    const char *icon;
    const char *sound;
    const char *death_animation;
    const char *death_sound;
    uint32_t glow; /* 0xRRGGBB */
} rkt_weapon_def;

/* A shot, or a blast that it made, has reached something that can be hurt. What happens next is
 * data: callbacks may change the last four fields, which are applied after the last has run. */
typedef struct rkt_hit {
    rkt_world *world;
    rkt_id shot;
    rkt_id target;
    rkt_touch touch;
    bool from_blast;
    float damage;
    float knockback;
    rkt_vec direction; /* of the knockback */
    bool spent;        /* the shot stops here and dies */
} rkt_hit;

typedef void rkt_hit_fn(rkt_hit *hit, void *user);

/* Damage and knockback are full at the centre and fall away to the rim. Walls block both. */
typedef struct rkt_blast_def {
    rkt_id source; /* it goes off where this is, to the credit of this one's player */
    float radius;
    float damage;
    float knockback;
} rkt_blast_def;

/* NULL, with the reason in rkt_error, if the definition is bad or its name is taken. */
rkt_weapon *rkt_add_weapon(rkt_mod *mod, const rkt_weapon_def *def);

/* These hear only of this weapon's shots. A NULL weapon is harmless. */
void rkt_on_hit(rkt_weapon *weapon, rkt_hit_fn *fn, void *user);
void rkt_on_die(rkt_weapon *weapon, rkt_death_fn *fn, void *user);

/* A blast is an entity, so it hits in the next tick. The source may be dead but must still exist,
 * as it does in its on-die callbacks. */
rkt_id rkt_blast(rkt_world *world, const rkt_blast_def *def);

#ifdef __cplusplus
}
#endif
#endif
