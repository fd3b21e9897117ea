/* Which of this machine's addresses to listen on, and which to tell people. */
#ifndef OWN_ADDRESS_H
#define OWN_ADDRESS_H

#include "interfaces.h"
#include "problem.h"

/* Four numbers with dots between them, or "localhost". Case and the spaces round it don't matter.
 */
bool ipv4_parse(const char *typed, struct ipv4 *address);
struct line ipv4_text(struct ipv4 address);

/* What --bind says. NULL gives 0.0.0.0, which stands for all of them. */
bool bound_address(const char *typed, struct ipv4 *address, struct problem *problem);

/* The one that a server is bound to. If that is 0.0.0.0, it is the likeliest to be on the
 * network that friends are on, or 127.0.0.1 if there is no network. Nothing is sent to find out. */
struct line own_address(struct ipv4 bound);

#endif
