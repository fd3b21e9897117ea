#include "mode.h"

const struct mode *mode_rules(enum game_mode mode) {
    static const struct mode *const MODES[MODE_COUNT] = {
        [MODE_DEATHMATCH] = &DEATHMATCH_MODE, [MODE_TEAMS] = &TEAMS_MODE,
        [MODE_ROUNDS] = &ROUNDS_MODE,         [MODE_SURVIVAL] = &SURVIVAL_MODE,
        [MODE_RANGE] = &RANGE_MODE,
    };
    return MODES[mode];
}

const struct mode_info *game_mode_info(enum game_mode mode) {
    return &mode_rules(mode)->info;
}
