#include "match_record.h"

static bool ranks_above(const struct player_record *a, const struct player_record *b) {
    return a->score != b->score ? a->score > b->score : a->deaths < b->deaths;
}

void match_standings(const struct match_record *match, int order[MAX_PLAYERS]) {
    for (int player = 0; player < match->player_count; player++) {
        int place = player;
        while (place > 0 &&
               ranks_above(&match->players[player], &match->players[order[place - 1]])) {
            order[place] = order[place - 1];
            place--;
        }
        order[place] = player;
    }
}
