/* What the game keeps for each version of each mod, and how it holds one to account.
 *
 * Every callback has an owner, which is a kind, and every kind has a mod. So at any moment we know
 * whose code is running, whom to blame for a mistake, and whose budget to charge. */
#ifndef MODS_H
#define MODS_H

#include "budgets.h"
#include "collisions.h"
#include "hosting.h"
#include "kinds.h"
#include "text.h"

enum {
    MAX_SHOWN = 64 /* different mistakes and warnings, of one version of a mod */
};

/* A callback that a mod registered as it loaded. */
struct registration {
    rkt_token token;
    rkt_name kind;   /* zero if it is on an event */
    char what[160];  /* such as "on_hit of imp" */
    char place[256]; /* the file and line, or empty */
};

/* What a mod calls a piece of art, and what the scene does. */
struct mod_art {
    rkt_name own_name;
    struct art_entry entry;
};

struct rkt_mod {
    struct game *game;
    char name[64];
    struct mod_host host;
    rkt_mod *replaces; /* until it is committed */
    rkt_mod *next;
    bool in_play;
    bool is_builtin; /* it is compiled into the program */

    rkt_kind self; /* owns the callbacks that belong to no kind of its own */
    rkt_kind *kinds;
    rkt_kind *stand_ins; /* own the callbacks that it has added to others' runes and statuses */
    ARRAY(struct mod_art) art;
    ARRAY(struct death_style) deaths;
    ARRAY(struct mod_event) events;

    int faults;
    struct problem first_fault;
    uint64_t shown[MAX_SHOWN]; /* a hash of each line that the player has been told */
    size_t shown_count;
    ARRAY(struct registration) registrations;
    uint32_t budget_tick;
    int actions, entities, attacks, timers;
    int evictions; /* in this tick */
};

/* Closed mods are freed only here, since entities that they leave behind still point to them. */
void mods_free(struct game *game);

/* Puts in play whatever the mod has added, if it is in play itself. */
void mod_publish(rkt_mod *mod);

/* NULL if it is the game itself that is running. */
rkt_mod *mod_running(const rkt_world *world);

/* Notes where a callback was registered, if its mod is loading. `kind` may be zero. */
void mod_note_registration(struct game *game, rkt_token token, rkt_name kind, const char *what);

/* A mistake by `mod`, or if that is NULL a plain failure. Always false. */
bool mod_fail(struct game *game, rkt_mod *mod, const char *format, ...) PRINTF_LIKE(3, 4);

/* Tells the running mod, once, that what it asked for can't be done. Nothing is switched off. The
 * built-ins hear no such warnings: they have to take whatever a mod puts in front of them. */
bool mod_warn(struct game *game, const char *format, ...) PRINTF_LIKE(2, 3);

/* The same for what a callback that has just returned did to its event. */
void mod_warn_of_callback(struct game *game, const char *text);

/* The same for a limit that has been reached, which the player hears of whoever is running. */
bool mod_warn_of_limit(struct game *game, const char *format, ...) PRINTF_LIKE(2, 3);

/* Has the player told of what the world refuses, as it happens. */
void faults_install(struct game *game);

/* The scene's name for a piece of art, which is added if need be. Zero for NULL, "" or failure. */
rkt_name mod_add_art(rkt_mod *mod, enum art_type type, const char *name, bool turns);

/* The same, for one that the running mod must have added already. False if it hasn't. */
bool mod_find_art(struct game *game, enum art_type type, const char *name, rkt_name *found);

#endif
