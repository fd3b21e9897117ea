/* The numbers for each kind of thing. */
#include "kinds.h"

const struct kind WIZARD = {.name = "wizard", .size = 12, .health = 50, .death = "blown-apart"};
const struct kind ROCKET = {.name = "rocket",
                            .sprite = "rocket",
                            .size = 8,
                            .damage = 10,
                            .flies = true,
                            .death = "small-explosion"};
const struct kind DUMMY = {
    .name = "dummy", .sprite = "dummy", .size = 16, .health = 100, .death = "dummy-burst"};

const struct kind SKULL = {.name = "skull",
                           .sprite = "shot-skull",
                           .size = 12,
                           .health = 10,
                           .damage = 10,
                           .death = "skull-burst"};
const struct kind POTION = {.name = "potion", .sprite = "health", .size = 12, .death = "sparkle"};
const struct kind BARREL = {
    .name = "barrel", .sprite = "barrel", .size = 14, .health = 10, .death = "barrel-burst"};
const struct kind BLAST = {.name = "blast", .size = 64, .health = 3, .damage = 20};

const struct kind WISP = {.name = "wisp", .size = 4, .death = "fizzle"};
