/* Watches a game, and fails the test as soon as a rule of contacts, deaths or walls is broken. */
#ifndef REFEREE_H
#define REFEREE_H

#include "game.h"

enum {
    REFEREE_BUCKETS = 509
};

/* Contacts that have begun and not ended. */
struct open_contacts {
    rkt_contact all[128];
    int count;
};

struct referee {
    struct game *game;
    struct open_contacts open[REFEREE_BUCKETS]; /* a full book of runes keeps thousands open */
    uint64_t deaths;
    rkt_death last_death;
    rkt_death last_wizard_death;
    int wizard_meetings, prop_bumps;
};

/* Call it before the game starts. */
void referee_watch(struct referee *referee, struct game *game);
void referee_check_tick(const struct referee *referee);

#endif
