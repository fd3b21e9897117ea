/* Writes all that happens as lines of JSON; docs/commands.md has the format. It is one more
 * listener, which uses the same callbacks as the view and which the rules know nothing of. The
 * summary that ends a run is here too. */
#ifndef TRACE_H
#define TRACE_H

#include <stdio.h>

#include "game.h"
#include "problem.h"
#include "scene.h"

/* A player's runes, as of the latest "rune" line. */
struct traced_runes {
    uint32_t ticket;
    int count;
    struct rune_slot slots[MAX_RUNES];
};

struct trace {
    struct scene *scene;
    const char *path;  /* NULL when there is no trace */
    FILE *file;        /* NULL until it is opened */
    ARRAY(char) early; /* the lines from before that */
    bool lost_a_line;
    const char *arena;                   /* the name of its file; NULL for a mirror */
    uint32_t match_number, arena_number; /* as of the latest "match" line */
    ARRAY(struct traced_runes) runes;    /* by player */
};

/* Call it before any other listener starts, so that each event is written ahead of its
 * consequences. It touches no file, since the command may yet fail. The path may be NULL. */
void trace_listen(struct trace *trace, struct scene *scene, const char *path);

/* Replaces the file with what has been heard so far, and then keeps adding to it. Harmless on a
 * zeroed trace. */
bool trace_open(struct trace *trace, struct problem *problem);

/* Call after each tick. It writes a line for any new match, arena or rune that has yet to have one.
 * Harmless on a zeroed trace. */
void trace_check_match(struct trace *trace);

/* Writes out what is waiting in the buffer, for whoever follows the file while the match goes on.
 * Harmless on a zeroed trace. */
void trace_flush(const struct trace *trace);

/* False if any of it failed to be written. Harmless on a zeroed trace. */
bool trace_close(struct trace *trace, struct problem *problem);

/* What ends a run: the scores for people, then one line of JSON for programs. For a mirror there
 * is no game, so that is NULL. */
void summary_print(FILE *out, const struct scene *scene, const struct game *game);

#endif
