#include "dealing.h"

enum {
    MOST_CARRIED = 32 /* see docs/api/limits.md */
};

static const float CARRIED_WEIGHT = 3;

static const struct {
    uint32_t frame;
    float worth;
} RARITIES[RARITY_COUNT] = {
    [RARITY_COMMON] = {0x918CA6, 1},
    [RARITY_RARE] = {0xFCAE3A, 2},
    [RARITY_CURSED] = {0xD93A2B, 0},
};

enum rarity rarity_of(rkt_world *world, const char *rune) {
    if (rkt_has_tag(world, rune, "cursed")) {
        return RARITY_CURSED;
    }
    return rkt_has_tag(world, rune, "rare") ? RARITY_RARE : RARITY_COMMON;
}

rkt_card rune_card(rkt_world *world, rkt_player player, const char *rune) {
    const enum rarity rarity = rarity_of(world, rune);
    const bool is_carried = rkt_carried(world, player, rune) > 0;
    rkt_card card = rkt_card_for(world, player, rune);
    card.frame = RARITIES[rarity].frame;
    card.worth = RARITIES[rarity].worth + (is_carried ? 0.5F : 0);
    if (is_carried) {
        card.colour = GREEN;
    } else if (rarity != RARITY_COMMON) { /* in words too, for those who can't tell the colours */
        card.note = rarity == RARITY_RARE ? "Rare" : "Cursed";
        card.colour = card.frame;
    }
    return card;
}

static bool has_room(rkt_world *world, rkt_player player) {
    int carried = 0;
    for (int i = 0; rkt_list(world, RKT_RUNES, i); i++) {
        carried += rkt_carried(world, player, rkt_list(world, RKT_RUNES, i)) > 0;
    }
    return carried < MOST_CARRIED;
}

static float weight_of(rkt_world *world, rkt_player player, const char *rune, bool is_room) {
    const int level = rkt_carried(world, player, rune);
    if (level == RKT_MAX_LEVEL || rkt_has_tag(world, rune, "special")) {
        return 0;
    }
    return level > 0 ? CARRIED_WEIGHT : (float)is_room;
}

float rune_weight(rkt_world *world, rkt_player player, const char *rune) {
    return weight_of(world, player, rune, has_room(world, player));
}

static bool is_among(const char *rune, const char *const *runes, int count) {
    for (int i = 0; i < count; i++) {
        if (strcmp(runes[i], rune) == 0) {
            return true;
        }
    }
    return false;
}

/* Weighted reservoir sampling: each takes the place of the choice so far, by its share of all the
 * weight that has been seen. NULL if none is left. */
static const char *draw(rkt_world *world, const struct deal *deal, const char *const *drawn,
                        int count, bool is_room) {
    const char *choice = NULL;
    float total = 0;
    for (int i = 0; rkt_list(world, RKT_RUNES, i); i++) {
        const char *rune = rkt_list(world, RKT_RUNES, i);
        const float weight =
            deal->odds[rarity_of(world, rune)] * weight_of(world, deal->player, rune, is_room);
        if (weight > 0 && !is_among(rune, drawn, count) &&
            (!deal->allows || deal->allows(world, rune))) {
            total += weight;
            choice = rkt_random(world) * total <= weight ? rune : choice;
        }
    }
    return choice;
}

int runes_deal(rkt_world *world, const struct deal *deal, const char **runes, int most) {
    const bool is_room = has_room(world, deal->player);
    for (int count = 0; count < most; count++) {
        runes[count] = draw(world, deal, runes, count, is_room);
        if (!runes[count]) {
            return count;
        }
    }
    return most;
}
