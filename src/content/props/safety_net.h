/* What pits do to wizards in a map that has a "safety-net" object, as the Tower's rooms have. */
#ifndef SAFETY_NET_H
#define SAFETY_NET_H

#include "content.h"

void safety_net_add(rkt_mod *mod);

/* For somebody who is about to fall. False if there is no net for them. */
bool safety_net_catch(rkt_world *world, rkt_id victim, rkt_id pit);

#endif
