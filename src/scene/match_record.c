#include "match_record.h"

const char *const MOMENT_NAMES[MOMENT_COUNT] = {
    [MOMENT_NONE] = "",          [MOMENT_FIRE] = "On fire",   [MOMENT_SPAWN] = "On spawn",
    [MOMENT_FLIGHT] = "On tick", [MOMENT_TOUCH] = "On touch", [MOMENT_WALL] = "On wall",
    [MOMENT_HIT] = "On hit",     [MOMENT_DIE] = "On die",     [MOMENT_PRESS] = "On press",
    [MOMENT_DASH] = "On dash",   [MOMENT_CAST] = "On cast",   [MOMENT_HURT] = "On hurt",
    [MOMENT_KILL] = "On kill",   [MOMENT_GIFT] = "On gift",   [MOMENT_ALWAYS] = "Always"};

/* Where kills score nothing many are level, and somebody who hid is not the best of them. */
static bool ranks_above(const struct player_record *a, const struct player_record *b) {
    if (a->score != b->score) {
        return a->score > b->score;
    }
    return a->kills - a->deaths > b->kills - b->deaths;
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

const char *match_winners_name(const struct match_record *match) {
    if (match->winner != NO_PLAYER) {
        return match->players[match->winner].name;
    }
    return match->departed_winner[0] ? match->departed_winner : NULL;
}

int match_find_colour(const struct match_record *match, int colour) {
    for (int i = 0; i < match->player_count; i++) {
        if (match->players[i].colour == colour) {
            return i;
        }
    }
    return NO_PLAYER;
}

int match_find_ticket(const struct match_record *match, uint32_t ticket) {
    for (int i = 0; i < match->player_count; i++) {
        if (match->players[i].ticket == ticket) {
            return i;
        }
    }
    return NO_PLAYER;
}
