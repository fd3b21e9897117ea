/* The one header that a mod includes. docs/modding.md is the guide and docs/api.md the reference.
 *
 * A mod adds definitions (this file), registers callbacks on them (hooks.h), and from those
 * callbacks acts on the world (actions.h). The built-in weapons use nothing else.
 *
 * Times are in seconds and speeds in pixels a second. Every text is copied. In a definition, a
 * field left at zero gets its default, and `reserved` is where later versions will put new ones.
 *
 * A mistake, such as a misspelled name, fails the call and is reported with the mod, file and
 * line. While loading it fails the mod; in a callback it switches that callback off. A call that is
 * only useless gets a warning in the same form, and nothing is switched off. */
#ifndef ROCKETMANCER_MOD_H
#define ROCKETMANCER_MOD_H

#include "actions.h"
#include "hooks.h"

#ifdef __cplusplus
extern "C" {
#endif

#define RKT_API_VERSION 1

/* It belongs to the game, and lasts until the mod is unloaded. */
typedef struct rkt_mod rkt_mod;

/* How bots use a weapon. */
typedef enum rkt_hint {
    RKT_ATTACK,
    RKT_TRAP,
    RKT_SHIELD
} rkt_hint;

/* How a sprite is put on screen. */
typedef enum rkt_pose {
    RKT_FLYING,  /* drawn pointing right, and turned the way that it is going */
    RKT_FLAT,    /* on the floor, beneath everyone; it also touches what it is spawned on top of */
    RKT_STANDING /* upright, with a shadow */
} rkt_pose;

/* A kind of entity. A sprite or a sound is named as its file is, without the ending; the mod's own
 * sprites/ and sounds/ folders are searched first, and then the game's. */
/* NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the fields are in reading order */
typedef struct rkt_kind_def {
    const char *name; /* lower-case letters, digits, - and _ */
    rkt_layer layer;  /* RKT_SHOT by default; a weapon's is always that */
    float size;       /* of its box; default 4, at most 512 */
    float speed;      /* default 240 for a weapon's shot, and otherwise none */
    float range;      /* how far it goes before it dies; default 640 */
    float lifetime;   /* if set, it dies after this long, however far it has gone */
    float health;     /* zero if it can't be hurt; shots hit only monsters, props and wizards */
    float damage;     /* to what it hits, for a shot */
    float knockback;
    bool pierces;      /* a hit doesn't spend it */
    const char *cause; /* of the deaths that it deals; default "impact", and for blasts "blast" */

    const char *sprite; /* a weapon's default is a plain bolt; "" is none */
    rkt_pose pose;
    const char *trail;
    uint32_t glow;               /* 0xRRGGBB */
    const char *death_animation; /* default "fizzle"; "" is none */
    const char *death_sound;

    /* The rest is for weapons only. */
    const char *description;
    float cooldown; /* default 0.5 */
    int ammo;       /* in one pickup; default 10 */
    rkt_hint hint;
    float blast_radius; /* also only a hint, so that bots keep their distance */
    float reach; /* and how near an enemy must be for them to fire; default: as far as it flies */
    const char *icon;
    const char *held; /* the sprite in the wizard's hand */
    const char *sound;

    uint64_t reserved[8];
} rkt_kind_def;

/* A weapon is the kind of its shots, and the means to fire them. */
typedef rkt_kind_def rkt_weapon_def;

/* A rune is only callbacks, which are added to whatever its owner fires. */
typedef struct rkt_rune_def {
    const char *name;
    const char *description;
    const char *icon;
    uint64_t reserved[8];
} rkt_rune_def;

/* A status is callbacks too, which are added for a time to whoever suffers it. */
typedef struct rkt_status_def {
    const char *name;
    const char *sprite; /* laid over the sufferer */
    float speed;        /* the sufferer walks at this multiple; default 1, from RKT_ZERO to 4 */
    uint64_t reserved[8];
} rkt_status_def;

/* What is seen and heard when an entity of this kind dies of this cause. */
typedef struct rkt_death_def {
    const char *kind;
    const char *cause; /* default: any that has no animation of its own */
    const char *animation;
    const char *sound;
    uint64_t reserved[4];
} rkt_death_def;

/* A C mod defines this. The game calls it on loading, and afresh on each reload. */
void rkt_mod_init(rkt_mod *mod);

/* Weapons, runes, statuses and other kinds share one set of names. These give NULL on failure,
 * which every function that takes a kind lets pass. */
rkt_kind *rkt_add_weapon(rkt_mod *mod, const rkt_weapon_def *def);
rkt_kind *rkt_add_rune(rkt_mod *mod, const rkt_rune_def *def);
rkt_kind *rkt_add_status(rkt_mod *mod, const rkt_status_def *def);
rkt_kind *rkt_add_kind(rkt_mod *mod, const rkt_kind_def *def);

/* One that is there already, such as "wizard" or "rocket", so as to add callbacks to it. They act
 * as its own do, and go when this mod does. */
rkt_kind *rkt_find_kind(rkt_mod *mod, const char *name);

bool rkt_add_death(rkt_mod *mod, const rkt_death_def *def);

/* Art that a definition names is added with it. These are for what only rkt_effect will use. */
bool rkt_add_sprite(rkt_mod *mod, const char *name);
bool rkt_add_sound(rkt_mod *mod, const char *name);

/* A new collision event between two layers, and a callback on any event, new or built in. Unlike
 * one from rkt_define_event, it reaches on-touch callbacks, and goes when the mod does. */
bool rkt_add_event(rkt_mod *mod, const char *name, rkt_layer layer_a, rkt_layer layer_b);
rkt_token rkt_listen(rkt_mod *mod, const char *event, rkt_phase phase, rkt_contact_fn *fn,
                     void *user);

rkt_world *rkt_mod_world(const rkt_mod *mod);

#ifdef __cplusplus
}
#endif

#ifndef RKT_ENGINE
#include "mod_glue.h"
#endif
#endif
