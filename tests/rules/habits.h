/* Watches a game for the bad habits of its players: getting stuck, walking into lava or a pit with
 * nothing pushing them, and blowing themselves up. It sees only what happens, not what a bot meant.
 */
#ifndef HABITS_H
#define HABITS_H

#include "game_state.h"

enum {
    STUCK_TICKS = 3 * TICKS_PER_SECOND /* on one spot for this long, without firing, is stuck */
};

struct habits {
    long ticks_alive, ticks_stuck, longest_stay; /* a stay is time on one spot without firing */
    long deaths;
    long falls, unforced_falls;
    long burns, unforced_burns; /* steps into lava */
    long own_kills;             /* the last blow was their own, by way of a barrel or not */
    long damage, own_damage;
};

struct habit_watch {
    struct game *game;
    struct habits *habits;
    struct {
        rkt_id wizard;
        rkt_vec spot;
        long stay;
        uint32_t pushed_at, burnt_at;
        bool hurt_by_self;
    } players[MAX_PLAYERS];
};

/* Adds to `habits` from now on. The watch must stay where it is for as long as the game lasts. */
void habits_watch(struct habit_watch *watch, struct game *game, struct habits *habits);

/* Call it after every step. */
void habits_observe(struct habit_watch *watch);

#endif
