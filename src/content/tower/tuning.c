/* The Tower's floors, and every number that makes a run easier or harder. The benchmark in
 * docs/bots.md measures what a change here does. */
#include "tower.h"

const struct floor FLOORS[FLOOR_COUNT] = {
    {
        .tag = "crypt",
        .name = "Crypt",
        .title = "THE CRYPT",
        .motto = "The only way out is up.",
        .boss_music = "boss",
        .colour = GREEN,
        .first_wave = 1,
        .first_threat = 24,
        .last_threat = 50,
        .horde = 200,
        .horde_at_once = 70,
        .horde_seconds = 26,
    },
    {
        .tag = "library",
        .name = "Library",
        .title = "THE LIBRARY",
        .motto = "The books have been reading each other.",
        .boss_music = "boss",
        .colour = BLUE,
        .first_wave = 4,
        .first_threat = 60,
        .last_threat = 100,
        .horde = 300,
        .horde_at_once = 110,
        .horde_seconds = 28,
    },
    {
        .tag = "forge",
        .name = "Forge",
        .title = "THE FORGE",
        .motto = "Nobody ever told it to stop.",
        .boss_music = "boss",
        .colour = GOLD,
        .first_wave = 8,
        .first_threat = 110,
        .last_threat = 170,
        .horde = 450,
        .horde_at_once = 170,
        .horde_seconds = 30,
    },
    {
        .tag = "roof",
        .name = "Roof",
        .title = "THE ROOF",
        .motto = "Something up here is turning the sky.",
        .boss_music = "roof",
        .colour = VIOLET,
        .first_wave = 1000,
        .first_threat = 200,
        .last_threat = 200,
    },
};

const struct tuning TUNING = {
    .elite_toughness = 5,
    .boss_toughness = 1,
    .hardest_blow = 40,
    .hardest_own_blast = 10,
    .boss_healing = 50,
    .rest_healing = 60,
    .potion_healing = 40,
    .revived_share = 0.3F,
    .rest_extra_health = 20,
    .blood_price = 20,

    .room_coins = 18,
    .boss_coins = 30,
    .purse_coins = 60,
    .spare_coins = 25,
    .rune_price = 40,
    .rare_price = 65,
    .potion_price = 25,

    .rare_weight = 0.4F,

    .fusion_weight = 4,
};

const struct climb_rule CLIMBS[CLIMB_COUNT] = {
    [CLIMB_USUAL] = {"New climb", "Three floors and the roof, freshly dealt.", "mode-tower"},
    [CLIMB_CHAMPIONS] = {"Champions", "Every fight has an elite, and it keeps its rune.",
                         "tower-art-elite"},
    [CLIMB_FAMINE] = {"Famine", "Beating a boss doesn't heal you, and shops have no potions.",
                      "tower-art-rest"},
    [CLIMB_SPITE] = {"Spite", "The ground erupts where a monster has died.", "tower-art-rare"},
    [CLIMB_DOOM] = {"Doom", "Each floor lays a cursed rune on you, and offers have one card fewer.",
                    "tower-art-bargain"},
};
