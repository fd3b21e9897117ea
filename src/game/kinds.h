/* A kind is what actors of one sort have in common, callbacks included. Weapons, runes and statuses
 * are kinds too, so that one set of hooks serves them all. */
#ifndef KINDS_H
#define KINDS_H

#include <rocketmancer/mod.h>

#include "callbacks.h"
#include "match_record.h"
#include "problem.h"

struct game;

enum {
    NO_RUNE = MAX_RUNES
};

enum hook {
    HOOK_FIRE,
    HOOK_SPAWN,
    HOOK_TICK,
    HOOK_BEGIN,
    HOOK_STAY,
    HOOK_END,
    HOOK_HIT,
    HOOK_WALL,
    HOOK_MODIFY_DAMAGE,
    HOOK_DAMAGED,
    HOOK_DIE,
    HOOK_COUNT
};

enum role {
    ROLE_ENGINE, /* a wizard, a barrel and the like, which only the rules may spawn */
    ROLE_ENTITY,
    ROLE_WEAPON,
    ROLE_RUNE,
    ROLE_STATUS
};

struct rkt_kind {
    rkt_name name;
    rkt_name stands_for; /* only in a stand-in, which has no name of its own; see hooks.c */
    enum role role;
    rkt_mod *mod;
    rkt_kind *next_in_mod;
    struct callback_list hooks[HOOK_COUNT];

    rkt_layer layer;
    rkt_vec size;
    struct look look;
    float speed; /* for a status, a multiple of the walking speed */
    float range;
    float lifetime;
    float damage, knockback;
    bool pierces;
    rkt_name cause;
    rkt_name icon;
    rkt_name hurt_sound; /* when it is hurt... */
    rkt_name harm_sound; /* ...unless what hurt it has a sound for that */
    uint32_t fuse_ticks; /* from lethal damage to death */

    char description[128];
    uint32_t cooldown_ticks;
    int ammo;
    rkt_hint hint;
    float blast_radius;
    float reach;
    rkt_name held;
    rkt_name sound;
};

/* The kinds that are in play. Everything that must outlast a reload knows a kind by its name. */
struct catalogue {
    rkt_kind *by_name[RKT_MAX_NAMES + 1];
    rkt_name weapons[MAX_WEAPONS];
    int weapon_count;
    rkt_name runes[MAX_RUNES]; /* a rune keeps its place, so there may be gaps of zero */
};

/* Finishes one of the kinds that are part of the game itself, and puts it in play. */
void kinds_add_own(struct game *game, rkt_kind *kind);

void kinds_publish(struct game *game, rkt_kind *kind);

/* Drops the weapons and runes whose mods have gone. */
void kinds_forget_missing(struct game *game);

/* The kind of that name whose role is in `roles`, a set of bits. It may be one that `mod` has added
 * and not yet put in play. If there is none, the problem suggests the nearest. */
rkt_kind *kinds_find(struct game *game, const rkt_mod *mod, const char *name, unsigned roles,
                     struct problem *problem);

/* The same for an action: a wrong name is the running mod's mistake. */
const rkt_kind *game_find_kind(struct game *game, const char *name, unsigned roles);

/* The name of the kind whose callback is running, whichever mod added it to a rune or a status. */
rkt_name kinds_running(const struct game *game);

/* The place in the catalogue of the rune whose callback is running, or NO_RUNE. */
int kinds_running_rune(const struct game *game);

#define ROLE_BIT(role) (1U << (role))
#define ANY_ROLE (~0U)

#endif
