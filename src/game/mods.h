/* What the game keeps for each version of each mod.
 *
 * Every callback has an owner, which is a kind, and every kind has a mod. So at any moment we know
 * whose code is running, whom to blame for a mistake, and what to take away with it on a reload.
 * hosting.h is how the program loads one. */
#ifndef MODS_H
#define MODS_H

#include "collisions.h"
#include "hosting.h"
#include "kinds.h"
#include "mod_data.h"

enum {
    MAX_SHOWN = 64 /* different mistakes and warnings, of one version of a mod */
};

/* A callback that a mod registered as it loaded. */
struct registration {
    rkt_token token;
    kind_number kind; /* zero if it is on an event or an object */
    char what[160];   /* such as "on_hit of imp" */
    char place[256];  /* the file and line, or empty */
};

/* What a mod calls a piece of art, and what the scene does. */
struct mod_art {
    rkt_name own_name;
    struct art_entry entry;
};

/* What a mod has changed in a kind. */
struct redefinition {
    kind_number kind;
    uint64_t fields; /* a bit for each that counts, by the table in fields.c */
    rkt_kind_def def;
};

struct object_listener {
    char type[RKT_MAX_NAME_LENGTH + 1];
    struct callback_list callback;
    rkt_object *told; /* its own copy of each object, until the next lay-out */
    size_t told_count;
};

struct rkt_mod {
    struct game *game;
    char name[64];
    struct mod_host host;
    rkt_mod *replaces; /* until it is committed */
    rkt_mod *next;
    unsigned number; /* its place in that list */
    bool in_play;
    bool is_builtin;   /* it is compiled into the program */
    bool names_events; /* it has added a collision event, or listened to one by name */

    rkt_kind self; /* owns the callbacks that belong to no kind of its own */
    rkt_kind *kinds;
    rkt_kind *stand_ins; /* own the callbacks that it has added to others' runes and statuses */
    ARRAY(struct mod_art) art;
    ARRAY(struct art_entry) replacements; /* of the game's own art */
    ARRAY(struct redefinition) redefinitions;
    ARRAY(struct death_style) deaths;
    ARRAY(struct mod_event) events;
    ARRAY(struct object_listener) object_listeners;
    ARRAY(struct mod_setting) settings;
    void *exports; /* see game_set_exports */
    union {
        unsigned char bytes[RKT_MATCH_STATE_BYTES];
        max_align_t alignment;
    } match_state;

    int faults;
    struct problem first_fault;
    uint64_t shown[MAX_SHOWN]; /* a hash of each line that the player has been told */
    size_t shown_count;
    ARRAY(struct registration) registrations;

    uint32_t budget_tick;
    int actions, evictions; /* in that tick */
    uint32_t search_tick;
    size_t search_steps; /* in that one; see queries.c */
    int entities, attacks, timers;
};

/* Closed mods are freed only here, since entities that they leave behind still point to them. */
void mods_free(struct game *game);

/* ---- definitions.c ---- */

/* Puts in force all that the mods in play have added, in the order that they were loaded. */
void definitions_publish(struct game *game);
void definitions_publish_if_in_play(rkt_mod *mod);

/* Adds one of the engine's own kinds, whose layer no mod may use. */
rkt_kind *definitions_add_own(struct game *game, const rkt_kind_def *def);

/* A copy of a short text that lasts as long as the game. */
const char *definitions_keep_text(rkt_mod *mod, const char *text);

/* ---- redefinitions.c ---- */

/* Brings a kind up to date with what the mods in play have changed in it. */
void redefinitions_apply(rkt_kind *kind);

/* ---- mod_art.c ---- */

/* The scene's name for a piece of art, which is added if need be. Zero for NULL, "" or failure. */
rkt_name mod_add_art(rkt_mod *mod, enum art_type type, const char *name, bool turns);

/* The same, for one that must have been added already. False if it hasn't. */
bool mod_find_art(struct game *game, enum art_type type, const char *name, rkt_name *found);

void mod_art_publish(struct game *game);
void mod_art_withdraw(rkt_mod *mod);

#endif
