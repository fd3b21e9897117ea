/* The state of the match, as a scoreboard and a HUD need it. */
#ifndef MATCH_RECORD_H
#define MATCH_RECORD_H

#include "look.h"

enum {
    MAX_BOTS = 16,
    MAX_PLAYERS = MAX_BOTS + 1,
    MAX_PLAYER_NAME = 32, /* bytes, with the terminator */
    COUNTDOWN_BEAT_TICKS = 45,
    MAX_WEAPONS = 64,
    MAX_RUNES = 32,
    ENDLESS = -1
};

enum match_phase {
    MATCH_COUNTDOWN,
    MATCH_PLAYING,
    MATCH_OVER
};

/* A timer that a bar can show. */
struct recharge {
    uint32_t from, until;
};

struct weapon_slot {
    rkt_name name, icon;
    int ammo; /* or ENDLESS */
};

struct rune_slot {
    rkt_name name, icon;
    int level; /* zero if the player doesn't have it */
};

/* A player outlives its wizards: each respawn is a new entity. */
struct player_record {
    char name[MAX_PLAYER_NAME];
    bool bot;
    rkt_id wizard;                           /* zero while dead */
    uint32_t respawn_at;                     /* meaningful while dead */
    struct weapon_slot weapons[MAX_WEAPONS]; /* the first is the sidearm */
    int weapon_count;
    int held;
    struct rune_slot runes[MAX_RUNES];
    struct recharge reload;
    struct recharge dash;
    int score; /* a point for a kill, and one off for a death that is nobody else's doing */
    int kills;
    int deaths;
};

struct match_record {
    uint32_t number; /* 1 for the first match, and one more for each rematch */
    enum match_phase phase;
    uint32_t phase_began;
    uint32_t phase_ends; /* at the latest */
    bool practice;       /* the range: there is nothing to win */
    int score_limit;
    int winner; /* once it is over; NO_PLAYER for a draw */
    int player_count;
    struct player_record players[MAX_PLAYERS];
};

/* Fills `order` with the players' indexes, best first. */
void match_standings(const struct match_record *match, int order[MAX_PLAYERS]);

#endif
