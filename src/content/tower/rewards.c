/* The cards that a room's prize deals. Each offer comes with a callback, which is told the name of
 * the card that was taken, and which may make another offer in its turn. A card that gives no item
 * has a space in its name, so that it can't be mistaken for one. */
#include "runes/dealing.h"
#include "tower.h"

enum {
    CARDS = 3,
    CURSED_CARDS = 2,
    BLOOD_PICKS = 2,
    MASTERY_PICKS = 2,
    LEAST_EXTRA_HEALTH = -60 /* so blood can't be sold down to nothing */
};

/* ---- Fusions, which are weapons with a tag such as "fuses:rocket+ignite" ---- */

static const char *fusion_of(rkt_world *world, const char *weapon, const char *rune) {
    const struct words tag = words("fuses:%s+%s", weapon ? weapon : "", rune);
    for (int i = 0; rkt_list(world, RKT_WEAPONS, i); i++) {
        if (rkt_has_tag(world, rkt_list(world, RKT_WEAPONS, i), tag.text)) {
            return rkt_list(world, RKT_WEAPONS, i);
        }
    }
    return NULL;
}

/* The rune that a weapon fuses with, or NULL. */
static const char *partner_of(rkt_world *world, const char *weapon) {
    for (int i = 0; rkt_list(world, RKT_RUNES, i); i++) {
        const char *rune = rkt_list(world, RKT_RUNES, i);
        if (!deeds_lock_on(run_of(world)->deeds, rune) && fusion_of(world, weapon, rune)) {
            return rune;
        }
    }
    return NULL;
}

/* ---- Drawing ---- */

static bool is_among(const char *const *names, const char *name) {
    while (*names && *names != name) {
        names++;
    }
    return *names != NULL;
}

/* rune_weight favours those that they carry, or no build would ever reach level 3. */
static float weight_of(rkt_world *world, rkt_player player, const char *rune, enum pool pool) {
    const bool is_carried = rkt_carried(world, player, rune) > 0;
    const enum rarity rarity = rarity_of(world, rune);
    const bool fits[] = {[POOL_ANY] = rarity != RARITY_CURSED,
                         [POOL_NEW] = rarity != RARITY_CURSED && !is_carried,
                         [POOL_CARRIED] = rarity != RARITY_CURSED && is_carried,
                         [POOL_RARE] = rarity == RARITY_RARE,
                         [POOL_CURSED] = rarity == RARITY_CURSED};
    if (!fits[pool] || deeds_lock_on(run_of(world)->deeds, rune)) {
        return 0;
    }
    return rune_weight(world, player, rune) *
           (rarity == RARITY_RARE && !is_carried ? TUNING.rare_weight : 1) *
           (fusion_of(world, party_weapon(world, player), rune) ? TUNING.fusion_weight : 1);
}

const char *rewards_draw_rune(rkt_world *world, rkt_player player, enum pool pool,
                              struct dice *dice, const char *const *others) {
    struct raffle raffle = {.dice = dice};
    const char *drawn = NULL;
    for (int i = 0; rkt_list(world, RKT_RUNES, i); i++) {
        const char *rune = rkt_list(world, RKT_RUNES, i);
        if (!is_among(others, rune) &&
            raffle_enter(&raffle, weight_of(world, player, rune, pool))) {
            drawn = rune;
        }
    }
    return drawn || pool == POOL_ANY || pool == POOL_CURSED
               ? drawn
               : rewards_draw_rune(world, player, POOL_ANY, dice, others);
}

static bool can_raise_a_rune(rkt_world *world, rkt_player player) {
    for (int i = 0; rkt_list(world, RKT_RUNES, i); i++) {
        if (weight_of(world, player, rkt_list(world, RKT_RUNES, i), POOL_CARRIED) > 0) {
            return true;
        }
    }
    return false;
}

