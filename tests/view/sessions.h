/* A match in the built-in arena, put together as the program does it, but with no window. */
#ifndef SESSIONS_H
#define SESSIONS_H

#include "session.h"

/* One person and some bots, always with the same seed. The game is not started, so that a test can
 * add its listeners first. */
void open_session(struct session *session, int bots);

/* A tick in which the person runs in circles and fires. The command depends only on the tick. */
void step_with_scripted_player(struct session *session);

#endif
