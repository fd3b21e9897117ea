/* Callbacks can feed each other for ever. These stop them, with a warning that names the mod. */
#ifndef BUDGETS_H
#define BUDGETS_H

#include <rocketmancer/mod.h>

struct game;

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

/* Says, once, that a budget has been broken and what is done about it. Always false. */
bool mod_over_budget(struct game *game, const char *what, int limit, const char *remedy);

/* Put these round every action that can run callbacks. If entering is refused, do not leave. */
bool action_enter(struct game *game);
void action_leave(struct game *game);

/* Whether the running mod may have one more entity on that layer. Its oldest may have to go. */
bool budget_make_room(struct game *game, rkt_layer layer);

/* The count against which such an entity goes. */
int *budget_count(rkt_mod *mod, rkt_layer layer);

#endif
