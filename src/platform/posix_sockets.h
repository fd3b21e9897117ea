/* What ENet can't tell of a UDP socket: which of this machine's addresses a datagram was sent to.
 */
#ifndef POSIX_SOCKETS_H
#define POSIX_SOCKETS_H

#include <stdbool.h>
#include <stdint.h>

/* Call this once. */
bool platform_note_destinations(int socket);

/* Throws away the next datagram, and gives the IPv4 address that it was sent to, in network byte
 * order. False if none is waiting. */
bool platform_next_destination(int socket, uint32_t *address);

#endif
