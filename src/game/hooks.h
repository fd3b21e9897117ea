/* Registers and runs the callbacks that kinds have: the observer pattern, with a list of observers
 * for each hook of each kind. */
#ifndef HOOKS_H
#define HOOKS_H

#include "actors.h"

enum {
    MAX_VOLLEY = 64
};

extern const char *const HOOK_NAMES[HOOK_COUNT];

/* What the hooks are handed whose callbacks take only an id. */
struct entity_event {
    rkt_world *world;
    rkt_id id;
};

/* `event` points to the type that goes with the hook, such as an rkt_hit for HOOK_HIT. */
void hooks_run_kind(struct game *game, const rkt_kind *kind, enum hook hook, void *event);

void hooks_run_status(struct game *game, const struct active_status *active, enum hook hook,
                      void *event);

/* For what something does to others: the callbacks of the kind behind it, and of its runes. */
void hooks_run_origin(struct game *game, const struct origin *origin, enum hook hook, void *event);

/* For what happens to an actor itself: its kind, its runes and its statuses. Whatever a wizard
 * hears, here and below, the mode hears after it. */
void hooks_run_actor(struct game *game, const struct actor *actor, enum hook hook, void *event);

/* For another party to the same event, whose id may be stale: its statuses, and its kind unless
 * that is the origin's and so has heard already. */
void hooks_run_party(struct game *game, rkt_id id, const struct origin *origin, enum hook hook,
                     void *event);

/* For what a player does: their weapon in hand, their runes, and their wizard. */
void hooks_run_player(struct game *game, int player, enum hook hook, void *event);

/* For news of the match: the mode, and then the kind "wizard". */
void hooks_run_match(struct game *game, enum hook hook, void *event);

/* For a kill that the mode has heard of: the kind "wizard", and then the runes and the sort of each
 * living wizard. */
void hooks_run_kill(struct game *game, rkt_kill_event *kill);

/* Runs the tick callbacks of every actor. */
void hooks_tick(struct game *game);

#endif
