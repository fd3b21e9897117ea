/* Who plays on a server. Bots fill its places, give them up to people, and come back when those
 * people leave. */
#ifndef PLACES_H
#define PLACES_H

#include "guests.h"

/* Those who are still loading have been promised theirs. */
bool places_have_room(const struct server *server, bool spectator);

/* Puts a number after the guest's name, if somebody else has it. */
void places_make_name_unique(const struct server *server, struct guest *guest);

/* Gives the guest a player and its ticket. False if there is no room after all. */
bool places_give(struct server *server, struct guest *guest);

/* Harmless if it has no player. */
void places_take_back(struct server *server, const struct guest *guest);

#endif
