/* The one header that a mod includes. docs/modding.md is the guide and docs/api.md the reference.
 *
 * A mod adds definitions (this file), registers callbacks on them (hooks.h), and from those
 * callbacks acts on the world (actions.h). Each further subject has a header of its own. The game's
 * own weapons, runes, props, monsters and modes use nothing else.
 *
 * Times are in seconds and speeds in pixels a second. Every text is copied. In a definition, a
 * field left at zero gets its default, and `reserved` is where later versions will put new ones.
 *
 * A mistake, such as a misspelled name, fails the call and is reported with the mod, file and line.
 * If that happens while the mod is loading, it fails to load. If it happens in a callback, that
 * callback is switched off. A call that is only useless gets a warning in the same form, and
 * nothing is switched off. */
#ifndef ROCKETMANCER_MOD_H
#define ROCKETMANCER_MOD_H

#include "actions.h"
#include "arena.h"
#include "hooks.h"
#include "hud.h"
#include "modes.h"
#include "monsters.h"
#include "packages.h"
#include "players.h"

#ifdef __cplusplus
extern "C" {
#endif

#define RKT_API_VERSION 2

/* Tells bots how to treat a kind. */
typedef enum rkt_hint {
    /* How to use a weapon. The first is also "nothing special". */
    RKT_ATTACK,
    RKT_TRAP,
    RKT_SHIELD,
    /* What to do about anything else. */
    RKT_DANGER,  /* keep away; it explodes as far as its blast_radius */
    RKT_COVER,   /* hide behind it when hurt */
    RKT_WANTED,  /* fetch it if it is handy */
    RKT_HEALING, /* fetch it when hurt */
    RKT_ARMS,    /* go a long way for it when down to the sidearm */
    RKT_RESCUE,  /* an ally's: stand on it when that is safe */
    RKT_TARGET   /* harmless: shoot it only when there is no enemy */
} rkt_hint;

/* How a sprite is put on screen. */
typedef enum rkt_pose {
    RKT_FLYING,   /* drawn pointing right, and turned the way that it is going */
    RKT_FLAT,     /* on the floor, beneath everyone; it also touches what it is spawned on top of */
    RKT_STANDING, /* upright, with a shadow */
    RKT_WALKING,  /* the same, drawn facing right and mirrored; a new sprite plays from its start */
    RKT_HOVERING, /* bobbing above the floor */
    RKT_UNSEEN
} rkt_pose;

/* When a monster comes, for a mode that has waves. The numbers are for one player. */
typedef struct rkt_wave_def {
    int first;    /* the wave in which it is first seen; for a boss, every wave that this divides */
    float count;  /* in that wave; default 1 */
    float growth; /* how many more in each after it */
    int pack;     /* how many arrive together; default 1 */
    bool is_boss;
    uint64_t reserved[2];
} rkt_wave_def;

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

    /* The fields from here to `sound` are for weapons. Other kinds can use four of them:
     * `description` as their title, `hint`, `blast_radius`, and `icon` for the kill feed. */
    const char *description;
    float cooldown; /* default 0.5 */
    int ammo;       /* in one pickup; default 10 */
    rkt_hint hint;
    float blast_radius; /* also only a hint, so that bots keep their distance */
    float reach; /* and how near an enemy must be for them to fire; default: as far as it flies */
    const char *icon;
    const char *held; /* the sprite in the wizard's hand */
    const char *sound;

    const char *hurt_sound;     /* when it is hurt... */
    const char *hit_sound;      /* ...unless what hurt it has a sound for that */
    const char *damaged_sprite; /* shown once it has been hurt */
    const rkt_wave_def *wave;   /* if set, it joins the waves */
    float height;               /* of its box; default: its size */
    float fuse;                 /* from losing all its health to dying */
    float charge;               /* for a weapon: how long a bot holds the trigger for each shot */
    bool walks;                 /* for a monster; see monsters.h */
    float knockback_scale;      /* how much of a push a walker feels; default 1, as a wizard does */
    float turn_rate;            /* of a walker, in radians a second; default: at once */

    const char *tags; /* words with spaces between, for other mods to go by; see rkt_has_tag */

    uint64_t reserved[8]; /* absent in a mod that was built for version 1 of the API */
} rkt_kind_def;

/* One definition describes both a weapon's shots and how they are fired. */
typedef rkt_kind_def rkt_weapon_def;

/* A rune is only callbacks, which are added to its owner and to whatever they fire. The first that
 * is registered is its moment, such as "On hit", which its card names and the spellbook counts. */
