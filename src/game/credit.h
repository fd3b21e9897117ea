/* Whose doing something is: who is on whose side, and how credit, power and runes pass from one
 * actor to whatever it makes or does.
 *
 * Teammates are one side, so are all the wizards in a cooperative mode, and so are the monsters.
 * What nobody owns, such as a barrel, is on no side at all. */
#ifndef CREDIT_H
#define CREDIT_H

#include "actors.h"

enum relation {
    RELATION_NONE, /* an enemy, or on no side */
    RELATION_SELF, /* the same player's */
    RELATION_ALLY
};

enum relation sides_relation(const struct game *game, const struct origin *a,
                             const struct origin *b);

/* Whether the target is an ally who is safe from it, as all are without friendly fire. */
bool sides_spare(const struct game *game, const struct origin *origin, const struct actor *target);

/* Whether a shot or a strike goes by the target: its own player's do, and those that spare it. */
bool sides_let_pass(const struct game *game, const struct actor *shot, const struct actor *target);

/* What is behind an action whose source is this actor. For a living wizard that is the weapon in
 * its hand, and for something that has been killed it is the killer. The rune whose callback is
 * running is left out, so that a rune never feeds itself. */
struct origin origin_of(const struct game *game, const struct actor *source);

/* The same, except that what a wizard has summoned leaves its children to that wizard, whoever
 * killed it. */
struct origin origin_for_child(const struct game *game, const struct actor *parent);

void origin_drop_running_rune(const struct game *game, struct origin *origin);

/* If that kind is a rune or a sort of wizard, what comes of the origin is now its doing. */
void origin_credit_to(const struct game *game, struct origin *origin, kind_number maker);

/* What is behind an action with no source: whoever applied the status that is running, or nobody.
 */
struct origin origin_of_nobody(const struct game *game);

/* Who gets the credit for the death of this actor: the player of whatever was named as its killer.
 * Nobody if it is alive, was removed, or died by its own player's doing. */
struct credit origin_killer(const struct game *game, const struct actor *victim);

/* One generation on, for an entity on that layer. False if that breaks a budget. */
bool origin_beget(struct game *game, struct origin *origin, rkt_layer layer);

/* A position in a definition, which if it is left out is that of `id`. */
rkt_vec origin_position(const rkt_world *world, rkt_vec position, rkt_id id);

#endif
