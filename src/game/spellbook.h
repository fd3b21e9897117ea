/* Counts what a player's build has done in this match: how often each rune's callback has fired,
 * and how much damage was that rune's doing.
 *
 * No rune has to say so itself. Every callback has an owner, so the engine knows which rune made a
 * shot, raised a hit's damage, or kept a shot flying that would have been spent. */
#ifndef SPELLBOOK_H
#define SPELLBOOK_H

#include "actors.h"

struct spellbook {
    double volleys, hits, shot_deaths, damage;
    int page_count;
    struct rune_tally {
        kind_number rune;
        double fired, damage;
    } pages[MAX_RUNES];
};

/* The part of an event that a rune can get credit for changing. */
struct stakes {
    float damage;
    rkt_id spent_shot; /* that is about to die of it, or zero */
};

/* What runes have added to a blow that has yet to land. A shield may still cut it down or stop it,
 * and then they get only that share. */
struct claims {
    int count;
    struct claim {
        kind_number rune;
        float damage;
    } all[2 * MAX_RUNES]; /* each may raise the hit, and then its damage */
    float offered;        /* the blow, as the runes left it */
};

enum moment spellbook_moment(const rkt_kind *rune);

struct stakes spellbook_stakes(const struct game *game, enum hook hook, const void *event);
void spellbook_count_call(struct game *game, int player, const rkt_kind *rune, enum hook hook,
                          struct stakes before, struct stakes after);
void spellbook_count_damage(struct game *game, const struct origin *origin, float amount,
                            const struct claims *claims);

/* Copies the counts to the match record: one player's, everybody's, or everybody's once a second,
 * since each change there has to be sent to guests. */
void spellbook_show(struct game *game, int player);
void spellbook_publish(struct game *game);
void spellbook_publish_if_due(struct game *game);

#endif
