/* The mind of one bot, which its parts share: senses.c takes in what is around, plans.c decides
 * where to go, footwork.c and dodging.c get it there alive, aim.c does the shooting, and
 * judgement.c learns from that. They read the game and write only a command. None knows any kind by
 * name: they go by its definition and its hint. */
#ifndef BOT_H
#define BOT_H

#include "bots.h"
#include "credit.h"
#include "game_state.h"
#include "navigation.h"
#include "random.h"

enum {
    TICKS_PER_THOUGHT = 4, /* a bot aims on every tick, but looks, plans and steers less often */
    MAX_NOTICED = 24,
    MAX_PASSED_OVER = 4,
    MAX_LESSONS = 8,
    MAX_RECORDS = 4,
    BUSY_COUNT = 12,
    COURSE_LEGS = 3
};

/* Something dangerous, as it looks from where the bot stands. */
struct danger {
    rkt_id id;
    rkt_vec offset, velocity;
    rkt_vec half_size;
    float radius;
    float distance; /* to its edge */
    float speed;    /* at which a monster could come */
};

/* The nearest few of one sort, nearest first. Nobody can keep track of more. */
struct dangers {
    struct danger all[MAX_NOTICED];
    int count;
};

struct surroundings {
    struct dangers shots; /* that are coming this way, and monsters that charge like one */
    struct dangers monsters;
    struct dangers explosives; /* props that are marked RKT_DANGER */
    struct dangers patches;    /* ground to keep off: a mine, a fire, the mark of a coming blow */
    int bustle;                /* how many dangers are near, noticed or not */
};

/* Actors of this kind have been seen to explode when the bot kills them. */
struct lesson {
    kind_number kind;
    float radius;
};

/* How well a weapon has done lately. */
struct weapon_record {
    kind_number weapon;
    uint32_t fired_at;
    float seconds, damage; /* of firing, and from it */
};

/* How its last few shots at one enemy have done. */
struct effort {
    rkt_id enemy;
    float seconds;
    float expected, dealt; /* damage */
};

/* Where a bot would be at a few times in the next moment, from where it is. */
struct course {
    rkt_vec ends[COURSE_LEGS];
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
    uint32_t cast_at; /* when it will think of its spell; zero until it has a use for that */
    bool is_cornered; /* even the best step that it could find is a dangerous one */

    struct lesson lessons[MAX_LESSONS];
    struct weapon_record records[MAX_RECORDS];
    int last_record; /* that of the weapon that it fired last */
    struct effort effort;
    rkt_id spurned; /* an enemy that it is getting nowhere with, so that any other is better */
    uint32_t spurned_until;

    enum plan plan;
    rkt_id errand; /* what it is fetching, rescuing or hiding behind */
    struct path path;
    uint32_t replan_at, steer_at;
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

/* dodging.c: `room` is how far it can go that way. A risk is about 1 for each hit. */
struct course course_toward(rkt_vec direction, float speed, rkt_vec velocity, float room,
                            bool dash);
float course_risk_of_shots(const struct course *course, const struct dangers *shots);
float course_risk_of_monsters(const struct course *course, const struct dangers *monsters);
float course_risk_of_patches(const struct course *course, const struct dangers *patches);

/* aim.c: swaps to the weapon that best suits the moment, and sets the aim and both buttons. */
void bot_choose_weapon(struct bot *bot, const struct game *game);
void bot_aim(struct bot *bot, const struct game *game);

/* judgement.c: takes note of its own shots, and of the blasts and the damage that are its doing. */
void bot_note_shot(struct bot *bot, const struct game *game, const rkt_weapon *weapon);
void bot_learn_from_blast(struct bot *bot, const struct actor *blast);
void bot_learn_from_damage(struct bot *bot, const struct actor *victim, int amount);
void bot_spurn_enemy(struct bot *bot, const struct game *game);

/* How far one of that kind explodes. Zero if, as far as the bot knows, it just dies. */
float bot_death_radius(const struct bot *bot, const rkt_kind *kind);

/* Damage a second. It is infinite for a weapon that the bot has yet to give a fair trial. */
float bot_damage_rate(const struct bot *bot, const struct game *game, const rkt_weapon *weapon);

static inline bool bot_spurns(const struct bot *bot, const struct game *game, rkt_id enemy) {
    return enemy == bot->spurned && game_now(game) < bot->spurned_until;
}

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

static inline bool bot_fights_monster(const struct bot *bot, const struct game *game) {
    const struct actor *enemy = actor_of(game->scene.world, bot->enemy);
    return enemy && enemy->kind->layer == RKT_MONSTER;
}

/* From 0 with no danger near, to 1 in the thick of a fight. */
static inline float bot_distraction(const struct bot *bot) {
    return min_float(1, (float)bot->around.bustle / BUSY_COUNT);
}

static inline bool bot_is_hurt(const struct bot *bot, const struct game *game) {
    const struct look *own = look_of(game->scene.world, bot->wizard);
    return own->health < own->max_health / 2;
}

#endif
