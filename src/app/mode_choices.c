#include "mode_choices.h"

const struct mode_choice MODE_CHOICES[MODE_CHOICE_COUNT] = {
    [MODE_DEATHMATCH] = {"deathmatch", "Every wizard against every other", "crypt", false},
    [MODE_RANGE] = {"range", "Try weapons on dummies, and see the damage", "range", true},
};
