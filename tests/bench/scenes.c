/* Five scenes that any engine is measured on, then the awkward worlds, and then the long sweeps.
 *
 * Each awkward world is something that could trip a grid. It is timed against a plain scene of as
 * many bodies, so its spacing is chosen to give about as many contacts: 0.8 a body, for `swarm`.
 * Otherwise the ratio would measure the contacts, and not the search for them. */
#include "scenes.h"

#include "array.h"
#include "scalar.h"
#include "text.h"

enum {
    TARGETS = 0,
    SHOTS = 1,
    PLANK_PIXELS = 2000,
    GIANT_PIXELS = 1280,
    CORRIDOR_PIXELS = 64,
    BODIES_PER_SHOT = 100, /* in the long sweeps */
    BODIES_PER_WALKER = 4  /* on the tiles */
};

#define METRES (1.0F / 32)

static void set_size(struct draft *draft, double width, double height) {
    draft->body.x.size = width;
    draft->body.y.size = height;
}

static void draw_size(struct draft *draft, int smallest, int biggest) {
    draft->body.x.size = random_int(&draft->random, smallest, biggest);
    draft->body.y.size = random_int(&draft->random, smallest, biggest);
}

static void set_pen(struct draft *draft, double x, double y, double width, double height) {
    draft->body.x.pen_start = x;
    draft->body.y.pen_start = y;
    draft->body.x.pen_length = width;
    draft->body.y.pen_length = height;
}

static void set_speed(struct draft *draft, double x, double y) {
    draft->body.x.top_speed = x;
    draft->body.y.top_speed = y;
}

/* Makes the world a square with this many square pixels for each body. */
static void spread(struct draft *draft, double area) {
    const double side = floor(sqrt(area * draft->count));
    set_pen(draft, 0, 0, side, side);
}

/* Shots meet only targets, and targets only shots. */
static void take_side(struct draft *draft, int layer) {
    draft->body.layer = layer;
    draft->body.mask = 1U << (layer == SHOTS ? TARGETS : SHOTS);
}

static void swap_axes(struct draft *draft) {
    const struct axis_plan x = draft->body.x;
    draft->body.x = draft->body.y;
    draft->body.y = x;
}

/* Gives the body a place in a square of sites, `spacing` apart, which are filled row by row. */
static void put_on_site(struct draft *draft, uint32_t site, uint32_t sites, double spacing,
                        double pen) {
    const uint32_t across = (uint32_t)ceil(sqrt(sites));
    const uint32_t row = site / across;
    set_pen(draft, spacing * (site % across), spacing * row, pen, pen);
}

/* The five. The order of their random draws is part of their definition. */

static void swarm(struct draft *draft) {
    draw_size(draft, 8, 32);
}

static void barrage(struct draft *draft) {
    const bool target = draft->index % 20 == 0;
    take_side(draft, target ? TARGETS : SHOTS);
    draw_size(draft, target ? 24 : 8, target ? 32 : 12);
}

static void pileup(struct draft *draft) {
    const int pen = 144;
    set_pen(draft, draft->previous.x.pen_start, draft->previous.y.pen_start, pen, pen);
    if (draft->index % 250 == 0) {
        draft->body.x.pen_start = random_int(&draft->random, 0, max_int(0, draft->side - pen));
        draft->body.y.pen_start = random_int(&draft->random, 0, max_int(0, draft->side - pen));
    }
    swarm(draft);
}

static void mixed(struct draft *draft) {
    const bool big = draft->index % 100 == 0;
    draw_size(draft, big ? 256 : 8, big ? 512 : 32);
}

/* Awkward sizes and shapes. */

static void giant(struct draft *draft) {
    swarm(draft);
    if (draft->index == 0) {
        const int room = max_int(draft->side, 2 * GIANT_PIXELS);
        set_size(draft, GIANT_PIXELS, GIANT_PIXELS);
        set_pen(draft, 0, 0, room, room);
    }
}

static void speck(struct draft *draft) {
    swarm(draft);
    if (draft->index == 0) {
        set_size(draft, 1.0 / 128, 1.0 / 128);
    }
}

static void walls(struct draft *draft) {
    swarm(draft);
    if (draft->index < 4) {
        set_size(draft, draft->side, 16);
        set_pen(draft, 0, draft->index < 2 ? 0 : draft->side - 16, draft->side, 16);
        set_speed(draft, 0, 0);
        if (draft->index % 2) {
            swap_axes(draft);
        }
    }
}

static void flat(struct draft *draft) {
    const uint32_t row = draft->index / 8;
    set_size(draft, PLANK_PIXELS, 2);
    set_pen(draft, 0, 3.0 * row, 19000, 2);
    set_speed(draft, 400, 0);
}

