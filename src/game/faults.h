/* Holding a mod to account: its mistakes, its useless calls, and the budgets that stop callbacks
 * from feeding each other for ever. Each is reported once, with the mod, the file and the line. */
#ifndef FAULTS_H
#define FAULTS_H

#include "kinds.h"
#include "text.h"

enum {
    MAX_NESTING = 16,             /* actions within the callbacks of other actions */
    MAX_GENERATIONS = 12,         /* children of children */
    MAX_ACTIONS_PER_TICK = 20000, /* by one mod */
    MAX_ENTITIES_PER_MOD = 2048,  /* fired by its weapons or made by its callbacks */
    MAX_ATTACKS_PER_MOD = 2048,   /* blasts and melee attacks, which are counted apart */
    MAX_EVICTIONS_PER_TICK = 512, /* since the evicted keep their slots until the tick ends */
    MAX_TIMERS_PER_MOD = 8192
};

/* No speed, distance, time or amount that a mod hands over may be larger. */
#define LARGEST_FIGURE 100000.0F

#define EXCESS_DROPPED "the excess is dropped"

/* Has the player told of what the world refuses, as it happens. */
void faults_install(struct game *game);

/* NULL if it is the game itself that is running. */
rkt_mod *mod_running(const rkt_world *world);

/* Notes where a callback was registered, if its mod is loading. `kind` may be zero. */
void mod_note_registration(struct game *game, rkt_token token, kind_number kind, const char *what);

/* All of these that give a bool give false, so that a caller can return it. */

/* A mistake by `mod`, or if that is NULL a plain failure. The running callback is switched off. */
bool mod_fail(struct game *game, rkt_mod *mod, const char *format, ...) PRINTF_LIKE(3, 4);

/* Tells the running mod that what it asked for can't be done. Nothing is switched off. The
 * built-ins hear no such warnings: they have to take whatever a mod puts in front of them. */
bool mod_warn(struct game *game, const char *format, ...) PRINTF_LIKE(2, 3);

/* The same for what a callback that has just returned did to its event. */
void mod_warn_of_callback(struct game *game, const char *text);

/* The same for a limit that has been reached, which the player hears of whoever is running. */
bool mod_warn_of_limit(struct game *game, const char *format, ...) PRINTF_LIKE(2, 3);

bool mod_over_budget(struct game *game, const char *what, int limit, const char *remedy);

/* A line that says where it is from already. */
void mod_show_once(struct game *game, const char *text);

/* Copies a mod's text, which may be NULL. What doesn't fit is left off, with a warning. */
void mod_copy_text(struct game *game, char *to, size_t size, const char *text);

/* Put these round every action that can run callbacks. If entering is refused, do not leave. */
bool action_enter(struct game *game);
void action_leave(struct game *game);

/* The running mod, if a new entity on that layer counts against it; otherwise NULL. */
rkt_mod *budget_payer(const struct game *game, rkt_layer layer);

/* Whether the running mod may have one more entity on that layer. Its oldest may have to go. */
bool budget_make_room(struct game *game, rkt_layer layer);

/* The count against which such an entity goes. */
int *budget_count(rkt_mod *mod, rkt_layer layer);

static inline bool is_in_range(rkt_vec v) {
    return fabsf(v.x) <= LARGEST_FIGURE && fabsf(v.y) <= LARGEST_FIGURE;
}

#endif
