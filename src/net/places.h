/* Who plays on a server. Bots fill its places, give them up to people, and come back when those
 * people leave. A guest whose line drops keeps its place for a minute. */
#ifndef PLACES_H
#define PLACES_H

#include "guests.h"

/* At the welcome. The guest gets the place that its token came with, even from a connection that
 * still seems alive, or else the promise of a new one. DISCONNECT_NONE, unless it is refused. */
enum disconnect_reason places_reserve(struct server *server, struct guest *guest);

/* Once it has loaded. A newcomer gets its first player. False if there is no room after all. */
bool places_let_in(struct server *server, struct guest *guest);

/* The new player's ticket, or zero if there is no room. */
uint32_t places_add_seat(struct server *server, struct guest *guest, const struct person *person);

/* The last seat goes only with the guest. */
void places_drop_seat(struct server *server, struct guest *guest, uint32_t ticket);

/* NULL if it has none with that ticket. */
struct guest_seat *place_find_seat(struct place *place, uint32_t ticket);

/* Closes the guest's connection, if it has one. Its place is kept after an accident, and otherwise
 * its players leave the game. */
void places_dismiss(struct server *server, struct guest *guest, enum disconnect_reason why);

/* Call often. It has bots look after the wizards of silent guests, and frees the places whose
 * minute is up. */
void places_mind(struct server *server);

#endif
