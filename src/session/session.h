/* An arena and a game with its mods and bots, put together as the options ask. */
#ifndef SESSION_H
#define SESSION_H

#include "arena_files.h"
#include "bots.h"
#include "console.h"
#include "evening.h"
#include "mod_saves.h"
#include "mod_set.h"
#include "options.h"
#include "outputs.h"
#include "trace.h"

enum {
    FIRST_PERSON = 0 /* the people at the screen are the first players */
};

struct session {
    char assets[PATH_BYTES];
    struct arena arena;
    struct game *game;
    struct scene *scene;
    struct bots *bots;
    struct console console;
    struct mod_set mods;
    struct mod_saves mod_saves;
    struct trace trace;
    struct outputs outputs;
    struct evening evening;
    struct listed_arena arena_file;
    uint32_t arena_changes_until; /* the tick by which those so far will all have had their turn */
    int arenas_refused;           /* that a mod has asked for, and that were missing or broken */
    bool is_lost;                 /* memory ran out in a change of arena, so it can't go on */
};

/* Leaves the game ready for more listeners, and then session_start. The session must stay where it
 * is, and be closed whether or not it opens. */
enum exit_status session_open(struct session *session, const struct options *options,
                              struct problem *problem);

/* Only the first steps of that: a game with its mods, to be asked what there is to play. */
bool session_open_catalogue(struct session *session, const struct options *options,
                            struct problem *problem);
bool session_choose_mode(struct session *session, const char *name, struct problem *problem);

/* Whether a mode is fun with no bots. */
bool session_suits_one(const rkt_mode_def *mode);

/* Like session_open, for a match that is played elsewhere, or was played before. It has no game. */
bool session_open_mirrored(struct session *session, struct scene *scene,
                           const struct options *options, struct problem *problem);

void session_close(struct session *session);

/* Starts the game, and its server and recordings if it has any. The options must outlive it. */
bool session_start(struct session *session, const struct options *options, struct problem *problem);

/* The last step of session_start, and of starting a mirrored session: nothing before it touches a
 * file. The bundle must outlive the session. If it is empty, nothing is recorded. */
bool session_start_writing(struct session *session, const struct options *options,
                           struct reader bundle, const struct snapshot *snapshot,
                           struct problem *problem);

/* Gives the person in that seat a player, in the team that the options ask for. */
int session_add_person(struct session *session, const struct options *options, int seat,
                       const char *name);

/* One tick, and then any change of arena that a mod has asked for. Whoever calls it in a loop must
 * stop once the session is lost. */
void session_step(struct session *session);

/* Finishes the trace and the replay, and prints the scores and the summary. */
enum exit_status session_report(struct session *session, struct problem *problem);

#endif
