/* Three runes to choose from. The game draws the cards and takes the input, here and over the
 * network, and calls back with the name of the one that was chosen. */
#include "parts.h"
#include "runes/dealing.h"

enum {
    CARDS = 3
};

static const float LONGEST_SECONDS = 12;
static const float SHORTEST_SECONDS = 2;
static const float LINGER_SECONDS = 0.5F; /* so that the last to choose sees what they got */

/* The rune's mod may have gone since the offer was made. */
static void accept(const rkt_choice *choice, void *user) {
    (void)user;
    if (is_listed(choice->world, RKT_RUNES, choice->card)) {
        rkt_give(choice->world, choice->player, choice->card);
    }
}

static void deal(rkt_world *world, rkt_player player) {
    const struct deal deal = {
        .player = player,
        .odds = {[RARITY_COMMON] = 1, [RARITY_RARE] = 0.6F, [RARITY_CURSED] = 0.35F}};
    rkt_offer_def offer = {.player = player, .title = "Choose a rune", .seconds = LONGEST_SECONDS};
    const char *runes[CARDS];
    const int count = runes_deal(world, &deal, runes, CARDS);
    for (int i = 0; i < count; i++) {
        offer.cards[i] = rune_card(world, player, runes[i]);
    }
    /* Whoever dawdles gets the first card, and that shouldn't be a curse. */
    for (int i = 1; i < count && rarity_of(world, offer.cards[0].name) == RARITY_CURSED; i++) {
        const rkt_card cursed = offer.cards[0];
        offer.cards[0] = offer.cards[i];
        offer.cards[i] = cursed;
    }
    if (count > 0) {
        rkt_offer(world, &offer, accept, NULL);
    }
}

void rune_offers_begin(rkt_world *world, rkt_player left_out) {
    rkt_begin_interval(world, LONGEST_SECONDS);
    const struct roster roster = roster_of(world);
    for (int i = 0; i < roster.count; i++) {
        if (roster.players[i] != left_out) {
            deal(world, roster.players[i]);
        }
    }
}

void rune_offers_hurry(rkt_world *world) {
    const struct roster roster = roster_of(world);
    for (int i = 0; i < roster.count; i++) {
        if (rkt_is_choosing(world, roster.players[i])) {
            return;
        }
    }
    const rkt_match match = rkt_this_match(world);
    const float soon = rkt_max(LINGER_SECONDS, SHORTEST_SECONDS - match.seconds);
    if (soon < match.seconds_left) {
        rkt_begin_interval(world, soon);
    }
}
