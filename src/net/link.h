/* What the two ends of a connection both need: a socket to open and close, and sending. */
#ifndef LINK_H
#define LINK_H

#include <enet/enet.h>

#include "protocol.h"

enum delivery {
    SURELY, /* and in order */
    HASTILY /* it may be lost, or overtake another */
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

#endif
