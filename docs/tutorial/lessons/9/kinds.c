/* The numbers for each kind of thing. */
#include "kinds.h"

const struct kind WIZARD = {.name = "wizard",
                            .layer = WIZARDS,
                            .mask = TARGETS | FLOOR,
                            .size = 12,
                            .health = 50,
                            .death = "blown-apart"};
const struct kind ROCKET = {.name = "rocket",
                            .layer = SHOTS,
                            .mask = TARGETS | WISPS,
                            .sprite = "rocket",
                            .size = 8,
                            .damage = 10,
                            .flies = true,
                            .death = "small-explosion"};
const struct kind DUMMY = {.name = "dummy",
                           .layer = TARGETS,
                           .sprite = "dummy",
                           .size = 16,
                           .health = 100,
                           .death = "dummy-burst"};

const struct kind SKULL = {.name = "skull",
                           .layer = TARGETS,
                           .sprite = "shot-skull",
                           .size = 12,
                           .health = 10,
                           .damage = 10,
                           .death = "skull-burst"};
const struct kind POTION = {
    .name = "potion", .layer = FLOOR, .sprite = "health", .size = 12, .death = "sparkle"};
const struct kind BARREL = {.name = "barrel",
                            .layer = TARGETS,
                            .sprite = "barrel",
                            .size = 14,
                            .health = 10,
                            .death = "barrel-burst"};
const struct kind BLAST = {.name = "blast",
                           .layer = SHOTS,
                           .mask = TARGETS | WIZARDS,
                           .size = 64,
                           .health = 3,
                           .damage = 20};

const struct kind WISP = {.name = "wisp", .layer = WISPS, .size = 4, .death = "fizzle"};

const struct kind LANCE = {.name = "lance",
                           .layer = SHOTS,
                           .mask = TARGETS | WISPS,
                           .sprite = "shot-lance",
                           .size = 8,
                           .damage = 25,
                           .flies = true,
                           .death = "lance-shatter"};
const struct kind FIRE = {.name = "fire",
                          .layer = FLOOR,
                          .mask = TARGETS,
                          .sprite = "ground-fire",
                          .size = 20,
                          .damage = 10};
const struct kind PLATE = {
    .name = "plate", .layer = FLOOR, .mask = TARGETS, .sprite = "teleporter-white", .size = 20};
