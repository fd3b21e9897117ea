/* The route: which doors lead on from a room, and which room lies behind the one that is taken.
 *
 * None of it uses rkt_random, whose next number depends on every shot that has been fired. Each
 * question has dice of its own, made from the run's seed, so a fight can't change what comes next
 * and a saved run needs to keep only that seed. */
#include "tower.h"

enum {
    FIRST_HORDE_STEP = 2,
    HORDE_STEPS = 2, /* it comes at one of these, or at the next plain fight after */
    SPOTS_TRIED = 40
};

static const float THIRD_DOOR_CHANCE = 0.6F;
static const float ELBOW_PIXELS = 72; /* between things that a room has no points for */

/* ---- Dice ---- */

/* MurmurHash3's finaliser: each bit of the result depends on every bit of `x`. */
static uint32_t scramble(uint32_t x) {
    x = (x ^ x >> 16) * 0x85EBCA6BU;
    x = (x ^ x >> 13) * 0xC2B2AE35U;
    return x ^ x >> 16;
}

struct dice dice_for(const struct run *run, int stop, enum purpose purpose, int salt) {
    const uint32_t question = (uint32_t)salt << 16 | (uint32_t)purpose << 8 | (uint32_t)stop;
    return (struct dice){scramble(scramble(run->seed) ^ question)};
}

float dice_roll(struct dice *dice) {
    dice->state += 0x9E3779B9U;
    return (float)(scramble(dice->state) >> 8) / (1 << 24);
}

bool raffle_enter(struct raffle *raffle, float weight) {
    raffle->total += weight;
    return weight > 0 && dice_roll(raffle->dice) * raffle->total < weight;
}

/* ---- What kind of stop it is ---- */

static bool is_calm(enum reward reward) {
    return reward == REWARD_SHOP || reward == REWARD_REST || reward == REWARD_BARGAIN;
}

bool room_has_tag(rkt_world *world, const char *room, const char *tag) {
    return is_listed(world, RKT_ARENAS, room) && rkt_has_tag(world, room, tag);
}

bool route_has_fight(rkt_world *world, int stop) {
    const struct stop *here = &run_of(world)->route[stop];
    return !is_calm(here->reward) && !(stop == 0 && room_has_tag(world, here->room, "start"));
}

/* Each floor has one, in its first plain fight from a step that the seed chooses. */
static bool is_horde_due(rkt_world *world, int stop) {
    const struct run *run = run_of(world);
    const int first = stop - step_of(stop);
    struct dice dice = dice_for(run, first, FOR_HORDE, 0);
    int due = first + FIRST_HORDE_STEP + (int)(dice_roll(&dice) * HORDE_STEPS);
    while (due < stop && run->route[due].reward >= REWARD_ELITE) {
        due++;
    }
    return due == stop && run->route[stop].reward < REWARD_ELITE;
}

/* A trial may begin in any room, and then it is the room that says. */
bool route_has_horde(rkt_world *world, int stop) {
    const struct run *run = run_of(world);
    const bool is_first = stop == 0 || !run->route[stop - 1].room;
    return is_first ? room_has_tag(world, run->route[stop].room, "horde")
                    : is_horde_due(world, stop);
}

/* ---- Doors ---- */

static bool floor_has_had(const struct run *run, int stop, enum reward reward) {
    for (int i = stop - step_of(stop); i < stop; i++) {
        if (run->route[i].reward == reward) {
            return true;
        }
    }
    return false;
}

static bool has_runes(rkt_world *world) {
    return rkt_list(world, RKT_RUNES, 0) != NULL;
}

/* How likely a door to that stop is to show that reward. A floor has at most one of each but runes,
 * weapons and coins, and the shop and the rest come late, when they are of most use. */
static float weight_of(rkt_world *world, int stop, enum reward reward) {
    static const float BY_STEP[REWARD_RARE][ROOMS_PER_FLOOR] = {
        [REWARD_WEAPON] = {4, 4, 1, 1, 1, 1},  [REWARD_COINS] = {2, 2, 2, 1, 1, 1},
        [REWARD_ELITE] = {0, 1, 4, 4, 3, 2},   [REWARD_SHOP] = {0, 0, 0, 3, 1000, 6},
        [REWARD_REST] = {0, 0, 0, 1, 1, 1000}, [REWARD_BARGAIN] = {0, 2, 3, 2, 2, 1},
    };
    const struct run *run = run_of(world);
    const bool is_useless = (reward == REWARD_WEAPON && rkt_this_match(world).has_one_weapon) ||
                            (reward == REWARD_BARGAIN && !has_runes(world));
    const bool is_too_soon = reward >= REWARD_ELITE && stop == 1;
    const bool is_used_up = reward >= REWARD_ELITE && floor_has_had(run, stop, reward);
    return is_useless || is_too_soon || is_used_up ? 0 : BY_STEP[reward][step_of(stop)];
}

static bool is_among(const enum reward *rewards, int count, enum reward reward) {
    for (int i = 0; i < count; i++) {
        if (rewards[i] == reward) {
            return true;
        }
    }
    return false;
}

