#include "colours.h"

const char *const TEAM_NAMES[TEAM_COUNT] = {"Blue", "Red"};

static const uint32_t PLAYER_COLOURS[MAX_PLAYERS] = {
    0x3F8CFF, 0xE8402F, 0x4FC24A, 0xF5CE38, 0xA85AF0, 0xFF7FBF, 0x2FD8CC,
    0xFF8A24, 0xDCDCE8, 0xB5E838, 0x9A6238, 0x5A55D8, 0xB82860, 0x1F8F6F,
    0x9FD0FF, 0x8C9440, 0x6C6C80, 0xFFC8A0, 0x2A4A9A, 0xE040E0,
};

struct robe robe_round(uint32_t main) {
    /* Shadows lean to purple and highlights to cream, which looks richer than black and white. */
    const uint32_t shadow = 0x1C0C38;
    const uint32_t highlight = 0xFFF8D8;

    return (struct robe){{colour_mix(main, shadow, 170), colour_mix(main, shadow, 88),
                          with_alpha(main, 255), colour_mix(main, highlight, 96)}};
}

struct robe robe_in(int colour) {
    return robe_round(PLAYER_COLOURS[colour]);
}

struct robe robe_of(const struct match_record *match, int player) {
    if (player == NO_PLAYER) {
        return robe_round(GREY);
    }
    const struct player_record *record = &match->players[player];
    return robe_in(record->team == NO_TEAM ? record->colour : record->team);
}

uint32_t player_text_colour(const struct match_record *match, int player) {
    return robe_of(match, player).shades[3];
}
