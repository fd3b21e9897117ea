/* The doors. Each is an entity that shows its reward, and its on-touch callback counts how long
 * somebody has stood in it. Everybody goes together, so a friend who is idle holds nobody up. */
#include "tower.h"

const struct sign SIGNS[REWARD_COUNT] = {
    [REWARD_RUNE] = {"rune", "Rune", "A fight, and a choice of runes", "Take a rune", VIOLET},
    [REWARD_WEAPON] = {"weapon", "Weapon", "A fight, and a choice of weapons", "Take a weapon",
                       SILVER},
    [REWARD_COINS] = {"coins", "Coins", "A fight, and a purse of coins", "Take the purse", GOLD},
    [REWARD_ELITE] = {"elite", "Elite", "A hard fight, for its rune and another", "Take a rune",
                      RED},
    [REWARD_SHOP] = {"shop", "Shop", "Runes and potions, for coins", "", GOLD},
    [REWARD_REST] = {"rest", "Rest", "Heal, study or grow tougher", "Rest here", GREEN},
    [REWARD_BARGAIN] = {"bargain", "Bargain", "Great power, at a cursed price", "Hear its price",
                        RED},
    [REWARD_RARE] = {"rare", "Boss: rare rune", "The boss, and a choice of rare runes",
                     "Take a rare rune", BLUE},
    [REWARD_MASTERY] = {"mastery", "Boss: mastery", "The boss, and two levels for your runes",
                        "Raise your runes", GREEN},
    [REWARD_CROWN] = {"crown", "The roof", "The last fight", "Take the crown", GOLD},
};

static const float STEP_IN_SECONDS = 0.3F;     /* so that nobody leaves by brushing past */
static const float FRIENDS_SECONDS = 3;        /* while another person is still in the room */
static const float READING_PIXELS = 60;        /* from this near, a door says more */
static const float LOST_BOTS_SECONDS = 25;     /* then bots on their own are let through anyway */
static const rkt_vec LABEL_OFFSET = {0, 38};   /* a marker's text is over it, so this is under */
static const rkt_vec PROMISE_OFFSET = {0, 58}; /* and this is under whoever is reading it */

struct door {
    enum reward reward;
    int people;       /* who stood in it in the last tick */
    uint32_t seen_at; /* that tick */
    int ticks;        /* for which somebody has */
};

static struct door *door_of(rkt_world *world, rkt_id id) {
    return rkt_state(world, id);
}

static void stand_in(const rkt_contact *contact, void *user) {
    (void)user;
    rkt_world *world = contact->world;
    struct door *door = door_of(world, contact->a);
    if (rkt_layer_of(world, contact->b) == RKT_WIZARD && party_is_led_by(world, contact->b)) {
        door->people = door->seen_at == contact->tick ? door->people + 1 : 1;
        door->seen_at = contact->tick;
    }
}

void doors_place(rkt_world *world) {
    struct tower *tower = tower_of(world);
    enum reward rewards[MOST_DOORS];
    const int count = route_deal_doors(world, rewards);
    for (int i = 0; i < count; i++) {
        /* One goes in the middle, and two at the sides. */
        const int point = count == 1 ? 1 : i * (MOST_DOORS - 1) / (count - 1);
        const rkt_vec position = room_point(world, "door", point);
        tower->doors[i] =
            rkt_spawn_child(world, &(rkt_child_def){.kind = "tower-door", .position = position});
        door_of(world, tower->doors[i])->reward = rewards[i];
    }
}

void doors_open(rkt_world *world) {
    const struct tower *tower = tower_of(world);
    for (int i = 0; i < MOST_DOORS && tower->doors[i]; i++) {
        const rkt_id door = tower->doors[i];
        const struct sign *sign = &SIGNS[door_of(world, door)->reward];
        rkt_set_sprite(world, door, words("tower-door-%s", sign->name).text);
        rkt_effect(world, &(rkt_effect_def){.position = rkt_position(world, door),
                                            .sound = i == 0 ? "tower-door" : NULL,
                                            .glow = sign->colour});
    }
}

/* ---- Choosing one ---- */