static struct dice dice_of(rkt_world *world, rkt_player player) {
    const struct climber *climber = climber_of(world, player);
    return dice_for(run_of(world), run_of(world)->stop, FOR_CARDS,
                    climber->seat << 8 | climber->picks);
}

static void offer(rkt_world *world, rkt_offer_def *def, rkt_choice_fn *accept) {
    def->seconds = party_patience(world);
    rkt_offer(world, def, accept, NULL);
}

/* ---- Runes ---- */

rkt_card rewards_rune_card(rkt_world *world, rkt_player player, const char *rune,
                           struct words *hint) {
    rkt_card card = rune_card(world, player, rune);
    const int level = rkt_carried(world, player, rune);
    const char *weapon = party_weapon(world, player);
    const char *fusion = fusion_of(world, weapon, rune);
    card.worth += 1; /* even a cursed one is worth more than no card */
    if (fusion) {
        *hint = words(level + 1 == RKT_MAX_LEVEL ? "Fuses your %.16s into %.16s!"
                                                 : "Level 3 fuses your %.16s into %.16s",
                      title_of(weapon).text, title_of(fusion).text);
        card.change = hint->text;
        card.frame = VIOLET;
        card.worth += 2;
    }
    if (!rkt_is_bot(world, player)) {
        deeds_meet(world, rune);
    }
    return card;
}

static void offer_runes(rkt_world *world, rkt_player player, enum pool pool, int picks);

static void take_rune(const rkt_choice *choice, void *user) {
    (void)user;
    const struct climber *climber = climber_of(choice->world, choice->player);
    party_give(choice->world, choice->player, choice->card);
    if (climber->picks > 1) {
        offer_runes(choice->world, choice->player, climber->pool, climber->picks - 1);
    }
}

/* A plain offer has a rune that they carry, one that they don't, and one that may be either. When
 * there is none left to offer, they get coins. */
static void offer_runes(rkt_world *world, rkt_player player, enum pool pool, int picks) {
    static const enum pool PLAIN[CARDS] = {POOL_CARRIED, POOL_NEW, POOL_ANY};
    climber_of(world, player)->pool = pool;
    climber_of(world, player)->picks = picks;
    struct dice dice = dice_of(world, player);
    const bool raises = pool == POOL_CARRIED && can_raise_a_rune(world, player);
    const char *title = raises ? "Raise a rune" : "Choose a rune";
    const struct words counted = words("%s: %d to go", title, picks);
    rkt_offer_def def = {.player = player, .title = picks > 1 ? counted.text : title};
    const char *runes[CARDS + 1] = {0};
    struct words hints[CARDS];
    for (int i = 0; i < CARDS - (run_of(world)->climb >= CLIMB_DOOM); i++) {
        runes[i] =
            rewards_draw_rune(world, player, pool == POOL_ANY ? PLAIN[i] : pool, &dice, runes);
        if (!runes[i] || (raises && !rkt_carried(world, player, runes[i]))) {
            break;
        }
        def.cards[i] = rewards_rune_card(world, player, runes[i], &hints[i]);
        def.cards[i].worth += dice_roll(&dice); /* so that bots don't all make one build */
    }
    if (runes[0]) {
        offer(world, &def, take_rune);
    } else {
        coins_drop(world, rkt_position(world, rkt_wizard_of(world, player)), TUNING.spare_coins);
    }
}

/* ---- Weapons ---- */

/* To make up for the one given up, a new weapon brings a level of the rune that it fuses with, or
 * else a choice of runes. */
static void take_weapon(const rkt_choice *choice, void *user) {
    (void)user;
    rkt_world *world = choice->world;
    if (is_listed(world, RKT_WEAPONS, choice->card)) {
        party_give(world, choice->player, choice->card);
        const char *partner = partner_of(world, choice->card);
        if (partner) {
            party_give(world, choice->player, partner);
        } else {
            offer_runes(world, choice->player, POOL_ANY, 1);
        }
    } else {
        coins_drop(world, rkt_position(world, rkt_wizard_of(world, choice->player)),
                   TUNING.spare_coins);
    }
}

