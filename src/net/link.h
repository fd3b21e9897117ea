/* What the two ends of a connection are built from, in this order: a socket to send on, a clock,
 * limits on rates, slow jobs in the background, and finding an address. */
#ifndef LINK_H
#define LINK_H

#include <enet/enet.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "problem.h"
#include "protocol.h"

enum delivery {
    RELIABLY,  /* and in order */
    UNRELIABLY /* it may be lost, or overtake another */
};

enum {
    LINK_CHANNELS = 2
};

/* For that many peers at most. A NULL address is for calling out. NULL if it can't be had. */
ENetHost *link_open(const ENetAddress *address, size_t peers);

/* First waits up to that long for goodbyes to be answered. NULL is harmless. */
void link_close(ENetHost *host, uint32_t milliseconds);

bool link_has_peers(const ENetHost *host);

/* Call on each new connection. */
void link_configure(ENetPeer *peer);

/* Empties the writer, and puts the type in it. */
void link_begin(struct writer *message, enum message_type type);
void link_send(ENetPeer *peer, const struct writer *message, enum delivery delivery);

/* The clock by which each end loses patience and counts the other's rate. It has a file to itself,
 * so that a test can link in one of its own. */

/* Milliseconds. It wraps round after 49 days, which a subtraction doesn't mind. */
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
 * does it, so that the window never waits, and can be left to finish by itself. This is the only
 * part of the network code that knows of threads. */

struct background_job;

/* It finds its input in `data`, leaves its result there, and must touch nothing else. */
typedef void background_fn(void *data);

/* The job works on its own copy of the data. NULL if memory runs out. */
struct background_job *background_start(background_fn *work, const void *data, size_t size);

/* The job's data once the work is done, and NULL until then. */
const void *background_result(struct background_job *job);

/* Whether it is done or not. NULL is harmless. */
void background_release(struct background_job *job);

/* From what the player typed to an address, without ever keeping the window waiting. */

enum {
    MAX_ADDRESS_BYTES = 256
};

struct host_and_port {
    char host[MAX_ADDRESS_BYTES];
    int port;
};

/* HOST or HOST:PORT, with any spaces round it. */
bool address_parse(const char *typed, struct host_and_port *parsed, struct problem *problem);

enum search_state {
    SEARCH_WAITING,
    SEARCH_FOUND,
    SEARCH_FAILED
};

/* Asking for a name can take half a minute when no name server answers, so it is done in the
 * background. The caller releases the job. NULL if memory runs out. */
struct background_job *search_begin(const struct host_and_port *wanted);
enum search_state search_poll(struct background_job *job, ENetAddress *address);

#endif
