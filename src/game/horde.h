/* The monsters as a whole: their kinds, their portals, and the way to the wizards. */
#ifndef HORDE_H
#define HORDE_H

#include "actors.h"
#include "paths.h"

enum {
    BREED_COUNT = 5,
    MOST_MONSTERS = 300 /* at one time; the rest of a wave waits its turn */
};

struct horde {
    rkt_kind kinds[BREED_COUNT];
    rkt_kind portal;
    struct flow_field field;

    rkt_vec wizards[MAX_PLAYERS]; /* where those who are standing were as the tick began */
    int wizard_count;

    /* Multiples of a newcomer's health, of a boss's on top of that, and of the damage they do. */
    float toughness, boss_toughness, ferocity;
};

void horde_install(struct game *game);

/* Finds the wizards, and now and then the ways to them. Monsters think only after this. */
void horde_scout(struct game *game);

/* Those that are alive, and those whose portals are open. */
int horde_count(const struct game *game);

/* A spot from which a monster could walk to a wizard, and if possible not a near one. */
bool horde_find_entrance(struct game *game, rkt_vec *position);

/* Opens a portal, out of which one of that breed will step. */
void horde_summon(struct game *game, const struct breed *breed, rkt_vec position);

/* The same without the portal. NULL if the world is full. */
struct actor *horde_spawn(struct game *game, const struct breed *breed, rkt_vec position);

/* Brings a monster that is cut off to a new portal. */
void horde_fetch(struct game *game, rkt_id id);

/* Takes away every monster, and all that they have fired or marked. */
void horde_banish(struct game *game);

#endif
