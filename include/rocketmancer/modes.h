/* A mode is a definition and callbacks, as a weapon is.
 *
 * The game does what all modes share: it lays out the arena, counts down, respawns wizards, and
 * ends the match at the limit of time or score. So the least that a mode needs is rkt_on_kill and
 * rkt_add_score. A mode can also have any callback that the kind "wizard" can, such as rkt_on_spawn
 * and rkt_on_damaged, and it runs for every wizard. The exception is rkt_on_tick, which runs only
 * once a tick, with an id of zero.
 *
 * A mistake in one of a mode's callbacks ends the match, with a message. */
#ifndef ROCKETMANCER_MODES_H
#define ROCKETMANCER_MODES_H

#include "players.h"

#ifdef __cplusplus
extern "C" {
#endif

enum {
    RKT_MATCH_STATE_BYTES = 2048
};

typedef enum rkt_sides {
    RKT_FREE_FOR_ALL,
    RKT_TEAMS,
    RKT_COOPERATIVE
} rkt_sides;

typedef struct rkt_mode_def {
    const char *name;
    const char *description; /* in the menus, and during the countdown */
    const char *icon;
    const char *music;      /* one from list music, or a file in music/; default "battle" */
    const char *arena;      /* where it is played unless another is chosen */
    const char *score_name; /* heads the scoreboard's column; default "Score", and "" is none */
    rkt_sides sides;
    int score_limit;  /* each of these is a default that the players may change... */
    float time_limit; /* ...and at zero there is no such limit */
    float respawn;    /* seconds from a death to a new wizard; default 2 */
    bool one_life;    /* a dead player waits for rkt_spawn_wizard, or for the next lay-out */
    bool keeps_runes; /* they last the match, and none lies about */
    bool own_weapons; /* it hands them out itself, and none lies about */
    bool is_practice; /* all weapons, a damage meter, no countdown, and no end for a person */
    bool no_countdown;
    uint64_t reserved[8];
} rkt_mode_def;

typedef enum rkt_stage {
    RKT_COUNTDOWN, /* it begins with a fresh arena, and a new wizard for everybody */
    RKT_PLAYING,
    RKT_INTERVAL, /* nobody can move, fight or be hurt */
    RKT_OVER
} rkt_stage;

/* How the match stands. The texts last as long as the world. */
typedef struct rkt_match {
    const char *mode;
    const char *arena; /* as list arenas names it; "" for one that was given as a file */
    rkt_stage stage;
    float seconds;      /* since the stage began */
    float seconds_left; /* of the stage; RKT_MAX_DISTANCE if it has no limit */
    int round;          /* 1, and one more after each interval */
    int score_limit;
    bool keeps_runes;
    bool own_weapons;
    bool is_practice;
    bool has_one_weapon; /* the players chose it, so none should be handed out */
    bool has_one_wizard; /* likewise, so no other sort should be offered */
    bool has_one_arena;  /* likewise, so the match shouldn't move on for the sake of variety */
    const char *sidearm; /* what every wizard spawns with, and never runs out of */
    bool keeps_data;     /* what a mod saves is kept, and is that of somebody who is playing here */
    int day;             /* since 1970, in UTC; zero unless it keeps data */
    uint64_t reserved[8];
} rkt_match;

/* Adds a mode, which then appears in the menus, on servers and in --mode. */
rkt_kind *rkt_add_mode(rkt_mod *mod, const rkt_mode_def *def);

/* A stage has begun. The first of each match is a countdown in round 1. */
void rkt_on_stage(rkt_kind *mode, rkt_tick_fn *fn, void *user);

rkt_match rkt_this_match(const rkt_world *world);

/* Like rkt_state, but RKT_MATCH_STATE_BYTES long, and zero again at the start of each match. */
void *rkt_match_state(rkt_world *world);

/* Stops play for that long. Called during an interval, it sets the time that is left. Afterwards
 * play goes on, unless the mode's tick callback calls rkt_begin_round first. */
void rkt_begin_interval(rkt_world *world, float seconds);

/* In the next tick, resets the arena and starts a countdown. Scores stay. */
void rkt_begin_round(rkt_world *world);

/* Ends the match. In teams it is the winner's team that wins, and with no winner it is a draw. */
void rkt_end_match(rkt_world *world, rkt_player winner);

/* Who has the best score, or zero if it is shared. */
rkt_player rkt_leader(const rkt_world *world);

/* Outside this box the arena is fogged, bots keep out, and nobody spawns. It does no harm by
 * itself, and lasts until the stage ends. */
void rkt_set_safe_area(rkt_world *world, rkt_box area);

/* A timer that belongs to no entity. A new match, round or arena cancels it, unless it was set
 * while its mod was loading. */
bool rkt_later(rkt_world *world, float seconds, rkt_tick_fn *fn, void *user);

#ifdef __cplusplus
}
#endif
#endif
