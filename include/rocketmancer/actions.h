/* What a mod's callbacks can do and ask, besides all that is in world.h and deaths.h (rkt_position,
 * rkt_set_velocity, rkt_teleport, rkt_kill, rkt_inject_on_die, rkt_random and the rest).
 *
 * These need a world in which Rocketmancer's rules are running, which is the world that every
 * callback is handed. The id of an entity that has gone is harmless: an action on it does nothing,
 * and a question about it answers zero. Any other call that can't have its effect gets a warning,
 * with its file and line. */
#ifndef ROCKETMANCER_ACTIONS_H
#define ROCKETMANCER_ACTIONS_H

#include "world.h"

#ifdef __cplusplus
extern "C" {
#endif

/* The roles that entities play in collisions. */
typedef enum rkt_layer {
    RKT_SHOT,
    RKT_WIZARD,
    RKT_MONSTER, /* can be hit, and blocks nobody */
    RKT_PROP,    /* can be hit, and blocks wizards */
    RKT_HAZARD,
    RKT_PICKUP,
    RKT_BLAST,
    RKT_MELEE
} rkt_layer;

#define RKT_LAYER_BIT(layer) (1U << (layer))

/* In a definition, a number that is left at zero gets its default. If you really want a speed, a
 * power, a query's radius or a coordinate of zero, write this. */
#define RKT_ZERO 1e-30F

enum {
    RKT_STATE_BYTES = 64,
    RKT_MAX_LEVEL = 3
};

/* Whose side an entity is on. */
typedef enum rkt_side {
    RKT_USUAL_SIDE, /* its parent's; with no parent, the monsters' if it walks, or else nobody's */
    RKT_NOBODY,     /* like a barrel: anybody can hurt it, and it can hurt anybody */
    RKT_MONSTERS,
    RKT_A_PLAYER /* only as an answer; see rkt_set_owner */
} rkt_side;

/* A child belongs to its parent's wizard, and inherits its power and its runes, except the rune
 * whose callback made it. The parent may be dead, as in its on-die callback. If a player killed it,
 * and it was a wizard or belonged to no player, the child is that killer's and has no runes. So
 * give a dying monster's children the side RKT_MONSTERS. With no parent, you must give a kind and a
 * position. */
typedef struct rkt_child_def {
    rkt_id parent;
    const char *kind; /* default: the parent's */
    rkt_vec position; /* default: the parent's */
    float angle;
    float speed;      /* default: the kind's */
    float power;      /* times the parent's; default 1 */
    const char *rune; /* one more that it carries, as its own children will... */
    int level;        /* ...at this level; default 1 */
    float toughness;  /* times the kind's health; default 1 */
    rkt_side side;
    rkt_vec size;         /* default: the kind's */
    uint64_t reserved[4]; /* absent in a mod that was built for version 1 of the API */
} rkt_child_def;

/* Damage and knockback are full at the centre and fall to 30% at the rim. Walls block both. With no
 * source it needs a position, and counts as nobody's, or in a status's callback as the doing of
 * whoever applied the status. */
typedef struct rkt_blast_def {
    rkt_id source;
    float radius; /* at most 512 */
    float damage;
    float knockback;
    rkt_vec position; /* default: the source's */
    uint64_t reserved[4];
} rkt_blast_def;

/* A close attack: a hitbox that follows its source, and hits each enemy that it meets once. */
typedef struct rkt_melee_def {
    rkt_id source;
    float seconds;
    float damage;
    float knockback;
    float size; /* default: the source's */
    uint64_t reserved[4];
} rkt_melee_def;

typedef struct rkt_damage_def {
    rkt_id source; /* zero is nobody, or in a status's callback whoever applied the status */
    rkt_id target;
    float amount;
    const char *cause; /* default: the source's */
    uint64_t reserved[4];
} rkt_damage_def;

/* A hit without a collision, for rays, beams and areas. */
typedef struct rkt_strike_def {
    rkt_id source;
    rkt_id target;
    float damage;
    float knockback;
    bool ray; /* the trace names the wizard as its source */
    uint64_t reserved[4];
} rkt_strike_def;

/* An animation or a sound, which has no effect on the match. The sprite and the sound must have
 * been added, or named in a definition. */
typedef struct rkt_effect_def {
    rkt_vec position;
    const char *sprite; /* played once */
    rkt_vec to;         /* if set, the sprite is repeated along the line to here, as a beam */
    const char *sound;
    uint32_t glow; /* 0xRRGGBB: a flash and sparks */
    uint64_t reserved[4];
} rkt_effect_def;

/* What to search for. By default it finds living wizards and monsters that are in sight, and are
 * not on the side of `from`. */
typedef struct rkt_query {
    rkt_id from;      /* is never found itself */
    rkt_vec position; /* default: that of `from` */
    float radius;     /* to their centres, or a ray's length; default 640 */
    unsigned layers;  /* RKT_LAYER_BITs */
    bool friends_too;
    bool through_walls;
    uint64_t reserved[4];
} rkt_query;

typedef struct rkt_ray {
    rkt_id id; /* what it struck; zero for a wall or for nothing */
    bool wall;
    rkt_vec point; /* where it stopped, which is never inside a wall */
    rkt_vec normal;
    uint64_t reserved[2];
} rkt_ray;

rkt_id rkt_spawn_child(rkt_world *world, const rkt_child_def *def);

/* Fires a weapon along the wizard's aim, with no cost in ammunition or time. The volley has the
 * wizard's runes, except the one whose callback this is. */
bool rkt_fire(rkt_world *world, rkt_id wizard, const char *weapon, float power);

/* A blast is an entity, so it hits in the next tick. One whose source is a dead wizard, monster or
 * prop counts for whoever killed it. */
rkt_id rkt_blast(rkt_world *world, const rkt_blast_def *def);

/* A melee attack is an entity too. It ends when its time is up or its source has gone, and
 * rkt_remove ends it sooner. Its hits and its damage name the source, and not the box. */
rkt_id rkt_melee(rkt_world *world, const rkt_melee_def *def);

/* Runs the source's hit callbacks, so its runes take part, and then deals the damage. Returns the
 * hit's `spent`. The source isn't killed for it: that is up to the caller. */
bool rkt_strike(rkt_world *world, const rkt_strike_def *def);

/* These return the health that was lost or gained. rkt_health is a whole number, but the fractions
 * are kept, so small amounts add up. */
float rkt_damage(rkt_world *world, const rkt_damage_def *def);
float rkt_heal(rkt_world *world, rkt_id id, float amount);

/* Kills it as if by damage, even if it is shielded. Unlike rkt_kill, this credits whoever hurt it
 * in the last three seconds, such as the wizard who shoved it into a pit. `source` may be zero. */
bool rkt_slay(rkt_world *world, rkt_id id, rkt_id source, const char *cause);

/* Knocks back a wizard or a walking monster, or adds to the velocity of a shot. Anything else
 * stands firm. */
void rkt_push(rkt_world *world, rkt_id id, rkt_vec velocity);

/* Applying it again restarts the time. An entity can suffer eight at once. */
bool rkt_apply_status(rkt_world *world, rkt_id target, const char *status, float seconds,
                      rkt_id source);
bool rkt_has_status(rkt_world *world, rkt_id id, const char *status);

/* Makes the entity die this many seconds from now. Zero means never. Not for wizards. */
void rkt_set_lifetime(rkt_world *world, rkt_id id, float seconds);

/* Puts it on the side of `other`, for whom its damage and kills then count. Not for wizards. */
void rkt_set_owner(rkt_world *world, rkt_id id, rkt_id other);

/* Puts it on the monsters' side, or on nobody's. Not for wizards. */
void rkt_set_side(rkt_world *world, rkt_id id, rkt_side side);

/* How it looks. NULL is the kind's own sprite. A colour is 0xRRGGBB, and zero is none. */
void rkt_set_sprite(rkt_world *world, rkt_id id, const char *sprite);
void rkt_set_tint(rkt_world *world, rkt_id id, uint32_t colour);
void rkt_set_glow(rkt_world *world, rkt_id id, uint32_t colour);

/* Shows the icon of a weapon or a rune on something that hovers, and its name to a wizard who comes
 * near. It is also what a "weapon-pickup" or a "rune-pickup" gives. */
void rkt_set_badge(rkt_world *world, rkt_id id, const char *item);
const char *rkt_badge(const rkt_world *world, rkt_id id); /* "" if none, or its mod has gone */

void rkt_effect(rkt_world *world, const rkt_effect_def *def);

/* Shows a line on the screen and on standard error. */
void rkt_print(rkt_world *world, const char *text);

/* Fills `found` with up to `most` entities that match the query, nearest first, and returns how
 * many. In a tie the older comes first. */
int rkt_find(rkt_world *world, const rkt_query *query, rkt_id *found, int most);
rkt_id rkt_nearest(rkt_world *world, const rkt_query *query);

/* Every living entity on those layers, oldest first, up to `most`. It is far quicker than a query.
 */
int rkt_find_all(rkt_world *world, unsigned layers, rkt_id *found, int most);

/* Casts a ray at that angle, and returns the first matching entity or wall that it meets. */
rkt_ray rkt_raycast(rkt_world *world, const rkt_query *query, float angle);

/* The wizard that it belongs to, which may be long dead. A wizard belongs to itself. */
rkt_id rkt_owner(const rkt_world *world, rkt_id id);

/* Whether it is alive, is a wizard or a monster, and is not on the side of `id`. Teammates are one
 * side, even with friendly fire, and so are the monsters. */
bool rkt_is_enemy(const rkt_world *world, rkt_id id, rkt_id other);

/* These two texts last as long as the world, and are "" if there is none. */
const char *rkt_kind_name(const rkt_world *world, rkt_id id);
const char *rkt_weapon_name(const rkt_world *world, rkt_id id); /* that it came from, or holds */

rkt_layer rkt_layer_of(const rkt_world *world, rkt_id id);
float rkt_health(const rkt_world *world, rkt_id id);
float rkt_max_health(const rkt_world *world, rkt_id id);
rkt_side rkt_side_of(const rkt_world *world, rkt_id id);

/* Whether it is out of reach of lava and pits: a wizard in mid-leap, or anything that is flying
 * along. */
bool rkt_is_airborne(const rkt_world *world, rkt_id id);

float rkt_age(const rkt_world *world, rkt_id id);

/* In a rune's callback: its level on that shot or wizard, from 1 to RKT_MAX_LEVEL. */
int rkt_level(const rkt_world *world, rkt_id id);

/* Memory for this mod's own data about the entity: RKT_STATE_BYTES bytes, zero at first, and
 * aligned for any number or pointer. It lasts until the entity has gone. It is never NULL: for an
 * entity that has gone you get spare bytes, which are safe to write to. */
void *rkt_state(rkt_world *world, rkt_id id);

#ifdef __cplusplus
}
#endif
#endif