static void flat_upright(struct draft *draft) {
    flat(draft);
    if (draft->index == 0) {
        set_size(draft, 2, PLANK_PIXELS);
        set_pen(draft, 0, 0, 19000, PLANK_PIXELS);
    }
}

static void crossed(struct draft *draft) {
    set_size(draft, PLANK_PIXELS, 2);
    spread(draft, 1300000);
    set_speed(draft, 200, 200);
    if (draft->index % 2) {
        swap_axes(draft);
    }
}

/* Twelve doublings, each as likely as the next: from a quarter of a pixel to 1,024. */
static double draw_magnitude(struct draft *draft) {
    return (1 << random_int(&draft->random, 0, 11)) / 128.0;
}

static void stretch(struct draft *draft, double x, double y) {
    draw_size(draft, 32, 64);
    set_size(draft, draft->body.x.size * x, draft->body.y.size * y);
    set_speed(draft, 10 * x, 10 * y);
}

static void sizes(struct draft *draft) {
    const double magnitude = draw_magnitude(draft);
    stretch(draft, magnitude, magnitude);
    spread(draft, 105000);
}

static void shapes(struct draft *draft) {
    const double x = draw_magnitude(draft);
    stretch(draft, x, draw_magnitude(draft));
    spread(draft, 42000);
}

static void scales(struct draft *draft) {
    static const double ZOOMS[] = {1.0 / 16, 1, 16, 256};
    const double zoom = ZOOMS[draft->index % COUNT_OF(ZOOMS)];
    const double side = zoom * max_int(64, draft->side / 2);
    swarm(draft);
    set_size(draft, draft->body.x.size * zoom, draft->body.y.size * zoom);
    set_pen(draft, side, 0, side, side);
    set_speed(draft, 4 * zoom, 4 * zoom);
}

static void points(struct draft *draft) {
    if (draft->index % 2) {
        draw_size(draft, 16, 48);
    }
}

static void bullets(struct draft *draft) {
    take_side(draft, draft->index % 20 == 0 ? TARGETS : SHOTS);
    if (draft->body.layer == TARGETS) {
        draw_size(draft, 100, 160);
    }
}

/* Awkward places. */

static void clusters(struct draft *draft) {
    swarm(draft);
    put_on_site(draft, draft->index % 9, 9, 1 << 18, max_int(64, draft->side / 3));
}

static void stray(struct draft *draft) {
    swarm(draft);
    if (draft->index == 0) {
        set_pen(draft, 8e6, -8e6, 64, 64);
    }
}

static void corridor(struct draft *draft) {
    swarm(draft);
    set_pen(draft, 0, 0, CORRIDOR_PIXELS + 18.0 * draft->count, CORRIDOR_PIXELS);
}

static void shaft(struct draft *draft) {
    corridor(draft);
    swap_axes(draft);
}

static void corner(struct draft *draft) {
    corridor(draft);
    draft->body.x.pen_length /= 2;
    if (draft->index % 2) {
        swap_axes(draft);
    }
}

static void diagonal(struct draft *draft) {
    const int along = random_int(&draft->random, 0, 13 * (int)draft->count);
    swarm(draft);
    set_pen(draft, along, along, CORRIDOR_PIXELS, CORRIDOR_PIXELS);
}

static void lattice(struct draft *draft) {
    swarm(draft);
    put_on_site(draft, draft->index / 3, draft->count / 3 + 1, 4096, 50);
}

static void tiles(struct draft *draft) {
    const uint32_t walkers = draft->index / BODIES_PER_WALKER + 1; /* so far */
    if (draft->index % BODIES_PER_WALKER == 0) {
        swarm(draft);
        spread(draft, 768);
    } else {
        set_size(draft, 32, 32);
        put_on_site(draft, draft->index - walkers, draft->count - draft->count / BODIES_PER_WALKER,
                    32, 32);
    }
}

/* Fifteen layers have 120 pairs, and a world may have 128 events. */
static void layers(struct draft *draft) {
    swarm(draft);
    draft->body.layer = (int)(draft->index % 15);
    draft->body.mask = (1U << 15) - 1;
}

/* Sweeps. */

static void short_sweeps(struct draft *draft) {
    take_side(draft, draft->index % 2 ? SHOTS : TARGETS);
    if (draft->body.layer == TARGETS) {
        draw_size(draft, 32, 64);
    } else {
        draw_size(draft, 2, 6);
        set_speed(draft, 8, 8);
        draft->body.swept = true;
    }
}

static void all_swept(struct draft *draft) {
    swarm(draft);
    draft->body.swept = true;
}

static void crossfire(struct draft *draft) {
    draw_size(draft, 2, 6);
    spread(draft, 4096);
    set_speed(draft, 80, 80);
    draft->body.swept = true;
}

static void swept_giant(struct draft *draft) {
    giant(draft);
    if (draft->index == 0) {
        draft->body.x.stroke = draft->body.y.stroke = 64;
        draft->body.swept = true;
    }
}

