#include "offers.h"

#include <stdio.h>

#include "game_state.h"
#include "match.h"

enum {
    LONGEST_TICKS = 12 * TICKS_PER_SECOND,
    SHORTEST_TICKS = 2 * TICKS_PER_SECOND,
    LINGER_TICKS = TICKS_PER_SECOND / 2 /* so that the last to choose sees what they got */
};

static void make_offer(struct game *game, struct player_record *record) {
    struct rune_slot wanted[MAX_RUNES];
    int count = 0;
    for (int i = 0; i < MAX_RUNES; i++) {
        if (record->runes[i].name && record->runes[i].level < RKT_MAX_LEVEL) {
            wanted[count++] = record->runes[i];
        }
    }
    for (record->offer_count = 0; record->offer_count < RUNE_OFFERS && count > 0;) {
        const int drawn = game_random_below(game, count);
        struct rune_offer *offer = &record->offers[record->offer_count++];
        offer->rune = wanted[drawn];
        offer->rune.level++;
        snprintf(offer->description, sizeof offer->description, "%s",
                 game->catalogue.by_name[offer->rune.name]->description);
        wanted[drawn] = wanted[--count];
    }
}

void offers_begin_interval(struct game *game, int left_out) {
    struct match_record *match = &game->scene.match;
    match_enter_phase(game, MATCH_INTERVAL, LONGEST_TICKS);
    for (int i = 0; i < match->player_count; i++) {
        if (i != left_out) {
            make_offer(game, &match->players[i]);
        }
    }
}

static void accept(struct game *game, int player, int offer) {
    struct player_record *record = &game->scene.match.players[player];
    const rkt_kind *rune = game->catalogue.by_name[record->offers[offer].rune.name];
    record->offer_count = 0;
    if (rune && rune->role == ROLE_RUNE) { /* its mod may have gone since the offer was made */
        inventory_take(game, player, rune);
    }
}

bool offers_settle(struct game *game) {
    struct match_record *match = &game->scene.match;
    bool all_have_chosen = true;
    for (int i = 0; i < match->player_count; i++) {
        const int count = match->players[i].offer_count;
        const int choice = game->commands[i].choice;
        if (choice >= 1 && choice <= count) {
            accept(game, i, choice - 1);
        } else if (count > 0 && match_time_is_up(game)) {
            accept(game, i, 0); /* they were drawn at random, so the first is as good as any */
        }
        all_have_chosen = all_have_chosen && match->players[i].offer_count == 0;
    }
    const uint32_t soon = game_now(game) + LINGER_TICKS;
    if (all_have_chosen && soon < match->phase_ends) {
        const uint32_t earliest = match->phase_began + SHORTEST_TICKS;
        match->phase_ends = soon > earliest ? soon : earliest;
    }
    return match_time_is_up(game);
}
