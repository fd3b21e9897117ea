/* One match after another on the same game, as a server or a rotation plays them: what is next, the
 * vote on that in the lobby, and when it begins.
 *
 *     results -> lobby -> its last three seconds -> match -> results
 *
 * With no people to wait for, the lobby opens and closes between two ticks, and is never seen. */
#ifndef EVENING_H
#define EVENING_H

#include "arena_files.h"
#include "options.h"
#include "random.h"

struct session;

struct planned_match {
    struct listed_arena arena;
    char mode[TEXT_BYTES];
};

struct evening {
    bool is_on;         /* or else a match is followed by its own rematch */
    bool has_host;      /* who is waited for without a clock */
    bool awaits_people; /* for the first match, which bots could start alone */
    bool keeps_people_together;
    struct game_rules rules; /* as asked for; a mode may have no use for some */
    char variants[DETAIL_BYTES];
    const struct skill *skills[MAX_BOTS]; /* the server's, once the host has changed them */

    struct planned_match latest; /* that was chosen, and is next unless there is a rotation */
    ARRAY(struct planned_match) rotation;
    size_t turn; /* of the rotation's next */

    struct planned_match candidates[MAX_CANDIDATES]; /* as in the lobby's record */
    struct random_stream random;                     /* for dealing those */
};

bool evening_opens_in_lobby(const struct options *options);

/* Once the session has its first arena. It tries all of the rotation, so that a slip in that is
 * found now and not in an hour. */
enum exit_status evening_plan(struct session *session, const struct options *options,
                              struct problem *problem);

/* One just after the game starts, and the other after each tick. */
void evening_begin(struct session *session);
void evening_step(struct session *session);

void evening_close(struct evening *evening);

/* For the host of a lobby that is open. The next match gets that mode, arena, bots, limits and
 * variants, and nobody is ready any more. The options' texts are needed only during the call. */
bool evening_change(struct session *session, const struct options *wanted, struct problem *problem);

/* Closes the lobby, whoever isn't ready. */
void evening_start_match(struct session *session);

/* Cuts short the match that is on, or its results, and opens the lobby. */
void evening_return_to_lobby(struct session *session);

#endif
