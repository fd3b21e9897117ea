/* From what the player typed to an address, without ever keeping the window waiting. */
#ifndef ADDRESS_H
#define ADDRESS_H

#include <enet/enet.h>

#include "background.h"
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
