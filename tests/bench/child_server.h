/* A real `rocketmancer serve` on loopback, as a child process. */
#ifndef CHILD_SERVER_H
#define CHILD_SERVER_H

#include <stdint.h>
#include <stdio.h>
#include <sys/types.h>

#include "problem.h"

struct child_server {
    pid_t pid;
    FILE *output;
    int port;
    double started_at; /* milliseconds */
};

/* A deathmatch of 16, which ends by itself after that many ticks. It must start out zeroed, and be
 * stopped even if this fails. */
bool child_server_start(struct child_server *server, const char *mode, uint64_t ticks,
                        struct problem *problem);

/* Gives the share of one core that it used over its whole life, from 0 to 1. */
double child_server_stop(struct child_server *server);

#endif