static const char *draw_weapon(rkt_world *world, rkt_player player, struct dice *dice,
                               const char *const *others) {
    struct raffle raffle = {.dice = dice};
    const char *drawn = NULL;
    for (int i = 0; rkt_list(world, RKT_WEAPONS, i); i++) {
        const char *weapon = rkt_list(world, RKT_WEAPONS, i);
        const bool fits = !rkt_carried(world, player, weapon) && !is_among(others, weapon) &&
                          !rkt_has_tag(world, weapon, "special");
        if (raffle_enter(&raffle, fits)) {
            drawn = weapon;
        }
    }
    return drawn;
}

/* To a bot, a weapon is worth as much as it is near to fusing. */
static float weapon_worth(rkt_world *world, rkt_player player, const char *weapon) {
    const char *partner = partner_of(world, weapon);
    if (rkt_has_tag(world, weapon, "special")) {
        return RKT_MAX_LEVEL + 2;
    }
    if (rkt_definition(world, weapon).hint != RKT_ATTACK) {
        return -1;
    }
    return partner ? 1 + (float)rkt_carried(world, player, partner) : 0;
}

static rkt_card weapon_card(rkt_world *world, rkt_player player, const char *weapon,
                            struct words *hint) {
    rkt_card card = rkt_card_for(world, player, weapon);
    const char *partner = partner_of(world, weapon);
    card.worth = weapon_worth(world, player, weapon);
    card.change = rkt_list(world, RKT_RUNES, 0) ? "Plus a rune of your choice" : NULL;
    if (partner) {
        const bool fuses_now = rkt_carried(world, player, partner) >= RKT_MAX_LEVEL - 1;
        *hint = fuses_now ? words("Fuses with your %.16s into %.16s!", title_of(partner).text,
                                  title_of(fusion_of(world, weapon, partner)).text)
                          : words("Plus %.16s, which fuses it at level 3", title_of(partner).text);
        card.change = hint->text;
        card.frame = fuses_now ? VIOLET : 0;
    }
    if (!rkt_is_bot(world, player)) {
        deeds_meet(world, weapon);
    }
    return card;
}

static void offer_weapons(rkt_world *world, rkt_player player) {
    struct dice dice = dice_of(world, player);
    const char *own = party_weapon(world, player);
    const struct words title = words("Trade your %.40s?", title_of(own ? own : "").text);
    const struct words coins = words("Take %d coins instead.", TUNING.spare_coins);
    rkt_offer_def def = {.player = player, .title = own ? title.text : "Choose a weapon"};
    const char *weapons[CARDS + 1] = {0};
    struct words hints[CARDS];
    int count = 0;
    while (count < CARDS && (weapons[count] = draw_weapon(world, player, &dice, weapons))) {
        def.cards[count] = weapon_card(world, player, weapons[count], &hints[count]);
        count++;
    }
    def.cards[count] = (rkt_card){.name = "keep it",
                                  .title = own ? "Keep yours" : "None of them",
                                  .description = coins.text,
                                  .icon = "tower-art-coins",
                                  .worth = own ? weapon_worth(world, player, own) + 0.5F : -2};
    offer(world, &def, take_weapon);
}

/* ---- Rests ---- */

static void take_rest(const rkt_choice *choice, void *user) {
    (void)user;
    rkt_world *world = choice->world;
    if (strcmp(choice->card, "to sleep") == 0) {
        rkt_heal(world, rkt_wizard_of(world, choice->player), TUNING.rest_healing);
    } else if (strcmp(choice->card, "to study") == 0) {
        offer_runes(world, choice->player, POOL_CARRIED, 1);
    } else {
        climber_of(world, choice->player)->extra_health += TUNING.rest_extra_health;
    }
}

