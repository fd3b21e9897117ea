/* An arena and a game with its mods and bots, put together as the command line asks. */
#ifndef SESSION_H
#define SESSION_H

#include "arena_shelves.h"
#include "bots.h"
#include "console.h"
#include "mod_set.h"
#include "options.h"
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
    struct trace trace;
    struct shelved_arena arena_file;
};

/* Leaves the game ready for more listeners, and then game_start. The session must stay where it is,
 * and be closed whether or not it opens. */
enum exit_status session_open(struct session *session, const struct options *options,
                              struct problem *problem);
void session_close(struct session *session);

void session_step(struct session *session);

/* Finishes the trace and prints the scores and the summary. */
enum exit_status session_report(struct session *session, struct problem *problem);

#endif
