/* The mind of one bot, which its three parts share: plans.c decides where to go, footwork.c gets
 * it there alive, and aim.c does the shooting. They read the game and write only a command. */
#ifndef BOT_H
#define BOT_H

#include "game_state.h"
#include "navigation.h"
#include "random.h"
#include "skills.h"

struct bot {
    int player;
    const struct skill *skill;
    struct random_stream random;
    struct command command;

    rkt_id wizard; /* when this changes it has respawned, and forgets the rest */
    rkt_vec position;

    rkt_id enemy;     /* in sight, or zero */
    uint32_t fire_at; /* no sooner: it is reacting, or hesitating */
    float aim_error;

    struct path path;
    uint32_t replan_at;
    bool fetching;      /* on the way to a pickup */
    rkt_id passed_over; /* one that it has no use for */
    bool threatened;    /* it has noticed a shot coming */
    uint32_t rearm_at;
    float circling; /* 1 or -1: which way it goes round its enemy */
};

/* Picks an enemy, and every so often a goal and a path. Returns the way that it wants to walk. */
rkt_vec bot_plan(struct bot *bot, const struct game *game, struct navigation *navigation);

/* Sets the move and the dash: as near to `wish` as walls, hazards and shots allow. */
void bot_steer(struct bot *bot, const struct game *game, rkt_vec wish);

/* Swaps to the weapon that best suits the moment. */
void bot_choose_weapon(struct bot *bot, const struct game *game);

/* Sets the aim and the trigger. */
void bot_aim(struct bot *bot, const struct game *game);

#endif
