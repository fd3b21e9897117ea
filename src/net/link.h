/* What the two ends of a connection both need: sending, and keeping count of the other's rate. */
#ifndef LINK_H
#define LINK_H

#include <enet/enet.h>

#include "protocol.h"

enum delivery {
    SURELY /* and in order */,
    HASTILY /* it may be lost, or overtake another */
};

enum {
    LINK_CHANNELS = 2
};

/* So many things a second, and up to `burst` at once. */
struct allowance {
    float per_second, burst;
    float used;
    uint32_t checked_at; /* milliseconds */
};

/* Call on each new connection. */
void link_configure(ENetPeer *peer);

/* Empties the writer, and puts the type in it. */
void link_begin(struct writer *message, enum message_type type);
void link_send(ENetPeer *peer, const struct writer *message, enum delivery delivery);

/* Uses up one. False if there is none left. */
bool allowance_spend(struct allowance *allowance);

/* Milliseconds. It wraps round after 49 days, which a subtraction doesn't mind. */
uint32_t link_now(void);

#endif
