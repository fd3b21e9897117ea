/* Coins, and what they buy. A coin's on-tick callback flies it to a wizard, and a stall's on-touch
 * callback deals a card. The party has one purse, and everybody gets what is bought. */
#include "tower.h"

enum {
    PURCHASES_FOR_DEED = 3
};

static const float SCATTER_SECONDS = 0.45F;
static const float SCATTER_SPEED = 130;
static const float MAGNET_PIXELS = 64; /* in a fight; after it, they come from anywhere */
static const float COIN_PULL = 900;    /* pixels a second, each second */
static const float POCKET_PIXELS = 8;
static const float WARE_HEIGHT = 9;
static const float THIRSTY_SHARE = 0.65F; /* of its health, below which a bot wants a potion */

static const rkt_card LEAVE_IT = {.name = "leave it",
                                  .title = "Leave it",
                                  .description = "Or just walk away.",
                                  .icon = "tower-art-coins"};

struct coin {
    rkt_vec scatter;
    float speed;
};

struct stall {
    const char *rune; /* NULL for a potion */
    int price;
    rkt_id ware; /* what is seen on it, until it is sold */
};

/* ---- Coins ---- */

void coins_drop(rkt_world *world, rkt_vec position, int count) {
    for (int i = 0; i < count; i++) {
        const float angle = rkt_random(world) * 2 * RKT_PI;
        const float speed = SCATTER_SPEED * (0.3F + rkt_random(world));
        const rkt_id id = is_nowhere(position)
                              ? 0
                              : rkt_spawn_child(world, &(rkt_child_def){.kind = "tower-coin",
                                                                        .position = position});
        ((struct coin *)rkt_state(world, id))->scatter = rkt_polar(angle, speed);
    }
    tower_of(world)->loose_coins += count;
}

static void pocket(rkt_world *world, rkt_id coin) {
    struct tower *tower = tower_of(world);
    if (rkt_kill(world, coin, rkt_intern(world, "taken"), 0) && tower->loose_coins > 0) {
        tower->loose_coins--;
        tower->run.coins++;
    }
}

static void fly(rkt_world *world, rkt_id id, void *user) {
    (void)user;
    struct coin *coin = rkt_state(world, id);
    const rkt_vec here = rkt_position(world, id);
    const float scatter = 1 - rkt_age(world, id) / SCATTER_SECONDS;
    if (scatter > 0) {
        const rkt_vec next = rkt_add(here, rkt_scale(coin->scatter, scatter / TICK_RATE));
        rkt_move(world, id, rkt_ground_at(world, next) == RKT_SOLID ? here : next);
        return;
    }
    const bool is_drawn = coin->speed > 0 || tower_of(world)->phase != PHASE_FIGHT;
    const rkt_id wizard = rkt_nearest(world, &(rkt_query){.from = id,
                                                          .radius = is_drawn ? 2000 : MAGNET_PIXELS,
                                                          .layers = RKT_LAYER_BIT(RKT_WIZARD),
                                                          .friends_too = true,
                                                          .through_walls = true});
    if (!wizard) {
        return;
    }
    const rkt_vec way = rkt_sub(rkt_position(world, wizard), here);
    coin->speed += COIN_PULL / TICK_RATE;
    if (rkt_length(way) < POCKET_PIXELS + coin->speed / TICK_RATE) {
        pocket(world, id);
    } else {
        rkt_move(world, id, rkt_add(here, rkt_scale(rkt_unit(way), coin->speed / TICK_RATE)));
    }
}

/* ---- Stalls ---- */

static struct stall *stall_of(rkt_world *world, rkt_id id) {
    return rkt_state(world, id);
}

static bool is_stocked(rkt_world *world, const struct stall *stall) {
    return rkt_alive(world, stall->ware) &&
           (!stall->rune || is_listed(world, RKT_RUNES, stall->rune));
}

