/* An arena as plain data: the ground and placements that the rules need, and the tile pictures that
 * the view needs. Images are only bytes here; the view decodes them. src/arena reads one in. */
#ifndef ARENA_H
#define ARENA_H

#include "array.h"
#include "terrain.h"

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

struct bytes {
    unsigned char *data;
    size_t size;
};

enum {
    ARENA_NAME_BYTES = 1024
};

struct arena_file {
    char name[ARENA_NAME_BYTES]; /* from the map's folder, unless the map gave an absolute path */
    struct bytes bytes;
};

struct tile_frame {
    uint32_t tile; /* within the tileset */
    uint32_t milliseconds;
};

/* What a tile does besides being a picture. */
struct tile_traits {
    uint32_t first_frame, frame_count; /* in the tileset's frames */
    uint32_t light;                    /* 0xRRGGBB, or zero for none */
    float light_radius;
};

struct tileset {
    uint32_t first_id; /* the number by which layers know its tile 0 */
    uint32_t tile_count;
    int columns;
    char image_path[1024]; /* for messages */
    struct bytes image;
    struct tile_traits *traits; /* one for each tile */
    ARRAY(struct tile_frame) frames;
};

struct tile_layer {
    uint32_t *ids; /* row by row; zero is empty */
    bool visible;
};

struct arena {
    char title[64];
    char description[256];
    struct terrain terrain;
    ARRAY(struct placement) placements;
    ARRAY(struct arena_file) files; /* all that were read, once each, the map first */
    ARRAY(struct tileset) tilesets;
    ARRAY(struct tile_layer) layers; /* from the bottom up */
};

void arena_free(struct arena *arena);

/* The tileset that has this id, or NULL. */
const struct tileset *arena_tileset(const struct arena *arena, uint32_t id);

static inline rkt_vec arena_size(const struct arena *arena) {
    const struct terrain *terrain = &arena->terrain;
    return rkt_xy((float)terrain->width * terrain->tile_size.x,
                  (float)terrain->height * terrain->tile_size.y);
}

#endif
