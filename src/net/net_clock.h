/* The clock by which each end loses patience and counts the other's rate. It has a file to itself,
 * so that a test can link in one of its own. */
#ifndef NET_CLOCK_H
#define NET_CLOCK_H

#include <stdint.h>

/* Milliseconds. It wraps round after 49 days, which a subtraction doesn't mind. */
uint32_t net_clock_now(void);

#endif
