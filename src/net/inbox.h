/* The frames that a client has been sent and has not yet played.
 *
 * They arrive in bursts, twice over and out of order, and are played one a tick. When the next is
 * late the picture waits, which leaves more in hand from then on; when more than enough has been in
 * hand for a while, an extra one is played. So the delay finds the least that the network allows.
 */
#ifndef INBOX_H
#define INBOX_H

#include "protocol.h"

struct inbox_slot {
    uint32_t tick;
    struct writer frame;
};

struct inbox {
    struct inbox_slot slots[HISTORY_TICKS];
    size_t bytes_held;
    uint32_t played;      /* the ticks up to here have been taken */
    uint32_t whole_until; /* and up to here none is missing */
    uint32_t newest;
    uint32_t heard_of;     /* the server's tick in the latest packet */
    uint32_t losing_until; /* the line has lately lost a packet, if `newest` is before this */

    uint32_t fewest_in_hand; /* since the last review */
    int ticks_since_review;
    int hurried_ticks; /* that are left */
};

/* It must start out zeroed. The first frame that it wants is the one after `tick`. */
void inbox_start(struct inbox *inbox, uint32_t tick);
void inbox_free(struct inbox *inbox);

/* Call with the server's tick in each packet of frames, before they are put. */
void inbox_note_packet(struct inbox *inbox, uint32_t tick);

/* False if there is no room for it. One that it has had already is ignored. */
bool inbox_put(struct inbox *inbox, uint32_t tick, struct reader frame);

/* Call once for each of the client's ticks. Says how many frames to take in it. */
uint32_t inbox_frames_due(struct inbox *inbox);

/* For after a wait that wasn't the network's doing, and so is no reason to keep more in hand. */
void inbox_hurry(struct inbox *inbox);

/* Good until the next inbox_put. */
struct reader inbox_take(struct inbox *inbox);

#endif
