/* An arena as plain data: the ground and placements that the rules need, and the scenery that
 * the view needs. src/arena reads one in. */
#ifndef ARENA_H
#define ARENA_H

#include "scenery.h"

enum placement_type {
    PLACE_SPAWN,
    PLACE_BARREL,
    PLACE_CRATE,
    PLACE_PICKUP, /* of health */
    PLACE_WEAPON,
    PLACE_RUNE,
    PLACE_DUMMY,
    PLACE_TELEPORTER,
    PLACE_JUMP_PAD,
    PLACEMENT_TYPES
};

struct placement {
    enum placement_type type;
    rkt_vec position;
    rkt_vec target; /* where a teleporter or a jump pad sends a wizard */
    int side;       /* of a spawn point: 1 for the blue team, 2 for the red, or zero for anybody */
};

enum {
    ARENA_NAME_BYTES = 1024
};

/* The most that an arena may have, whether it comes from a map, a server or a replay. */
enum {
    ARENA_MAX_CELL_SIDE = 4096, /* pixels */
    ARENA_MAX_IMAGES = 4096,
    ARENA_MAX_IMAGE_PIXELS = 1 << 26,
    ARENA_MAX_TILES = 1 << 19,
    ARENA_MAX_TILE_PIXELS = 1 << 27,
    ARENA_MAX_FRAMES = 1 << 20,
    ARENA_MAX_LAYERS = 1024,
    ARENA_MAX_CELLS = 1 << 25,
    ARENA_MAX_OBJECTS = 65536
};

struct arena_file {
    char name[ARENA_NAME_BYTES]; /* from the map's folder, unless the map gave an absolute path */
    struct bytes bytes;
};

/* Something that the loader noticed, but that doesn't stop the map from being played. */
struct arena_note {
    bool is_warning; /* otherwise it only says what was passed over */
    char place[512]; /* the file and the line */
    char text[256];
};

struct arena {
    char title[64];
    char description[256];
    struct terrain terrain;
    ARRAY(struct placement) placements;
    ARRAY(struct arena_file) files; /* all that were read, once each, the map first */
    ARRAY(struct arena_note) notes;
    struct scenery scenery;
    rkt_vec origin; /* where Tiled has the top left corner; not zero only in an infinite map */
};

void arena_free(struct arena *arena);

int arena_count(const struct arena *arena, enum placement_type type);

static inline bool placement_sends(enum placement_type type) {
    return type == PLACE_TELEPORTER || type == PLACE_JUMP_PAD;
}

static inline rkt_vec arena_size(const struct arena *arena) {
    const struct terrain *terrain = &arena->terrain;
    return rkt_xy((float)terrain->width * terrain->tile_size.x,
                  (float)terrain->height * terrain->tile_size.y);
}

#endif
