/* The weapons that come with the game. They are compiled against the public headers alone. */
#ifndef BUILTIN_WEAPONS_H
#define BUILTIN_WEAPONS_H

#include <rocketmancer/mod.h>

void add_rocket(rkt_mod *mod);

#endif
