/* The server's sockets: one ENet host for each of this machine's addresses that people call.
 *
 * A single socket on all addresses won't do. It answers from whichever one the system picks, and a
 * caller's ENet, firewall and router each drop an answer that comes from an address they didn't
 * call. So that socket only finds out what is being called, and a host is then bound to just that
 * address. The caller's first datagram is lost, and ENet sends it again in half a second. */
#ifndef LISTENER_H
#define LISTENER_H

#include "link.h"

enum {
    MAX_LOCAL_ADDRESSES = 32, /* in use at one time */
    /* ENet ignores a caller when it has no peer to spare, and we would rather say why. */
    MAX_PEERS_PER_CALLER = MAX_NET_WIZARDS + MAX_SPECTATORS + 8,
    MAX_PEERS = 2 * MAX_PEERS_PER_CALLER /* so that no one address can take them all */
};

struct listener {
    ENetHost *lookout; /* on all addresses, and never serviced; NULL if only one was asked for */
    ENetHost *hosts[MAX_LOCAL_ADDRESSES];
    int host_count;
    int port;
};

/* The address may be ENET_HOST_ANY, and the port zero for any that is free. */
bool listener_open(struct listener *listener, ENetAddress address);

/* First waits up to that long for goodbyes to be answered. */
void listener_close(struct listener *listener, uint32_t milliseconds);

/* Waits up to that long for a datagram, and opens a host for any new address that was called. */
void listener_wait(struct listener *listener, uint32_t milliseconds);

/* Sends what is queued, at once. */
void listener_flush(struct listener *listener);

#endif
