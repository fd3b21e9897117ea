/* From what the player typed to an address, without ever keeping the window waiting. */
#ifndef ADDRESS_H
#define ADDRESS_H

#include <enet/enet.h>

#include "problem.h"

enum {
    MAX_ADDRESS_BYTES = 256
};

struct host_and_port {
    char host[MAX_ADDRESS_BYTES];
    int port;
};

/* HOST or HOST:PORT, with any spaces round it. */
bool address_parse(const char *typed, struct host_and_port *parsed, struct problem *problem);

/* Asking for a name can take half a minute when no name server answers, and can't be interrupted.
 * So a thread does it, and can be left to finish by itself. */
struct name_search;

enum search_state {
    SEARCH_WAITING,
    SEARCH_FOUND,
    SEARCH_FAILED
};

/* NULL if memory runs out. */
struct name_search *search_begin(const struct host_and_port *wanted);
enum search_state search_poll(struct name_search *search, ENetAddress *address);

/* NULL is harmless. */
void search_abandon(struct name_search *search);

#endif