static void offer_rest(rkt_world *world, rkt_player player) {
    const rkt_id wizard = rkt_wizard_of(world, player);
    const float health = rkt_health(world, wizard);
    const float most = rkt_max_health(world, wizard);
    const struct words sleep = words("Heal %d health.", (int)TUNING.rest_healing);
    const struct words now = words("You have %d of %d", (int)health, (int)most);
    const struct words train =
        words("Gain %d maximum health, for the whole climb.", TUNING.rest_extra_health);
    rkt_offer_def def = {
        .player = player,
        .title = "A quiet fire",
        .cards = {{.name = "to sleep",
                   .title = "Sleep",
                   .description = sleep.text,
                   .numbers = now.text,
                   .icon = "tower-art-rest",
                   .worth = most - health},
                  {.name = "to study",
                   .title = "Study",
                   .description = "Raise one of your runes by a level.",
                   .icon = "tower-art-mastery",
                   .is_locked = !can_raise_a_rune(world, player),
                   .worth = 25},
                  {.name = "to train",
                   .title = "Train",
                   .description = train.text,
                   .icon = "tower-art-heart",
                   .worth = 20}},
    };
    offer(world, &def, take_rest);
}

/* ---- Bargains ---- */

static void strike_bargain(const rkt_choice *choice, void *user) {
    (void)user;
    rkt_world *world = choice->world;
    if (strcmp(choice->card, "no bargain") == 0) {
        return;
    }
    if (strcmp(choice->card, "in blood") == 0) {
        climber_of(world, choice->player)->extra_health -= TUNING.blood_price;
        offer_runes(world, choice->player, POOL_RARE, BLOOD_PICKS);
    } else {
        party_give(world, choice->player, choice->card);
        offer_runes(world, choice->player, POOL_ANY, 1);
    }
    if (!rkt_is_bot(world, choice->player)) {
        deeds_do(world, DEED_BARGAIN);
    }
}

static void offer_bargain(rkt_world *world, rkt_player player) {
    const int extra_health = climber_of(world, player)->extra_health;
    const struct words blood =
        words("Lose %d maximum health for good, and choose two rare runes.", TUNING.blood_price);
    struct dice dice = dice_of(world, player);
    rkt_offer_def def = {.player = player, .title = "The idol names its price"};
    const char *runes[CURSED_CARDS + 1] = {0};
    struct words hints[CURSED_CARDS];
    int count = 0;
    while (count < CURSED_CARDS &&
           (runes[count] = rewards_draw_rune(world, player, POOL_CURSED, &dice, runes))) {
        def.cards[count] = rewards_rune_card(world, player, runes[count], &hints[count]);
        def.cards[count++].change = "Plus a rune of your choice";
    }
    def.cards[count++] = (rkt_card){.name = "in blood",
                                    .title = "Pay in blood",
                                    .description = blood.text,
                                    .icon = "tower-art-heart",
                                    .frame = RED,
                                    .is_locked = extra_health <= LEAST_EXTRA_HEALTH,
                                    .worth = extra_health >= 0 ? 1.5F : -1};
    def.cards[count] = (rkt_card){.name = "no bargain",
                                  .title = "Walk away",
                                  .description = "Gain nothing, and lose nothing.",
                                  .icon = "mode-tower"};
    offer(world, &def, strike_bargain);
}

void rewards_offer(rkt_world *world, rkt_player player, enum reward reward) {
    climber_of(world, player)->picks = 0;
    if (reward == REWARD_WEAPON) {
        offer_weapons(world, player);
    } else if (reward == REWARD_REST) {
        offer_rest(world, player);
    } else if (reward == REWARD_BARGAIN) {
        offer_bargain(world, player);
    } else if (reward == REWARD_MASTERY) {
        offer_runes(world, player, POOL_CARRIED, MASTERY_PICKS);
    } else {
        offer_runes(world, player, reward == REWARD_RARE ? POOL_RARE : POOL_ANY, 1);
    }
}
