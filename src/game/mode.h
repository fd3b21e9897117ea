/* A mode is a few traits, which the rest of the rules consult, and a few callbacks, which the match
 * makes. Each has a file of its own: mode_deathmatch.c is the simplest. */
#ifndef MODE_H
#define MODE_H

#include "game.h"

struct mode {
    struct mode_info info;

    bool skips_countdown;
    bool respawns;          /* a wizard comes back soon after a death */
    bool has_teams;         /* and so may have friendly fire */
    bool offers_runes;      /* runes are chosen and last the match, and none lies about */
    bool is_armoury;        /* every weapon and rune is to hand, and no death takes them away */
    bool needs_dummies;     /* in an arena that has none, they stand on the spawn points */
    uint32_t restock_ticks; /* if set, how soon every prop and pickup comes back */

    /* A new match has been laid out, and its countdown has begun. May be NULL. */
    void (*begin)(struct game *game);

    /* First actor in every tick of play, and of an interval in a mode that has them. */
    void (*play)(struct game *game);
    void (*rest)(struct game *game);

    /* A wizard has died in play, and the kill and the death have been counted. `killer` is
     * NO_PLAYER if it was no other player's doing. May be NULL. */
    void (*wizard_died)(struct game *game, const rkt_death *death, int victim, int killer);
};

extern const struct mode DEATHMATCH_MODE, TEAMS_MODE, ROUNDS_MODE, SURVIVAL_MODE, RANGE_MODE;

const struct mode *mode_rules(enum game_mode mode);

/* Other modes build on these two parts of a deathmatch. */
void deathmatch_play(struct game *game);
void deathmatch_score(struct game *game, const rkt_death *death, int victim, int killer);

#endif
