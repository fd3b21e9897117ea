/* Dealing runes at random, for any mode that offers them. It goes by tags, so a mod's runes are
 * dealt like the rest. */
#ifndef DEALING_H
#define DEALING_H

#include "content.h"

enum rarity {
    RARITY_COMMON,
    RARITY_RARE,
    RARITY_CURSED,
    RARITY_COUNT
};

enum rarity rarity_of(rkt_world *world, const char *rune);

/* Its card, framed in the colour of its rarity, with what it is worth to a bot. */
rkt_card rune_card(rkt_world *world, rkt_player player, const char *rune);

/* How likely it is to be dealt, beside others of its rarity. One that they have is likelier, so
 * that a build grows tall as well as wide. Zero if it is special, or they can take no more of it.
 */
float rune_weight(rkt_world *world, rkt_player player, const char *rune);

struct deal {
    rkt_player player;
    float odds[RARITY_COUNT];                           /* multiply the weights; zero is never */
    bool (*allows)(rkt_world *world, const char *rune); /* default: all of them */
};

/* Fills `runes` with up to `most` different names, and returns how many. */
int runes_deal(rkt_world *world, const struct deal *deal, const char **runes, int most);

#endif