static void set_up_stall(rkt_world *world, int number, const char *rune) {
    const rkt_vec position = room_point(world, "stall", number);
    const rkt_id id =
        rkt_spawn_child(world, &(rkt_child_def){.kind = "tower-stall", .position = position});
    struct stall *stall = stall_of(world, id);
    tower_of(world)->stalls[number] = id;
    stall->rune = rune;
    stall->price = TUNING.potion_price;
    stall->ware = rkt_spawn_child(
        world, &(rkt_child_def){.kind = "tower-ware",
                                .position = rkt_sub(position, rkt_xy(0, WARE_HEIGHT))});
    if (rune) {
        stall->price = rkt_has_tag(world, rune, "rare") ? TUNING.rare_price : TUNING.rune_price;
        rkt_set_sprite(world, stall->ware, "rune-halo");
        rkt_set_badge(world, stall->ware, rune);
    }
}

/* The last stall has a potion, and so has any that there is no rune for. */
void shop_open(rkt_world *world) {
    static const enum pool POOLS[STALL_COUNT] = {POOL_CARRIED, POOL_ANY, POOL_RARE, POOL_NEW};
    const struct run *run = run_of(world);
    const bool has_potions = run->climb < CLIMB_FAMINE;
    struct dice dice = dice_for(run, run->stop, FOR_STALLS, 0);
    const char *runes[STALL_COUNT + 1] = {0};
    for (int i = 0; i < STALL_COUNT; i++) {
        if (i < STALL_COUNT - 1 || !has_potions) {
            runes[i] = rewards_draw_rune(world, party_leader(world), POOLS[i], &dice, runes);
        }
        if (runes[i] || has_potions) {
            set_up_stall(world, i, runes[i]);
        }
    }
}

void shop_close(rkt_world *world) {
    rkt_id *stalls = tower_of(world)->stalls;
    for (int i = 0; i < STALL_COUNT && stalls[i]; i++) {
        rkt_remove(world, stall_of(world, stalls[i])->ware);
        rkt_remove(world, stalls[i]);
        stalls[i] = 0;
    }
}

static int count_sold(rkt_world *world) {
    const rkt_id *stalls = tower_of(world)->stalls;
    int sold = 0;
    for (int i = 0; i < STALL_COUNT; i++) {
        sold += stalls[i] && !rkt_alive(world, stall_of(world, stalls[i])->ware);
    }
    return sold;
}

/* A friend may have bought it, or spent the coins, while the card was up. */
static void buy(const rkt_choice *choice, void *user) {
    (void)user;
    rkt_world *world = choice->world;
    struct run *run = run_of(world);
    const struct stall *stall = stall_of(world, climber_of(world, choice->player)->stall);
    if (strcmp(choice->card, LEAVE_IT.name) == 0 || !is_stocked(world, stall) ||
        run->coins < stall->price) {
        return;
    }
    run->coins -= stall->price;
    rkt_kill(world, stall->ware, rkt_intern(world, "taken"), 0);
    if (stall->rune) {
        party_give_all(world, stall->rune);
    } else {
        party_heal(world, TUNING.potion_healing);
    }
    if (count_sold(world) >= PURCHASES_FOR_DEED) {
        deeds_do(world, DEED_SHOPPER);
    }
}

static bool is_of_use(rkt_world *world, rkt_player player, const struct stall *stall) {
    if (!is_stocked(world, stall) || run_of(world)->coins < stall->price) {
        return false;
    }
    return roster_of(world).count > 1 ||
           (stall->rune ? rkt_carried(world, player, stall->rune) < RKT_MAX_LEVEL
                        : party_health_share(world, player) < 1);
}

/* Health first, if it is short of that, and then the stalls in their order. */
rkt_id shop_errand(rkt_world *world) {
    const rkt_player leader = party_leader(world);
    const bool is_thirsty = party_health_share(world, leader) < THIRSTY_SHARE;
    rkt_id errand = 0;
    for (int i = 0; i < STALL_COUNT; i++) {
        const rkt_id id = tower_of(world)->stalls[i];
        const struct stall *stall = stall_of(world, id);
        if (id && is_of_use(world, leader, stall) && (stall->rune ? !errand : is_thirsty)) {
            errand = id;
        }
    }
    return errand;
}

