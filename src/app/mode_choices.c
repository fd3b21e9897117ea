#include "mode_choices.h"

const struct mode_choice MODE_CHOICES[MODE_COUNT] = {
    [MODE_DEATHMATCH] = {"deathmatch", "Every wizard against every other", "crypt", false},
    [MODE_TEAMS] = {"teams", "Red against blue", "crypt", false},
    [MODE_ROUNDS] = {"rounds", "Last wizard standing wins the round, and the losers pick a rune",
                     "crypt", false},
    [MODE_SURVIVAL] = {"survival", "Alone or together, against waves of monsters", "crypt", true},
    [MODE_RANGE] = {"range", "Try weapons on dummies, and see the damage", "range", true},
};