static void level_sweeps(struct draft *draft) {
    take_side(draft, draft->index % BODIES_PER_SHOT == 0 ? SHOTS : TARGETS);
    if (draft->body.layer == TARGETS) {
        swarm(draft);
    } else {
        set_size(draft, 2, 2);
        set_speed(draft, 0, 0);
        draft->body.x.stroke = draft->length;
        draft->body.swept = true;
    }
}

static void sweeps(struct draft *draft) {
    level_sweeps(draft);
    if (draft->body.swept) {
        const double each_way = draft->length * sqrt(0.5);
        draft->body.x.stroke = each_way;
        draft->body.y.stroke = random_int(&draft->random, 0, 1) ? each_way : -each_way;
    }
}

static void missing_sweeps(struct draft *draft) {
    sweeps(draft);
    set_size(draft, 0.25, 0.25);
}

const struct bench_scene SCENES[] = {
    {"swarm", swarm, .about = "Boxes of 8 to 32 pixels, and all meet all"},
    {"barrage", barrage, .about = "Shots that meet only targets, 19 to each"},
    {"pileup", pileup, .about = "Each 250 bodies share a pen of 144 pixels"},
    {"mixed", mixed, .about = "One body in 100 is 256 to 512 pixels"},
    {"churn", swarm, .about = "One body in 50 is replaced on every tick", .churns = true},

    {"metres", swarm, "Boxes of 0.25 to 1", "swarm", .scale = METRES},
    {"metres-giant", giant, "The same, and one box of 40", "swarm", .scale = METRES},
    {"tiny", giant, "That at a hundredth of the size", "swarm", .scale = METRES / 100},
    {"huge", swarm, "Boxes of 24,000 to 96,000", "swarm", .scale = 3000},
    {"barrage-metres", barrage, "Shots and targets of 0.25 to 1", "barrage", .scale = METRES},
    {"speck", speck, "One box is 1/128 of a pixel", .plain = "swarm"},
    {"walls", walls, "Four walls as long as the world", .plain = "swarm"},
    {"flat", flat, "Boxes of 2,000 x 2, in rows", .plain = "swarm"},
    {"flat-upright", flat_upright, "The same, and one upright", .plain = "swarm"},
    {"crossed", crossed, "Half flat and half upright", .plain = "swarm"},
    {"sizes", sizes, "Every size from 0.25 to 1,024", .plain = "swarm"},
    {"shapes", shapes, "The same, with width and height unrelated", .plain = "swarm"},
    {"scales", scales, "Four crowds, each 16 times the scale of the last", .plain = "swarm"},
    {"points", points, "Half have no size", .plain = "swarm"},
    {"bullets", bullets, "Shots of no size, and large targets", .plain = "swarm"},
    {"far", swarm, "5,000,000 from the origin", "swarm", .origin = {-5e6F, 5e6F}},
    {"clusters", clusters, "Nine crowds, 262,144 apart", .plain = "swarm"},
    {"stray", stray, "One body is 8,000,000 away", .plain = "swarm"},
    {"corridor", corridor, "A world 64 high", .plain = "swarm"},
    {"shaft", shaft, "A world 64 wide", .plain = "swarm"},
    {"corner", corner, "Half in a corridor and half in a shaft", .plain = "swarm"},
    {"diagonal", diagonal, "All on one diagonal", .plain = "swarm"},
    {"lattice", lattice, "Threes, on a lattice of 4,096", .plain = "swarm"},
    {"tiles", tiles, "A floor of still tiles that share edges", "swarm",
     .one_moves_in = BODIES_PER_WALKER},
    {"still", swarm, "Only one in 20 moves", "swarm", .one_moves_in = 20},
    {"layers", layers, "15 layers, and an event for each pair", .plain = "swarm"},
    {"short-sweeps", short_sweeps, "Half are swept shots, and half targets", .plain = "swarm"},
    {"all-swept", all_swept, "Every body is swept", .plain = "swarm"},
    {"crossfire", crossfire, "Small, fast sweeps against each other", .plain = "swarm"},
    {"swept-giant", swept_giant, "One swept box of 1,280", .plain = "swarm"},

    {"sweeps", sweeps, "Diagonal", .one_moves_in = BODIES_PER_SHOT},
    {"level-sweeps", level_sweeps, "Level", .one_moves_in = BODIES_PER_SHOT},
    {"missing-sweeps", missing_sweeps, "Diagonal, among specks", .one_moves_in = BODIES_PER_SHOT},
};

const size_t SCENE_COUNT = COUNT_OF(SCENES);

const struct bench_scene *scene_named(const char *name) {
    for (size_t i = 0; i < SCENE_COUNT; i++) {
        if (text_is(name, SCENES[i].name)) {
            return &SCENES[i];
        }
    }
    return NULL;
}