typedef struct rkt_rune_def {
    const char *name;
    const char *description;
    const char *icon;
    const char *tags;
    const char *art;                   /* 32 pixels square, for its card; default: the icon */
    const char *levels[RKT_MAX_LEVEL]; /* its numbers at each level, in up to 56 bytes */
    bool spares_wizard; /* what it makes, or keeps flying, can throw its wizard but not hurt them */
    uint64_t reserved[2];
} rkt_rune_def;

/* A sort of wizard that a player can be. It can have any callback that the kind "wizard" can, and
 * those run only for players of that sort. Its spell is its rkt_on_cast, and nothing that the spell
 * spawns can hurt the caster. */
typedef struct rkt_wizard_def {
    const char *name;
    const char *description; /* of its spell */
    const char *icon;        /* likewise */
    const char *tags;
    const char *art;      /* a portrait, 32 pixels square; default: the icon */
    const char *sprite;   /* laid out and coloured as the usual wizard's is; default: that one */
    const char *weapon;   /* that it starts with; default: the usual starter */
    float spell_cooldown; /* default 8 */
    rkt_hint spell_hint; /* a bot casts an attack or a trap at enemies, and a shield in danger... */
    float spell_reach;   /* ...from this near; default 120 */
    uint64_t reserved[8];
} rkt_wizard_def;

/* A map for modes to move to: arenas/rooms/NAME.tmx, in the mod's folder or else the game's. */
typedef struct rkt_arena_def {
    const char *name;
    const char *description; /* its title */
    const char *tags;
    uint64_t reserved[8];
} rkt_arena_def;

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

typedef enum rkt_sort {
    RKT_WEAPONS,
    RKT_RUNES,
    RKT_KINDS, /* those from rkt_add_kind */
    RKT_WIZARDS,
    RKT_ARENAS /* those from rkt_add_arena */
} rkt_sort;

/* A C mod defines this. The game calls it on loading, and afresh on each reload. */
#ifdef _WIN32
__declspec(dllexport) void rkt_mod_init(rkt_mod *mod); /* a DLL hides what isn't so marked */
#else
void rkt_mod_init(rkt_mod *mod);
#endif

/* Within one mod, every weapon, rune, status and other kind needs a different name. A mod may reuse
 * another's name: the plain name then means its own, and "mod/name" the other's. These return NULL
 * on failure, and it is safe to pass that NULL to any function that takes a kind. */
rkt_kind *rkt_add_weapon(rkt_mod *mod, const rkt_weapon_def *def);
rkt_kind *rkt_add_rune(rkt_mod *mod, const rkt_rune_def *def);
rkt_kind *rkt_add_status(rkt_mod *mod, const rkt_status_def *def);
rkt_kind *rkt_add_kind(rkt_mod *mod, const rkt_kind_def *def);
rkt_kind *rkt_add_wizard(rkt_mod *mod, const rkt_wizard_def *def);
bool rkt_add_arena(rkt_mod *mod, const rkt_arena_def *def);

/* Finds a kind that exists already, such as "wizard" or "rocket", so that you can add callbacks to
 * it. They are removed when this mod is unloaded. */
rkt_kind *rkt_find_kind(rkt_mod *mod, const char *name);

/* Lists the loaded kinds of one sort: returns the name at `index`, from 0, or NULL past the last.
 * The text lasts as long as the world. */
const char *rkt_list(rkt_world *world, rkt_sort sort, int index);

/* A kind's definition as it stands, with the defaults filled in. A rune or a status has only a few
 * of the fields. The texts last as long as the world, and a wrong name gives all zeros. */
rkt_kind_def rkt_definition(rkt_world *world, const char *kind);

/* Whether that word is among its tags. They are how mods that don't know each other work together:
 * a mode can deal every monster that is tagged "horde". The engine itself knows only one tag:
 * "special" keeps a built-in weapon out of those that a practice mode hands out. */
bool rkt_has_tag(rkt_world *world, const char *kind, const char *tag);

/* Changes a kind until this mod is unloaded. Get `def` from rkt_definition, and alter the fields
 * that you want. Its name and its layer stay, and entities that are there already keep their size,
 * health and look. */
bool rkt_redefine(rkt_mod *mod, const char *kind, const rkt_kind_def *def);

/* Puts this mod's sprite or sound of that name in place of the game's own, until the mod goes. */
bool rkt_replace_sprite(rkt_mod *mod, const char *name);
bool rkt_replace_sound(rkt_mod *mod, const char *name);

bool rkt_add_death(rkt_mod *mod, const rkt_death_def *def);

/* These load art that no definition names, so that callbacks can use it. */
bool rkt_add_sprite(rkt_mod *mod, const char *name);
bool rkt_add_sound(rkt_mod *mod, const char *name);
bool rkt_add_music(rkt_mod *mod, const char *name);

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