static float worth_to_a_bot(rkt_world *world, enum reward reward) {
    const float health = party_health_share(world, party_leader(world));
    const float worths[REWARD_COUNT] = {
        [REWARD_RUNE] = 5,
        [REWARD_WEAPON] = 1,
        [REWARD_COINS] = 2,
        [REWARD_ELITE] = 8 * health,
        [REWARD_SHOP] = 3 * (float)run_of(world)->coins / (float)TUNING.rune_price,
        [REWARD_REST] = 15 * (1 - health),
        [REWARD_BARGAIN] = 3,
        [REWARD_RARE] = 5,
        [REWARD_MASTERY] = 4 + 2 * (float)(floor_of(run_of(world)->stop) != 1),
    };
    return worths[reward];
}

static rkt_id door_for_bots(rkt_world *world) {
    const rkt_id *doors = tower_of(world)->doors;
    rkt_id best = doors[0];
    for (int i = 1; i < MOST_DOORS && doors[i]; i++) {
        if (worth_to_a_bot(world, door_of(world, doors[i])->reward) >
            worth_to_a_bot(world, door_of(world, best)->reward)) {
            best = doors[i];
        }
    }
    return best;
}

static rkt_id door_being_read(rkt_world *world) {
    const rkt_id *doors = tower_of(world)->doors;
    rkt_id nearest = 0;
    float least = READING_PIXELS;
    for (int i = 0; i < MOST_DOORS && doors[i]; i++) {
        const float distance = distance_to_wizards(world, rkt_position(world, doors[i]));
        if (distance < least) {
            least = distance;
            nearest = doors[i];
        }
    }
    return nearest;
}

static void label(rkt_world *world, rkt_id id, float waited) {
    const struct sign *sign = &SIGNS[door_of(world, id)->reward];
    const rkt_vec position = rkt_position(world, id);
    rkt_show(world, &(rkt_hud_def){.type = RKT_MARKER,
                                   .position = rkt_add(position, LABEL_OFFSET),
                                   .text = sign->title,
                                   .colour = sign->colour});
    if (id == door_being_read(world)) {
        rkt_show(world, &(rkt_hud_def){.type = RKT_MARKER,
                                       .position = rkt_add(position, PROMISE_OFFSET),
                                       .colour = sign->colour,
                                       .detail = sign->promise});
    }
    if (waited > 0) {
        rkt_show(world, &(rkt_hud_def){.type = RKT_ZONE,
                                       .entity = id,
                                       .radius = 14,
                                       .value = waited,
                                       .colour = sign->colour});
    }
}

/* How much of the wait is over, from 0 to 1. Nobody is taken away from their cards. */
static float wait_in(rkt_world *world, struct door *door) {
    const bool is_stood_in = door->seen_at + 1 == rkt_tick(world) && !party_waits_for_cards(world);
    const float seconds = door->people < party_people(world) ? FRIENDS_SECONDS : STEP_IN_SECONDS;
    door->ticks = is_stood_in ? door->ticks + 1 : 0;
    return (float)door->ticks / TICK_RATE / seconds;
}

bool doors_tick(rkt_world *world, enum reward *chosen) {
    const rkt_id *doors = tower_of(world)->doors;
    const rkt_id favourite = door_for_bots(world);
    const rkt_id errand = shop_errand(world);
    const bool has_people = party_people(world) > 0;
    party_send_bots(world, rkt_position(world, errand ? errand : favourite));
    for (int i = 0; i < MOST_DOORS && doors[i]; i++) {
        struct door *door = door_of(world, doors[i]);
        const bool is_meant = has_people || (doors[i] == favourite && !errand);
        const bool is_overdue =
            !has_people && doors[i] == favourite && phase_seconds(world) > LOST_BOTS_SECONDS;
        const float waited = is_meant ? wait_in(world, door) : 0;
        label(world, doors[i], waited);
        if (waited >= 1 || is_overdue) {
            *chosen = door->reward;
            return true;
        }
    }
    return false;
}

void doors_add(rkt_mod *mod) {
    const rkt_kind_def def = {
        .name = "tower-door",
        .layer = RKT_PICKUP,
        .size = 18,
        .pose = RKT_FLAT,
        .sprite = "tower-door",
        .death_animation = "",
    };
    rkt_on_touch(rkt_add_kind(mod, &def), RKT_STAY, stand_in, NULL);
    for (int i = 0; i < REWARD_COUNT; i++) {
        rkt_add_sprite(mod, words("tower-door-%s", SIGNS[i].name).text);
        if (i != REWARD_SHOP) {
            rkt_add_sprite(mod, words("tower-prize-%s", SIGNS[i].name).text);
        }
    }
    rkt_add_sound(mod, "tower-door");
}
