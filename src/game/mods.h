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
#include "printf_like.h"

enum {
    REMEMBERED_FAULTS = 8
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
    struct problem shown[REMEMBERED_FAULTS]; /* the latest that the player has been told of */
    size_t shown_count;
    bool warned_of_budget;
    uint32_t budget_tick;
    int actions, entities, timers;
};

/* Closed mods are freed only here, since entities that they leave behind still point to them. */
void mods_free(struct game *game);

/* Puts in play whatever the mod has added, if it is in play itself. */
void mod_publish(rkt_mod *mod);

/* NULL if it is the game itself that is running. */
rkt_mod *mod_running(const rkt_world *world);

/* Counts it, and tells the player if the mod is in play. */
void mod_record_fault(rkt_mod *mod, const struct problem *fault);

/* A mistake by `mod`, or if that is NULL a plain failure. Always false. */
bool mod_fail(struct game *game, rkt_mod *mod, const char *format, ...) PRINTF_LIKE(3, 4);

/* The scene's name for a piece of art, which is added if need be. Zero for NULL, "" or failure. */
rkt_name mod_add_art(rkt_mod *mod, enum art_type type, const char *name, bool turns);

/* The same, for one that the running mod must have added already. False if it hasn't. */
bool mod_find_art(struct game *game, enum art_type type, const char *name, rkt_name *found);

#endif
