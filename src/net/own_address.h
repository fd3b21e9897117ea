/* Which of this machine's addresses to tell people. */
#ifndef OWN_ADDRESS_H
#define OWN_ADDRESS_H

#include "text.h"

/* The one that a server is bound to. If that is NULL or 0.0.0.0, it is the likeliest to be on the
 * network that friends are on, or 127.0.0.1 if there is no network. Nothing is sent to find out. */
struct line own_address(const char *bound);

#endif
