/* In a practice mode, saving a map or any file that it uses puts the new version in play. The match
 * goes on in the same world, so its ticks, ids, mods and trace are undisturbed. */
#ifndef ARENA_RELOAD_H
#define ARENA_RELOAD_H

#include "session.h"
#include "view.h"
#include "watch.h"

struct arena_watch {
    struct watch watch;
    double next_look_at; /* seconds */
};

enum arena_news {
    ARENA_UNCHANGED, /* which it is after a bad save too, of which the player has been told */
    ARENA_RELOADED,
    ARENA_LOST /* memory ran out half way, and the match can't go on */
};

/* Watches the files of the session's arena, as well as any that it was watching. */
void arena_watch_add(struct arena_watch *watch, const struct session *session);
void arena_watch_free(struct arena_watch *watch);

/* Call it between ticks, as often as you like. */
enum arena_news arena_watch_reload(struct arena_watch *watch, struct session *session,
                                   struct view *view, double seconds_now);

#endif
