/* How mods come and go: the side of the mod API that the program uses, and that mods never see.
 *
 * A mod is opened, runs its init, and is then either committed or closed. Nothing that it adds is
 * in play before the commit, so a version that fails to load leaves the one before it untouched.
 * All of this happens between ticks. */
#ifndef HOSTING_H
#define HOSTING_H

#include "game.h"

/* What the game needs from whoever loaded a mod. Any of the functions may be NULL. */
struct mod_host {
    void *data;

    /* The entry comes with its type. If the art is the mod's own, this fills in its frames and its
     * bytes, which the game then owns. If it is the game's own, they stay empty. Else it fails. */
    bool (*find_art)(void *data, const char *name, struct art_entry *entry,
                     struct problem *problem);

    /* Writes "file:line" for the call that the mod is making. C mods have mod_glue.h instead. */
    void (*locate)(void *data, char *place, size_t size);

    /* Adds a stack trace to the mistake that the mod is making. */
    void (*trace)(void *data, struct problem *fault);
};

/* `replaces` is the version whose names this one may take, or NULL. NULL if memory runs out. */
rkt_mod *game_open_mod(struct game *game, const char *name, const struct mod_host *host,
                       rkt_mod *replaces);

/* Calls `init` as that mod. False, with its first mistake in the problem, if it made any. */
bool game_run_mod(rkt_mod *mod, void (*init)(rkt_mod *mod), struct problem *problem);

/* Closes the version that it replaces, and puts this one in play. Wizards keep weapons and runes
 * whose names it still has. */
void game_commit_mod(rkt_mod *mod);

/* Removes its entities, timers, state and callbacks. After this the game never again calls its
 * code or its host. */
void game_close_mod(rkt_mod *mod);

/* Opens, runs and commits a mod that is compiled into the program. */
bool game_add_builtin(struct game *game, const char *name, void (*init)(rkt_mod *mod),
                      struct problem *problem);

/* The host data of the mod whose init or callback is running, or NULL. */
void *game_running_host(const rkt_world *world);

/* Whether that mod's code is running. If so, gives the callback, and the file and line that
 * registered it or "". It only reads, so a signal handler may call it. */
bool game_mod_is_running(const rkt_mod *mod, const char **what, const char **place);

/* Reports a mistake by the running mod, as "mod NAME: FILE:LINE: text", and switches off the
 * running callback. With `located`, the text has its file and line already. Always false. */
bool game_blame_mod(rkt_world *world, bool located, const char *text);

/* Warns the running mod, in the same form, of a call that has no effect. Always false. */
bool game_warn_mod(rkt_world *world, const char *text);

/* For a callback that the running mod has put on an event without going through rkt_listen. */
void game_note_listener(rkt_world *world, rkt_token token, const char *event);

/* Whether a timer or an offer has yet to call back with that pointer. */
bool game_awaits(const rkt_world *world, const void *user);

/* An object's properties, from 0. False past the last. */
bool game_object_property(const rkt_object *object, int index, const char **name,
                          const char **value);

/* How many mistakes it has made, and budgets it has broken. */
int game_mod_faults(const rkt_mod *mod);

enum item_type {
    ITEM_WEAPON,
    ITEM_RUNE,
    ITEM_KIND, /* from rkt_add_kind */
    ITEM_WIZARD,
    ITEM_ARENA
};

#define TAG_GAPS " ,;\t\r\n" /* any of these parts a definition's tags */

struct item {
    const char *name; /* as a flag would give it */
    const char *description;
    const rkt_kind_def *def;
    rkt_name icon, art;
    const char *weapon;        /* that a sort of wizard starts with, or "" */
    const char *const *levels; /* a rune's numbers at each; any may be NULL */
    enum moment moment;        /* a rune's */
    const rkt_mod *mod;
};

/* Those of that type that are in play, in the order that they came. False past the last. */
bool game_item(const struct game *game, enum item_type type, int index, struct item *item);

#endif
