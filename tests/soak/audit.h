/* Checks the contact and death rules of docs/architecture.md on every tick, and ends the program at
 * the first that is broken.
 *
 * It keeps books of its own: every entity, what was done to it, and whom it is touching. From those
 * and a brute-force test of every pair it knows what the world ought to report, and so it notices a
 * missing report as well as a wrong one. It audits one world at a time. */
#ifndef AUDIT_H
#define AUDIT_H

#include <rocketmancer/world.h>

#include "text.h"

/* Over all the worlds so far. */
struct audit_totals {
    uint64_t spawns, deaths, removals;
    uint64_t begins, wall_hits, stays, ends;
    uint64_t pairs_tested;
    uint64_t hits, melee_hits; /* on wizards, that were checked not to be repeats */
};

/* Call once the events are defined, and before anything is spawned. `label` starts any report. */
void audit_start(rkt_world *world, struct line label);

/* audit_taps.c calls this after each game_step. */
void audit_close_tick(void);

/* Call before the world is destroyed. */
void audit_stop(void);

struct audit_totals audit_totals(void);

/* Prints the label, the tick and this, and ends the program. */
_Noreturn void audit_fail(const char *format, ...) PRINTF_LIKE(1, 2);

#endif
