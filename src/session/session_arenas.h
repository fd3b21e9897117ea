/* The arena of a session: finding one by its name, loading it, and putting it in play. */
#ifndef SESSION_ARENAS_H
#define SESSION_ARENAS_H

#include "session.h"

/* Where a mode is played unless another arena is chosen. */
const char *session_usual_arena(const rkt_mode_def *mode);

/* By what was typed, which may be a path; or if that is NULL, the mode's usual one. */
bool session_find_arena(const struct session *session, const char *typed, const rkt_mode_def *mode,
                        struct listed_arena *found, struct problem *problem);

/* Its name as guests and replays get it, which for a private file is "". */
const char *session_public_name(const struct session *session, const struct listed_arena *file);

/* Loads one to be played, with an eye to the objects that this game's mods listen for. */
bool session_load_arena(const struct session *session, const struct listed_arena *file,
                        struct arena *arena, struct problem *problem);

/* Between ticks, loads one in place of the present one. If that fails, nothing changes... */
bool session_enter_arena(struct session *session, const struct listed_arena *file,
                         struct problem *problem);

/* ...and this tells the players so. */
void session_refuse_arena(struct session *session, const struct problem *cause);

/* Enters any that a mod has asked for. */
void session_grant_wanted_arena(struct session *session);

#endif
