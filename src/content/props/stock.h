/* Putting a thing where the map says, and putting another there some time after it has died. */
#ifndef STOCK_H
#define STOCK_H

#include "content.h"

struct stock {
    /* Gives zero if there is nothing to put there just now, and is then asked again later. */
    rkt_id (*spawn)(const rkt_object *object);
    float seconds;    /* from its death to its return */
    float elbow_room; /* it waits until no wizard is this near */
};

/* An object callback, whose `user` is a struct stock that lasts as long as the mod. */
void stock_keep(rkt_object *object, void *stock);

rkt_id stock_spawn(const rkt_object *object, const char *kind);

/* Whether a property is that lower-case word. A map's author may well type " Rune". */
bool says(const char *typed, const char *word);

#endif
