/* Gets every frame to a guest, though packets are lost.
 *
 * Each frame builds on the one before, so none may be missed; but asking for one again takes a
 * round trip, and the picture would freeze meanwhile. So while a client says that it is losing
 * packets, each also repeats the frames of the two before it. If it has a gap all the same, what it
 * lacks is sent once more, reliably.
 *
 * The frames of a new arena are held back until the guest has been sent its bundle. They then go
 * reliably too, and so arrive after it. */
#ifndef BROADCAST_H
#define BROADCAST_H

#include "guests.h"

/* Whether it gets a packet in this tick. */
bool broadcast_is_due(const struct server *server, const struct guest *guest);

/* False if it is too far behind to be sent what it lacks. */
bool broadcast_to(struct server *server, struct guest *guest);

/* For a last word: all that it hasn't been sent reliably. */
void broadcast_the_rest(struct server *server, struct guest *guest);

#endif
