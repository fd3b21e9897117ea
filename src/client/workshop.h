/* The game's half of the workshop, a web page on which a mod is edited beside the running range.
 *
 * The page leaves a request in the file that --workshop names, and we answer in lines of JSON on
 * standard output. So nothing here knows of a browser. docs/workshop.md lists what they say. */
#ifndef WORKSHOP_H
#define WORKSHOP_H

#include <stdio.h>

#include "command.h"
#include "files.h"

struct program;

enum workshop_match {
    WORKSHOP_RANGE,
    WORKSHOP_BOTS, /* bots fight with the mod, and the visitor watches */
    WORKSHOP_MODE  /* the visitor plays the mod's own mode, or meets its monster */
};

struct workshop {
    FILE *out; /* NULL for standard output */
    char folder[PATH_BYTES];
    enum workshop_match match;
    struct line mode; /* of the match on show, whose options point to it */
    int modes;        /* how many the game has of its own, which come ahead of the mod's */
    int loads;        /* of the mod, in that match */
    bool is_playing;  /* the visitor has the controls, and not the autopilot */
    struct command autopilot;
    uint32_t target_seen_at, counted_at; /* ticks */
};

/* Each frame, after its events and before its ticks. Without --workshop it does nothing. */
void workshop_frame(struct program *program);

/* Somebody who is typing doesn't want to hear the autopilot's every shot. */
bool workshop_is_silent(const struct program *program);

#endif
