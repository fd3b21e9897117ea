/* What an arena looks like, as plain data: images, the tiles cut from them, and layers of those
 * tiles. Tilesets, templates and groups are all worked out by the loader, and leave no trace here.
 * Images are only bytes; the view decodes them. */
#ifndef SCENERY_H
#define SCENERY_H

#include "array.h"
#include "terrain.h"

/* A cell is these flags with a tile's place in `scenery.tiles`, counted from one. Zero is empty. */
#define CELL_FLIP_X 0x80000000U
#define CELL_FLIP_Y 0x40000000U
#define CELL_FLIP_DIAGONAL 0x20000000U /* x and y change places, before the other two flips */
#define CELL_NUMBER 0x0FFFFFFFU

#define NO_TINT 0xFFFFFFFFU

struct bytes {
    unsigned char *data;
    size_t size;
};

struct area {
    int x, y, width, height;
};

struct scenery_image {
    struct bytes bytes;
    bool owns_bytes; /* otherwise they belong to one of the arena's files */
    int width, height;
    uint32_t clear_colour; /* 0xFFRRGGBB for a colour that isn't drawn, or zero */
    char mention[512];     /* the file and line that asked for it, for messages */
};

struct tile_frame {
    uint32_t tile;
    uint32_t until_milliseconds; /* from the start of the animation */
};

struct tile {
    struct area area; /* of its image; empty for a gap in a tileset's ids */
    uint32_t image;
    rkt_vec offset;
    uint32_t first_frame, frame_count;
    uint32_t light; /* 0xRRGGBB, or zero for none */
    float light_radius;
    uint8_t ground;   /* a set of `enum ground` */
    bool fills_cell;  /* it is stretched to the map's grid */
    bool keeps_shape; /* when stretched, it is by as much each way */
};

/* A tile that is placed freely. It fills a box, which is turned about the pivot. */
struct decoration {
    uint32_t cell;
    rkt_vec pivot;
    rkt_vec corner; /* of the box, from the pivot */
    rkt_vec size;
    float angle;
    uint32_t tint;
    size_t order; /* in the file */
};

enum layer_type {
    LAYER_OF_TILES,
    LAYER_OF_DECORATIONS,
    LAYER_OF_IMAGE
};

struct layer {
    enum layer_type type;
    rkt_vec offset;
    uint32_t tint; /* 0xAARRGGBB, by which every pixel is multiplied */
    bool visible;

    struct area area; /* in tiles */
    uint32_t *cells;  /* row by row */
    uint8_t ground;   /* what the layer's name makes of all its tiles */

    size_t first_decoration, decoration_count;

    uint32_t image;
    bool repeats_x, repeats_y;
};

struct scenery {
    ARRAY(struct scenery_image) images;
    ARRAY(struct tile) tiles;
    ARRAY(struct tile_frame) frames;
    ARRAY(struct decoration) decorations;
    ARRAY(struct layer) layers; /* from the bottom up */
    bool leftward, upward;      /* the order in which a layer's tiles are drawn */
    uint8_t *covered;           /* for each tile of the terrain, whether a tile is drawn on it */
};

void scenery_free(struct scenery *scenery);

/* The tile whose picture a tile shows at this time, which is its own unless it is animated. */
uint32_t scenery_frame(const struct scenery *scenery, uint32_t tile, uint64_t milliseconds);

/* Multiplies each of the four parts of one colour by the same part of the other. */
uint32_t tint_multiply(uint32_t colour, uint32_t tint);

static inline rkt_vec vec_turned(rkt_vec v, float angle) {
    const rkt_vec turn = rkt_polar(angle, 1);
    return rkt_xy(v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x);
}

/* The cell must not be empty. */
static inline uint32_t cell_tile(uint32_t cell) {
    return (cell & CELL_NUMBER) - 1;
}

#endif
