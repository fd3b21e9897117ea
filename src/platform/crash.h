/* A last word when the program crashes, to say whose code was running.
 *
 * Each witness is asked in turn, and then the program dies exactly as it would have: with the same
 * signal, and with a core dump or a sanitizer's report if there would have been one. */
#ifndef CRASH_H
#define CRASH_H

#include <stddef.h>

struct crash_witness {
    /* It runs in a signal handler, with the heap in any state. So it may only read, and call
     * crash_say: no malloc, no printf and no locks. `cause` is such as "an abort". */
    void (*testify)(const char *cause, void *user);
    void *user;
    struct crash_witness *next;
};

/* It must stay where it is until it is removed. Removing one that was never added is harmless. */
void crash_add_witness(struct crash_witness *witness);
void crash_remove_witness(const struct crash_witness *witness);

/* Writes the texts, which end with NULL, to standard error as one line. */
void crash_say(const char *const *texts);

/* ---- Between crash.c and each system's own file ---- */

/* The system's handler calls crash_ask_witnesses. */
void crash_install_handler(void);
void crash_ask_witnesses(const char *cause);

/* To standard error, by a call that is safe in that handler. */
void crash_write_line(const char *line, size_t length);

#endif
