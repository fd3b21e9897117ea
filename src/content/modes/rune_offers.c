/* Three runes to choose from. The game draws the cards and takes the input, here and over the
 * network, and calls back with the name of the one that was chosen. */
#include <ctype.h>

#include "parts.h"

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

static rkt_card card_for(rkt_world *world, const char *rune, int level) {
    static const char *const NOTES[RKT_MAX_LEVEL] = {"New", "Level 2", "Level 3"};
    const rkt_kind_def def = rkt_definition(world, rune);
    return (rkt_card){.name = rune,
                      .title = def.name,
                      .description = def.description,
                      .icon = def.icon,
                      .note = NOTES[level],
                      .colour = level > 0 ? GREEN : 0,
                      .worth = (float)-level};
}

/* Shuffles the runes that they could still use, but keeps only the first three places. */
static void deal(rkt_world *world, rkt_player player) {
    rkt_offer_def offer = {.player = player, .title = "Choose a rune", .seconds = LONGEST_SECONDS};
    int seen = 0;
    for (int i = 0; rkt_list(world, RKT_RUNES, i); i++) {
        const char *rune = rkt_list(world, RKT_RUNES, i);
        const int level = rkt_carried(world, player, rune);
        if (level == RKT_MAX_LEVEL) {
            continue;
        }
        const int place = random_below(world, seen + 1);
        if (seen < CARDS) {
            offer.cards[seen] = offer.cards[place];
        }
        if (place < CARDS) {
            offer.cards[place] = card_for(world, rune, level);
        }
        seen++;
    }
    struct words titles[CARDS];
    for (int i = 0; i < CARDS && offer.cards[i].title; i++) {
        const char *name = offer.cards[i].title;
        titles[i] = words("%c%s", toupper((unsigned char)name[0]), name + 1);
        offer.cards[i].title = titles[i].text;
    }
    if (seen > 0) {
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
