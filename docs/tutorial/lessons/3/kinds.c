/* The numbers for each kind of thing. */
#include "kinds.h"

const struct kind WIZARD = {.name = "wizard", .size = 12, .health = 50};
const struct kind ROCKET = {
    .name = "rocket", .sprite = "rocket", .size = 8, .damage = 10, .flies = true};
const struct kind DUMMY = {.name = "dummy", .sprite = "dummy", .size = 16, .health = 100};