static int deal_plain_doors(rkt_world *world, int next, enum reward rewards[MOST_DOORS]) {
    struct dice dice = dice_for(run_of(world), next, FOR_DOORS, 0);
    const int wanted = dice_roll(&dice) < THIRD_DOOR_CHANCE ? 3 : 2;
    int count = 1;
    rewards[0] = has_runes(world) ? REWARD_RUNE : REWARD_COINS;
    for (int i = 1; i < wanted; i++) {
        struct raffle raffle = {.dice = &dice};
        for (enum reward each = REWARD_WEAPON; each < REWARD_RARE; each++) {
            if (!is_among(rewards, count, each) &&
                raffle_enter(&raffle, weight_of(world, next, each))) {
                rewards[count] = each;
            }
        }
        count += raffle.total > 0;
    }
    /* The rune mustn't always be on the left. */
    const int place = (int)(dice_roll(&dice) * (float)count);
    const enum reward first = rewards[0];
    rewards[0] = rewards[place];
    rewards[place] = first;
    return count;
}

int route_deal_doors(rkt_world *world, enum reward rewards[MOST_DOORS]) {
    const int next = run_of(world)->stop + 1;
    if (next >= LAST_STOP) {
        rewards[0] = REWARD_CROWN;
        return next == LAST_STOP;
    }
    if (is_boss_stop(next)) {
        rewards[0] = REWARD_RARE;
        rewards[1] = REWARD_MASTERY;
        return 2;
    }
    return deal_plain_doors(world, next, rewards);
}

/* ---- Rooms ---- */

static const char *tag_wanted(rkt_world *world) {
    const struct run *run = run_of(world);
    const enum reward reward = run->route[run->stop].reward;
    if (run->stop == 0) {
        return "start";
    }
    if (is_boss_stop(run->stop)) {
        return "boss";
    }
    if (is_calm(reward)) {
        return reward == REWARD_SHOP ? "shop" : "rest";
    }
    return route_has_horde(world, run->stop) ? "horde" : "fight";
}

static bool has_been_in(const struct run *run, const char *room) {
    for (int i = 0; i < run->stop; i++) {
        if (run->route[i].room && strcmp(run->route[i].room, room) == 0) {
            return true;
        }
    }
    return false;
}

/* A mod's room that names no floor is at home on any. */
static bool is_on_floor(rkt_world *world, const char *room, int floor) {
    bool names_one = false;
    for (int i = 0; i < FLOOR_COUNT; i++) {
        names_one = names_one || rkt_has_tag(world, room, FLOORS[i].tag);
    }
    return names_one ? rkt_has_tag(world, room, FLOORS[floor].tag) : floor < FLOOR_COUNT - 1;
}

/* Zero if it won't do at all. When rooms run short, any plain one stands in for a special one, then
 * one from another floor will do, and only after that does one come twice. */
static int fitness_of(rkt_world *world, const char *room, const char *tag) {
    const struct run *run = run_of(world);
    const bool is_right = rkt_has_tag(world, room, tag);
    if (!is_right && !rkt_has_tag(world, room, "fight")) {
        return 0;
    }
    return 1 + is_right + 2 * is_on_floor(world, room, floor_of(run->stop)) +
           4 * !has_been_in(run, room);
}

const char *route_deal_room(rkt_world *world) {
    const struct run *run = run_of(world);
    const char *tag = tag_wanted(world);
    struct dice dice = dice_for(run, run->stop, FOR_ROOM, 0);
    struct raffle raffle = {.dice = &dice};
    const char *chosen = "";
    int best = 1;
    for (int i = 0; rkt_list(world, RKT_ARENAS, i); i++) {
        const char *room = rkt_list(world, RKT_ARENAS, i);
        const int fitness = fitness_of(world, room, tag);
        if (fitness > best) {
            best = fitness;
            raffle.total = 0;
        }
        if (fitness == best && raffle_enter(&raffle, 1)) {
            chosen = room;
        }
    }
    return chosen;
}

void route_start_here(rkt_world *world) {
    struct run *run = run_of(world);
    const char *room = rkt_this_match(world).arena;
    enum reward reward = REWARD_RUNE;
    for (int i = 1; i < FLOOR_COUNT && run->stop == 0; i++) {
        run->stop = room_has_tag(world, room, FLOORS[i].tag) ? i * STOPS_PER_FLOOR : 0;
    }
    if (run->stop == LAST_STOP) {
        reward = REWARD_CROWN;
    } else if (room_has_tag(world, room, "boss")) {
        run->stop += ROOMS_PER_FLOOR;
        reward = REWARD_RARE;
    } else if (room_has_tag(world, room, "shop")) {
        run->coins = TUNING.purse_coins;
        reward = REWARD_SHOP;
    } else if (room_has_tag(world, room, "rest")) {
        reward = REWARD_REST;
    }
    run->route[run->stop] = (struct stop){room, reward};
}

static float distance_to_furniture(rkt_world *world, rkt_vec spot) {
    const struct tower *tower = tower_of(world);
    float nearest = distance_to_wizards(world, spot);
    for (int i = 0; i < MOST_DOORS + STALL_COUNT; i++) {
        const rkt_id id = i < MOST_DOORS ? tower->doors[i] : tower->stalls[i - MOST_DOORS];
        if (rkt_alive(world, id)) {
            nearest = rkt_min(nearest, rkt_distance(spot, rkt_position(world, id)));
        }
    }
    return nearest;
}

rkt_vec room_point(rkt_world *world, const char *type, int number) {
    const rkt_object *point = rkt_find_object(world, type, number);
    if (point) {
        return point->position;
    }
    rkt_vec best = rkt_safe_spawn_point(world, party_leader(world));
    float least_fault = INFINITY;
    for (int i = 0; i < SPOTS_TRIED; i++) {
        const rkt_vec spot = rkt_random_floor(world);
        const float fault = fabsf(distance_to_furniture(world, spot) - ELBOW_PIXELS);
        if (!is_nowhere(spot) && fault < least_fault) {
            least_fault = fault;
            best = spot;
        }
    }
    return best;
}
