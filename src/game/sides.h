/* Who is on whose side, and who may hurt whom. Teammates are one side, so are all the wizards in
 * survival, and so are the monsters. What nobody owns, such as a barrel, is on no side at all. */
#ifndef SIDES_H
#define SIDES_H

#include "things.h"

enum relation {
    RELATION_NONE, /* an enemy, or on no side */
    RELATION_SELF, /* the same player's */
    RELATION_ALLY
};

enum relation sides_relation(const struct game *game, const struct origin *a,
                             const struct origin *b);

/* Whether the target is an ally who is safe from it, as all are without friendly fire. */
bool sides_spare(const struct game *game, const struct origin *origin, const struct thing *target);

/* Whether a shot or a strike goes by the target: its own player's do, and those that spare it. */
bool sides_let_pass(const struct game *game, const struct thing *shot, const struct thing *target);

#endif
