/* Computer players. A bot looks at the game and gives a command, exactly as a person does. */
#ifndef BOTS_H
#define BOTS_H

#include "game.h"
#include "skills.h"

struct bots;
struct bot;

/* The game must outlive the bots. NULL if memory runs out. */
struct bots *bots_create(struct game *game, uint64_t seed);
void bots_destroy(struct bots *bots);

/* Adds a player to the game, with a bot to play it. NO_PLAYER if there is no room. */
int bots_add(struct bots *bots, const struct skill *skill);

/* Takes any player, bot or not, out of the game. */
void bots_remove_player(struct bots *bots, int player);

/* What it has in mind, as bot.h describes. NULL if that player is not a bot. */
const struct bot *bots_mind_of(const struct bots *bots, int player);

/* Gives the game every command for the coming tick. */
void bots_think(struct bots *bots);

/* Call it after game_refit. If it gives false, the bots can only be destroyed. */
bool bots_refit(struct bots *bots);

#endif
