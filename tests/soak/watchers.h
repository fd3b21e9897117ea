/* All that listens to a game without being part of it, since a listener is where a leak can hide: a
 * view of the game itself, and a mirror of its stream with a view of its own. */
#ifndef WATCHERS_H
#define WATCHERS_H

#include "art_check.h"
#include "mirror.h"
#include "session.h"
#include "view.h"

struct watchers {
    struct mixer silence;
    struct art_budget budget;
    struct view *view;
    struct mirror *mirror;
    struct view *mirrors_view;
    uint32_t views_arena, mirrors_arena; /* the numbers of those that they have */
};

/* One just before session_start and one just after. The session must be recording. */
void watchers_listen(struct watchers *watchers, struct session *session);
void watchers_join(struct watchers *watchers, const struct session *session);

/* Call after each tick. Fails the soak if the mirror has missed a death, or made one up. */
void watchers_update(struct watchers *watchers, const struct session *session);

/* Before the session is closed. */
void watchers_close(struct watchers *watchers);

#endif
