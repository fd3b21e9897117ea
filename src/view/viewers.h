/* The players who are at this screen. A spectator's view has none. */
#ifndef VIEWERS_H
#define VIEWERS_H

#include "match_record.h"

struct viewers {
    int players[MAX_SEATS];
    int count;
};

static inline bool viewers_include(const struct viewers *viewers, int player) {
    for (int i = 0; i < viewers->count; i++) {
        if (viewers->players[i] == player) {
            return true;
        }
    }
    return false;
}

/* The one whom "you" can mean: NO_PLAYER unless there is exactly one. */
static inline int viewers_sole(const struct viewers *viewers) {
    return viewers->count == 1 ? viewers->players[0] : NO_PLAYER;
}

/* Whether that player is on their side. Against monsters a spectator is with the wizards. */
static inline bool viewers_are_with(const struct viewers *viewers, const struct match_record *match,
                                    int player) {
    for (int i = 0; i < viewers->count; i++) {
        if (match_are_allies(match, viewers->players[i], player)) {
            return true;
        }
    }
    return player != NO_PLAYER && match->mode.sides == RKT_COOPERATIVE;
}

static inline bool viewers_have_won(const struct viewers *viewers,
                                    const struct match_record *match) {
    for (int i = 0; i < viewers->count; i++) {
        const int player = viewers->players[i];
        if (match_are_allies(match, player, match->winner) ||
            (match->winning_team != NO_TEAM &&
             match->players[player].team == match->winning_team)) {
            return true;
        }
    }
    return false;
}

#endif
