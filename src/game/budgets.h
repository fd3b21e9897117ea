/* Callbacks can feed each other for ever. These stop them, with one warning that names the mod. */
#ifndef BUDGETS_H
#define BUDGETS_H

#include <stdbool.h>

struct game;

enum {
    MAX_NESTING = 16,             /* actions within the callbacks of other actions */
    MAX_GENERATIONS = 12,         /* children of children */
    MAX_ACTIONS_PER_TICK = 20000, /* by one mod */
    MAX_ENTITIES_PER_MOD = 2048,  /* fired by its weapons or made by its callbacks */
    MAX_TIMERS_PER_MOD = 8192
};

/* No speed, distance, time or amount that a mod hands over may be larger. */
#define LARGEST_FIGURE 100000.0F

/* Says, once, that a budget has been broken. Always false. */
bool mod_over_budget(struct game *game, const char *what, int limit);

/* Put these round every action that can run callbacks. If entering is refused, do not leave. */
bool action_enter(struct game *game);
void action_leave(struct game *game);

/* Whether the running mod may have one more entity. */
bool budget_allows_entity(struct game *game);

#endif
