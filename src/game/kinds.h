/* A kind is what actors of one sort have in common, callbacks included. Weapons, runes, statuses
 * and modes are kinds too, so that one set of hooks serves them all. */
#ifndef KINDS_H
#define KINDS_H

#include <rocketmancer/mod.h>

#include "callbacks.h"
#include "match_record.h"
#include "problem.h"

struct game;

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
    HOOK_PRESS,
    HOOK_TRAITS,
    HOOK_DASH,
    HOOK_CAST,
    HOOK_GIFT,
    HOOK_HURT,
    HOOK_JOIN,
    HOOK_LEAVE,
    HOOK_KILL,
    HOOK_STAGE,
    HOOK_COUNT
};

enum role {
    ROLE_ENGINE, /* the wizard, a blast and a melee attack, which have calls of their own */
    ROLE_ENTITY,
    ROLE_WEAPON,
    ROLE_RUNE,
    ROLE_STATUS,
    ROLE_MODE,
    ROLE_WIZARD, /* a sort of wizard */
    ROLE_ARENA,
    ROLE_COUNT
};

#define ROLE_BIT(role) (1U << (role))
#define ANY_ROLE (~ROLE_BIT(ROLE_MODE)) /* modes have names of their own */

/* Stands for a kind in all its versions, so that it outlasts a reload. Zero is none. */
typedef uint16_t kind_number;

struct rkt_kind {
    rkt_name name;
    rkt_name full_name; /* "mod/name" */
    kind_number number;
    enum role role;
    rkt_mod *mod;
    rkt_kind *next_in_mod;
    rkt_kind *namesake; /* the next in play with the same name */
    struct callback_list hooks[HOOK_COUNT];
    bool has_mods_touch; /* a mod that isn't built in has put an on-touch callback on it */

    /* With the defaults filled in, and the art named as the scene has it. A status's speed is a
     * multiple of the usual. */
    rkt_kind_def def;
    rkt_kind_def original; /* before any mod redefined it */
    rkt_mode_def mode;     /* only for a mode */

    /* Only for a rune or a sort of wizard. The latter's `def` has its spell's cooldown and reach.
     */
    const char *art;
    const char *levels[RKT_MAX_LEVEL];
    const char *weapon;
    bool spares_wizard;
    const char *title, *changes[RKT_MAX_LEVEL]; /* for its cards; a weapon has these too */
    enum hook first_hook; /* that a callback was put on; HOOK_COUNT until one is */

    /* Worked out from the definition, so that a tick needs no text. */
    rkt_layer layer;
    rkt_vec size;
    struct look look;
    uint32_t cooldown_ticks;
    rkt_name cause, icon, held, sound, hurt_sound, hit_sound;
};

typedef ARRAY(rkt_kind *) kind_list;

/* The kinds that are in play. It is built afresh whenever a mod comes or goes. */
struct catalogue {
    rkt_kind *by_name[RKT_MAX_NAMES + 1]; /* plain or full */
    kind_list by_number;                  /* with NULL for those that have gone */
    kind_list by_role[ROLE_COUNT];        /* in the order that they were added */
};

void kinds_free(struct catalogue *catalogue);

/* A new kind takes the number of the one that it is to replace, or else the next. Zero if there
 * are no more. */
kind_number kinds_choose_number(struct game *game, const rkt_kind *kind);

void kinds_rebuild_catalogue(struct game *game);

/* Works out the last fields of a kind from its `def`. */
void kind_digest(rkt_kind *kind);

/* The kind that `mod` means by that name, among those whose role is in `roles`, a set of bits. A
 * mod means its own first, even one that isn't in play yet. After that a built-in means another
 * built-in, and anybody else, the command line (NULL) included, means another mod's. So a new
 * built-in never takes a name away. If there is none, the problem suggests the nearest. */
rkt_kind *kinds_find(struct game *game, const rkt_mod *mod, const char *name, unsigned roles,
                     struct problem *problem);

/* The same for an action: a wrong name is the running mod's mistake. */
const rkt_kind *game_find_kind(struct game *game, const char *name, unsigned roles);

/* The same for a flag: the problem lists all that there are. */
const rkt_kind *kinds_choose(struct game *game, const char *name, enum role role,
                             struct problem *problem);

bool kind_has_tag(const rkt_kind *kind, const char *tag);

/* The shortest name by which `mod` can ask for it. */
const char *kind_name_for(const rkt_mod *mod, const rkt_kind *kind);

#endif