static void show_card(rkt_world *world, rkt_player player, rkt_id id) {
    const struct stall *stall = stall_of(world, id);
    const int coins = run_of(world)->coins;
    const struct words price = words("%d coins", stall->price);
    const struct words title = words("You have %d coin%s", coins, coins == 1 ? "" : "s");
    const struct words healing = words("Heals %d health.", (int)TUNING.potion_healing);
    struct words hint;
    rkt_card card = {.name = "a potion",
                     .title = "Potion",
                     .description = healing.text,
                     .icon = "tower-art-shop",
                     .worth = 1};
    if (stall->rune) {
        card = rewards_rune_card(world, player, stall->rune, &hint);
    }
    card.note = price.text;
    card.colour = coins < stall->price ? RED : GOLD;
    card.is_locked = !is_of_use(world, player, stall);
    climber_of(world, player)->stall = id;
    rkt_offer(world,
              &(rkt_offer_def){.player = player,
                               .title = title.text,
                               .seconds = party_patience(world),
                               .cards = {card, LEAVE_IT}},
              buy, NULL);
}

/* A person gets the card on stepping up. A bot may already be there when it makes up its mind. */
static void browse(const rkt_contact *contact, void *user) {
    (void)user;
    rkt_world *world = contact->world;
    const rkt_player player = rkt_player_of(world, contact->b);
    if (rkt_layer_of(world, contact->b) != RKT_WIZARD || !party_is_led_by(world, player) ||
        rkt_is_choosing(world, player) || !is_stocked(world, stall_of(world, contact->a))) {
        return;
    }
    if (rkt_is_bot(world, player) ? contact->a == shop_errand(world)
                                  : contact->phase == RKT_BEGIN) {
        show_card(world, player, contact->a);
    }
}

/* Their cards give way to an offer that has only one answer, and no time to give it. */
static void walk_away(const rkt_contact *contact, void *user) {
    (void)user;
    rkt_world *world = contact->world;
    if (rkt_is_choosing(world, contact->b) && !rkt_is_bot(world, contact->b) &&
        climber_of(world, contact->b)->stall == contact->a) {
        rkt_offer(world,
                  &(rkt_offer_def){.player = contact->b, .cards = {LEAVE_IT}, .seconds = RKT_ZERO},
                  buy, NULL);
    }
}

static void show_price(rkt_world *world, rkt_id id, void *user) {
    (void)user;
    const struct stall *stall = stall_of(world, id);
    if (is_stocked(world, stall)) {
        rkt_show(world,
                 &(rkt_hud_def){.type = RKT_MARKER,
                                .position = rkt_add(rkt_position(world, id), rkt_xy(0, 38)),
                                .text = words("%d coins", stall->price).text,
                                .colour = run_of(world)->coins < stall->price ? SILVER : GOLD});
    }
}

void shop_add(rkt_mod *mod) {
    const rkt_kind_def coin = {
        .name = "tower-coin",
        .layer = RKT_PICKUP,
        .pose = RKT_FLAT,
        .sprite = "tower-coin",
        .death_animation = "",
        .death_sound = "tower-coin",
    };
    const rkt_kind_def ware = {
        .name = "tower-ware",
        .layer = RKT_PICKUP,
        .pose = RKT_HOVERING,
        .sprite = "health",
        .death_animation = "sparkle",
        .death_sound = "rune-pickup",
    };
    const rkt_kind_def counter = {
        .name = "tower-stall",
        .layer = RKT_PICKUP,
        .size = 26,
        .pose = RKT_FLAT,
        .sprite = "tower-stall",
        .glow = 0xB08030,
        .death_animation = "",
    };
    rkt_on_tick(rkt_add_kind(mod, &coin), fly, NULL);
    rkt_add_kind(mod, &ware);
    rkt_kind *stall = rkt_add_kind(mod, &counter);
    rkt_on_touch(stall, RKT_BEGIN, browse, NULL);
    rkt_on_touch(stall, RKT_STAY, browse, NULL);
    rkt_on_touch(stall, RKT_END, walk_away, NULL);
    rkt_on_tick(stall, show_price, NULL);
    rkt_add_sprite(mod, "rune-halo");
}
