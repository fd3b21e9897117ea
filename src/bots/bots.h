/* Computer players. A bot looks at the game and gives a command, exactly as a person does. Its
 * level sets its reaction, aim and judgement, and never the rules. */
#ifndef BOTS_H
#define BOTS_H

#include <stddef.h>

#include "game.h"

struct skill {
    const char *name;
    float reaction;    /* seconds from seeing an enemy to firing; a shot is noticed in half that */
    float aim_error;   /* radians, either way */
    float turn_rate;   /* radians a second */
    float lead;        /* how much of the movement of its target it allows for, from 0 to 1 */
    float hesitation;  /* at most this share is added to each reload */
    float stillness;   /* the share of a fight that it spends standing still */
    float alertness;   /* the share of flying shots that it notices at all */
    float dash_chance; /* of dashing from a shot that it cannot walk away from */
    float spell_delay; /* seconds from having a use for its spell to casting it */
    int attention;     /* how many shots it can keep track of, and how many monsters */
};

enum {
    SKILL_COUNT = 4,
    USUAL_SKILL = 1
};

extern const struct skill SKILLS[SKILL_COUNT];

/* NULL if there is none of that name. */
const struct skill *skill_named(const char *name);

struct bots;
struct bot;

/* The game must outlive the bots. NULL if memory runs out. */
struct bots *bots_create(struct game *game, uint64_t seed);
void bots_destroy(struct bots *bots);

/* Adds a player to the game, with a bot to play it. NO_PLAYER if there is no room. */
int bots_add(struct bots *bots, const struct skill *skill);

/* Takes any player, bot or not, out of the game. */
void bots_remove_player(struct bots *bots, int player);

/* Has a bot of that skill play a person's wizard for them, until the skill is NULL. They are still
 * a person to the rules, and it leaves their cards alone. */
void bots_look_after(struct bots *bots, int player, const struct skill *skill);

/* What it has in mind, as bot.h describes. NULL if no bot is playing for that player. */
const struct bot *bots_mind_of(const struct bots *bots, int player);

/* Gives the game every command for the coming tick. */
void bots_think(struct bots *bots);

/* Call it after game_reload_arena. If it gives false, the bots can only be destroyed. */
bool bots_reload_arena(struct bots *bots);

#endif
