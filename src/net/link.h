/* What the two ends of a connection are built from, in this order: messages, a clock, limits on
 * rates, and slow jobs in the background. */
#ifndef LINK_H
#define LINK_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "transport.h"

/* Empties the writer, and puts the type in it. */
void link_begin(struct writer *message, enum message_type type);

/* With no connection, these do nothing or give zero. */
void link_send(struct connection connection, const struct writer *message, enum delivery delivery);
void link_disconnect(struct connection connection, enum disconnect_reason why);
uint32_t link_round_trip(struct connection connection); /* in milliseconds */

/* The clock by which each end loses patience and counts the other's rate, in milliseconds. It wraps
 * round after 49 days, which a subtraction doesn't mind. */
uint32_t net_clock_now(void);

/* A limit on a rate: so many things a second, and up to `burst` at once. */

struct rate_limit {
    float per_second, burst;
    float used;
    uint32_t checked_at; /* milliseconds */
};

/* Uses up one. False if there is none left. */
bool rate_limit_spend(struct rate_limit *rate_limit);

/* Whether all that was used has come back by now. */
bool rate_limit_is_whole(struct rate_limit *rate_limit);

/* Gives one back, for something that turned out not to count. */
void rate_limit_refund(struct rate_limit *rate_limit);

/* Slow work that can't be interrupted, such as looking up a name or hashing a password. A thread
 * does it, so that the window never waits, and can be left to finish by itself. Where there
 * are no threads it is done at once. This is the only part of the network code that knows of them.
 */

struct background_job;

/* It finds its input in `data`, leaves its result there, and must touch nothing else. */
typedef void background_fn(void *data);

/* The job works on its own copy of the data. NULL if memory runs out. */
struct background_job *background_start(background_fn *work, const void *data, size_t size);

/* The job's data once the work is done, and NULL until then. */
const void *background_result(struct background_job *job);

/* Whether it is done or not. NULL is harmless. */
void background_release(struct background_job *job);

#endif
