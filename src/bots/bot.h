/* The mind of one bot, which its parts share: senses.c takes in what is around, plans.c decides
 * where to go, footwork.c gets it there alive, and aim.c does the shooting. They read the game and
 * write only a command. None knows any kind by name: they go by its definition and its hint. */
#ifndef BOT_H
#define BOT_H

#include "bots.h"
#include "credit.h"
#include "game_state.h"
#include "navigation.h"
#include "random.h"

enum {
    TICKS_PER_THOUGHT = 4, /* a bot aims on every tick, but looks, plans and steers less often */
    MAX_NOTICED = 10,
    MAX_PASSED_OVER = 4,
    MAX_LESSONS = 8
};

/* Something dangerous, as it looks from where the bot stands. */
struct danger {
    rkt_vec offset, velocity;
    float radius;
    float distance; /* to its edge */
};

/* The nearest few of one sort, in no order. Nobody can keep track of more. */
struct dangers {
    struct danger all[MAX_NOTICED];
    int count;
};

struct surroundings {
    struct dangers shots; /* that are coming this way */
    struct dangers monsters;
    struct dangers explosives; /* props that are marked RKT_DANGER */
    struct dangers patches;    /* ground to keep off: a mine, a fire, the mark of a coming blow */
};

/* Actors of this kind have been seen to explode when the bot kills them. */
struct lesson {
    kind_number kind;
    float radius;
};

/* Where its path leads. */
enum plan {
    PLAN_ENEMY, /* and it leaves the path once it can fight */
    PLAN_PICKUP,
    PLAN_RESCUE,
    PLAN_COVER,
    PLAN_GOAL, /* the one that a mod has given its player */
    PLAN_SAFETY,
    PLAN_ANYWHERE
};

struct bot {
    int player;
    const struct skill *skill;
    struct random_stream random;
    struct command command;
    uint32_t choose_at; /* when it will have made up its mind about a card; zero with no offer */

    rkt_id wizard; /* when this changes it has respawned, and forgets the rest */
    rkt_vec position;
    struct surroundings around;

    rkt_id enemy;     /* in sight, or zero */
    rkt_id obstacle;  /* a prop that bars the only way, and will do for an enemy; or zero */
    uint32_t fire_at; /* no sooner: it is reacting, or hesitating */
    uint32_t rearm_at;
    kind_number charging; /* the weapon whose trigger it is holding, or zero */
    uint32_t charged_at;
    float aim_error;
    struct lesson lessons[MAX_LESSONS];

    enum plan plan;
    rkt_id errand; /* what it is fetching, rescuing or hiding behind */
    struct path path;
    uint32_t replan_at;
    float circling;  /* 1 or -1: which way it goes round its enemy */
    bool rooted;     /* for this plan it forgets to move while it shoots */
    uint32_t hid_at; /* when it last made for cover; zero for never */
    struct {
        rkt_id id;
        uint32_t until;
    } passed_over[MAX_PASSED_OVER]; /* pickups that it couldn't reach, or had no use for */

    rkt_vec spot; /* where it has been since it last fired or got anywhere */
    uint32_t on_spot_since;
};

/* senses.c: fills in `around` and `enemy`. */
void bot_look(struct bot *bot, const struct game *game);

/* In sight or not, or zero. That is no cheat: a person has markers at the edge of the screen. */
rkt_id bot_nearest_foe(const struct bot *bot, const struct game *game);

/* plans.c: every so often picks a plan and a path. Returns the way that it wants to walk. */
rkt_vec bot_plan(struct bot *bot, const struct game *game, struct navigation *navigation);

/* footwork.c: sets the move and the dash, as near to `wish` as walls and dangers allow. */
void bot_steer(struct bot *bot, const struct game *game, rkt_vec wish);

/* aim.c: swaps to the weapon that best suits the moment, and sets the aim and the trigger. */
void bot_choose_weapon(struct bot *bot, const struct game *game);
void bot_aim(struct bot *bot, const struct game *game);

/* aim.c: takes note of one of its own blasts, in case it was a victim that exploded. */
void bot_learn_from(struct bot *bot, const struct actor *blast);

/* Whether it is on the bot's side, as all that is the bot's own is. */
static inline bool bot_is_friend(const struct bot *bot, const struct game *game,
                                 const struct actor *actor) {
    const struct actor *own = actor_of(game->scene.world, bot->wizard);
    return sides_relation(game, &own->origin, &actor->origin) != RELATION_NONE;
}

/* Whether a mod has given its player a goal, and this point is too far from that. */
static inline bool bot_is_off_goal(const struct bot *bot, const struct game *game, rkt_vec point) {
    const struct player *player = &game->players[bot->player];
    return player->goal.radius > 0 &&
           rkt_distance(point, player->goal.position) > player->goal.radius;
}

static inline bool bot_is_hurt(const struct bot *bot, const struct game *game) {
    const struct look *own = look_of(game->scene.world, bot->wizard);
    return own->health < own->max_health / 2;
}

#endif
