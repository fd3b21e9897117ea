/* The state of the match, as a scoreboard and a HUD need it. */
#ifndef MATCH_RECORD_H
#define MATCH_RECORD_H

#include <rocketmancer/hud.h>
#include <rocketmancer/modes.h>

#include "look.h"

enum {
    MAX_BOTS = 16,
    MAX_SEATS = 4, /* people at one screen */
    MAX_PLAYERS = MAX_BOTS + MAX_SEATS,
    MAX_NAME_CHARACTERS = 12, /* of a name that somebody has chosen, as unicode.h counts them */
    /* Unicode sets no limit on a character's accents. This has room for three code points in each,
     * as in a Korean syllable that comes in pieces, or two emoji, as in a flag. */
    MAX_NAME_BYTES = 9 * MAX_NAME_CHARACTERS,
    MAX_PLAYER_NAME = MAX_NAME_BYTES + 8, /* a server numbers a name that is taken */
    COUNTDOWN_BEAT_TICKS = 45,
    MAX_WEAPONS = 64, /* that one player carries; any number can be installed */
    MAX_RUNES = 32,
    ENDLESS = RKT_ENDLESS,
    TEAM_COUNT = 2,
    NO_TEAM = -1,
    TEXT_BYTES = RKT_MAX_TEXT + 1,
    DETAIL_BYTES = RKT_MAX_DETAIL + 1,
    NOTE_BYTES = 16,
    MAX_HUD_ITEMS = 64, /* at one time, over all mods and players */
    MAX_CANDIDATES = 4  /* in a lobby's vote */
};

/* The first four are the stages of <rocketmancer/modes.h>. */
enum match_phase {
    MATCH_COUNTDOWN,
    MATCH_PLAYING,
    MATCH_INTERVAL, /* nobody can fight or be hurt */
    MATCH_OVER,
    MATCH_LOBBY /* between a server's matches */
};

/* All that a screen knows of the mode. */
struct mode_record {
    char name[TEXT_BYTES];
    char description[DETAIL_BYTES];
    char score_name[NOTE_BYTES]; /* empty if the scoreboard has no such column */
    char music[NOTE_BYTES];      /* one of the game's pieces */
    rkt_sides sides;
    bool is_practice;
    rkt_name own_music; /* a mod's piece, which plays in place of `music`; or zero */
};

/* Something that a mod has asked to be shown; <rocketmancer/hud.h> says what each type uses. */
struct hud_item {
    rkt_hud_type type;
    int to;    /* a player, or NO_PLAYER for everybody */
    int about; /* a player, or NO_PLAYER */
    char text[TEXT_BYTES];
    char detail[DETAIL_BYTES];
    rkt_name icon;
    rkt_name sound; /* to be played in the tick after `since`, or in that one */
    float value;
    uint32_t colour; /* 0xRRGGBB, or zero for the default */
    rkt_id entity;
    rkt_vec position;
    float radius;
    uint32_t since, until; /* ticks; both zero for one that is shown afresh in each */
};

/* A timer that a bar can show. */
struct recharge {
    uint32_t from, until;
};

struct weapon_slot {
    rkt_name name, icon;
    int ammo; /* or ENDLESS */
};

/* When a rune acts: which hook its first callback is on. Those on a shot come first, in the order
 * of its life, and then those on the wizard. */
enum moment {
    MOMENT_NONE,
    MOMENT_FIRE,
    MOMENT_SPAWN,
    MOMENT_FLIGHT,
    MOMENT_TOUCH,
    MOMENT_WALL,
    MOMENT_HIT,
    MOMENT_DIE,
    MOMENT_PRESS,
    MOMENT_DASH,
    MOMENT_CAST,
    MOMENT_HURT,
    MOMENT_KILL,
    MOMENT_GIFT,
    MOMENT_ALWAYS,
    MOMENT_COUNT
};

extern const char *const MOMENT_NAMES[MOMENT_COUNT];

struct rune_slot {
    rkt_name name, icon;
    int level;
    enum moment moment;
    int fired;  /* how often that callback has run in this match... */
    int damage; /* ...and how much of their damage is the rune's doing */
};

