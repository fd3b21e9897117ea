/* What the lists and the menus make of the game's items. The rules give tags no meaning, so these
 * are only the conventions that the built-ins keep, and that a mod may. */
#ifndef CATALOGUE_H
#define CATALOGUE_H

#include "hosting.h"
#include "text.h"

enum rarity {
    RARITY_COMMON,
    RARITY_RARE,
    RARITY_CURSED,
    RARITY_COUNT
};

/* As in a rune's tags. */
extern const char *const RARITY_NAMES[RARITY_COUNT];

enum rarity catalogue_rarity(const struct item *rune);

/* What a weapon is fused from, such as "orb + seek"; or "". */
struct line catalogue_recipe(const struct item *weapon);

/* Any word may be a tag, so this fails only for one that is nearly what other mods' items of that
 * type have, such as "figth". */
bool catalogue_check_tags(const struct game *game, enum item_type type, const struct item *item,
                          struct problem *problem);

/* Whether it is a monster in its own right, and not only a part of one. */
bool catalogue_is_monster(const struct item *kind);

/* Whether an arena is the usual one of a practice mode, and so no place for a match. */
bool catalogue_is_for_practice(const struct game *game, const char *arena);

/* Whether a mode goes from room to room, so that there is no arena to choose. */
bool catalogue_has_rooms(const struct game *game, const rkt_mode_def *mode);

/* Whether it does that with everybody in one party. */
bool catalogue_is_run(const struct game *game, const rkt_mode_def *mode);

#endif
