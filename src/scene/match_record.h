/* The state of the match, as a scoreboard and a HUD need it. */
#ifndef MATCH_RECORD_H
#define MATCH_RECORD_H

#include "look.h"

enum {
    MAX_BOTS = 16,
    MAX_SEATS = 4, /* people at one screen */
    MAX_PLAYERS = MAX_BOTS + MAX_SEATS,
    MAX_PLAYER_NAME = 32,     /* bytes, with the terminator */
    MAX_NAME_CHARACTERS = 12, /* of a name that somebody has chosen */
    COUNTDOWN_BEAT_TICKS = 45,
    MAX_WEAPONS = 64,
    MAX_RUNES = 32,
    ENDLESS = -1,
    TEAM_COUNT = 2,
    NO_TEAM = -1,
    RUNE_OFFERS = 3
};

enum game_mode {
    MODE_DEATHMATCH,
    MODE_TEAMS,
    MODE_ROUNDS,
    MODE_SURVIVAL,
    MODE_RANGE,
    MODE_COUNT
};

enum match_phase {
    MATCH_COUNTDOWN,
    MATCH_PLAYING,
    MATCH_INTERVAL, /* after a round or a wave: nobody can fight or be hurt, and runes are chosen */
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

/* A rune that a player may choose in an interval. */
struct rune_offer {
    struct rune_slot rune; /* at the level that they would then have */
    char description[128];
};

/* What a player has done over all the matches so far. */
struct career {
    int kills, deaths;
};

/* A player outlives its wizards: each respawn is a new entity. */
struct player_record {
    char name[MAX_PLAYER_NAME];
    uint32_t ticket; /* theirs for good, where their index drops when somebody before them leaves */
    bool bot;
    char skill[16]; /* the name of a bot's level */
    int ping;       /* milliseconds there and back; zero unless they are playing from elsewhere */
    int colour;     /* of the robe, as the view numbers them; a team's colour takes its place */
    int team;       /* 0 or 1 in teams, and otherwise NO_TEAM */
    rkt_id wizard;  /* zero while dead */
    uint32_t respawn_at; /* meaningful while dead; zero if no mere wait will bring them back */
    rkt_id grave;        /* in survival, where a friend can revive them; or zero */
    float revival;       /* how far that has got, from 0 to 1 */
    struct weapon_slot weapons[MAX_WEAPONS]; /* the first is the sidearm */
    int weapon_count;
    int held;
    struct rune_slot runes[MAX_RUNES];
    struct recharge reload;
    struct recharge dash;
    struct rune_offer offers[RUNE_OFFERS];
    int offer_count; /* zero unless they have yet to choose */

    int score; /* as the mode counts it: points for kills, or rounds won */
    int kills; /* in survival, of monsters */
    int deaths;
    struct career career;
};

struct match_record {
    enum game_mode mode;
    uint32_t number; /* 1 for the first match, and one more for each rematch */
    enum match_phase phase;
    uint32_t phase_began;
    uint32_t phase_ends; /* at the latest; UINT32_MAX if no mere wait will end it */
    int score_limit;

    /* Of the match once it is over, and in an interval of the round. Nobody wins a draw. */
    int winner;       /* or NO_PLAYER, as it always is in teams and survival */
    int winning_team; /* or NO_TEAM */
    int team_scores[TEAM_COUNT];
    char departed_winner[MAX_PLAYER_NAME]; /* the name of a winner who has since left; or empty */

    int round;         /* or wave, from 1; zero in a mode that has neither */
    int monsters_left; /* in this wave, with those still to come */
    rkt_id boss;       /* or zero */
    bool closing_in;   /* it hurts to be outside `safe` */
    rkt_box safe;

    int player_count;
    struct player_record players[MAX_PLAYERS];
};

/* Whether two players are on the same side. A player is their own ally. */
static inline bool match_are_allies(const struct match_record *match, int a, int b) {
    return a != NO_PLAYER && b != NO_PLAYER &&
           (a == b || match->mode == MODE_SURVIVAL ||
            (match->players[a].team != NO_TEAM &&
             match->players[a].team == match->players[b].team));
}

/* Fills `order` with the players' indexes, best first. */
void match_standings(const struct match_record *match, int order[MAX_PLAYERS]);

/* NULL if no player has won. One who has left still has. */
const char *match_winners_name(const struct match_record *match);

/* The player who has it, or NO_PLAYER. */
int match_find_ticket(const struct match_record *match, uint32_t ticket);
int match_find_colour(const struct match_record *match, int colour);

#endif