/* What a player's shots have done in this match. Like a rune's counts, it may be a second old. */
struct shot_counts {
    int volleys, hits, deaths, damage;
};

struct card {
    char title[TEXT_BYTES];
    char description[DETAIL_BYTES];
    char note[NOTE_BYTES];
    char moment[NOTE_BYTES];
    char numbers[TEXT_BYTES], change[TEXT_BYTES];
    rkt_name icon;
    uint32_t colour, frame; /* of the note and of the border; zero for the default */
    bool is_locked;
};

/* A choice that a player has yet to make. */
struct offer {
    int count; /* zero if there is none */
    char title[TEXT_BYTES];
    uint32_t since, until; /* ticks */
    struct card cards[RKT_MAX_CARDS];
};

/* What a player has done over all the matches so far. */
struct career {
    int kills, deaths, wins;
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
    rkt_name look;       /* the sprite of their wizards, or zero for the usual one */
    bool is_ready;       /* in a lobby... */
    int vote;            /* ...and the candidate that they want there, from 1; or zero */
    bool is_away;        /* their line has dropped, and their place is being kept */
    struct weapon_slot weapons[MAX_WEAPONS]; /* the first is the sidearm */
    int weapon_count;
    int held;
    struct rune_slot runes[MAX_RUNES];
    int rune_count;
    struct recharge reload;
    struct recharge dash;
    struct recharge spell;
    rkt_name sort, spell_icon; /* of their wizards; zero if they have no spell */
    struct shot_counts shots;
    struct offer offer;

    int score;
    int kills; /* of enemy wizards, and of those on the monsters' side */
    int deaths;
    struct career career;
};

/* What may be played next. */
struct candidate {
    char arena[TEXT_BYTES]; /* as in "list arenas"; empty for a map that is the host's own */
    char mode[TEXT_BYTES];
};

/* It is all zeros outside a lobby. The mode and the score limit in the match's record are then
 * those of the next match. */
struct lobby_record {
    int candidate_count; /* there is a vote if it is two or more */
    struct candidate candidates[MAX_CANDIDATES];
    int leading;     /* from 0: the one that would be played now */
    bool is_closing; /* all is settled, and the match begins when the phase ends */
    bool has_host;   /* somebody at the server's own screen, who says when to start */
    bool has_one_wizard;
    int seconds;                 /* the next match's time limit, or zero */
    char variants[DETAIL_BYTES]; /* in words, such as "Only lance"; or empty */
};

/* What a player can ask for in a lobby. The two that step go round, by -1 or 1, so that presses
 * add up even if the last has yet to be answered. */
struct wish {
    enum wish_type {
        WISH_TEAM,   /* 0 or 1 */
        WISH_WIZARD, /* a step through the sorts */
        WISH_COLOUR, /* a step through those that no other person has */
        WISH_READY,  /* 0 or 1 */
        WISH_VOTE,   /* as in their record */
        WISH_COUNT
    } type;
    int value;
};

struct match_record {
    struct mode_record mode;
    uint32_t arena_number; /* one more each time that the arena changes */
    uint32_t number;       /* 1 for the first match, and one more for each rematch */
    enum match_phase phase;
    uint32_t phase_began;
    uint32_t phase_ends; /* at the latest; UINT32_MAX if no mere wait will end it */
    int score_limit;

    /* Once it is over. Nobody wins a draw. */
    int winner;       /* or NO_PLAYER, as it always is in teams */
    int winning_team; /* or NO_TEAM */
    int team_scores[TEAM_COUNT];
    char departed_winner[MAX_PLAYER_NAME]; /* the name of a winner who has since left; or empty */

    int round; /* or wave, from 1 */
    bool has_safe_area;
    rkt_box safe; /* outside it there is fog */

    struct lobby_record lobby;

    int hud_count;
    struct hud_item hud[MAX_HUD_ITEMS];

    int player_count;
    struct player_record players[MAX_PLAYERS];
};

/* Whether two players are on the same side. A player is their own ally. */
static inline bool match_are_allies(const struct match_record *match, int a, int b) {
    return a != NO_PLAYER && b != NO_PLAYER &&
           (a == b || match->mode.sides == RKT_COOPERATIVE ||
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
