/* An arena as plain data: the ground and the objects that the rules need, and the scenery that the
 * view needs, which is images, the tiles cut from them, and layers of those tiles. src/arena reads
 * one in, and works out its tilesets, templates and groups, which leave no trace here. */
#ifndef ARENA_H
#define ARENA_H

#include "array.h"
#include "terrain.h"

/* A cell is these flags with a tile's place in `scenery.tiles`, counted from one. Zero is empty. */
#define CELL_FLIP_X 0x80000000U
#define CELL_FLIP_Y 0x40000000U
#define CELL_FLIP_DIAGONAL 0x20000000U /* x and y change places, before the other two flips */
#define CELL_NUMBER 0x0FFFFFFFU

#define NO_TINT 0xFFFFFFFFU
#define SPAWN_CLASS "spawn"

enum {
    ARENA_NAME_BYTES = 1024,
    ARENA_PLACE_BYTES = 512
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
    bool has_shapes;  /* from the tile collision editor; they block in place of its whole cell */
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
    uint8_t ground;   /* what the layer's marks make of all its tiles */
    bool is_open;     /* it is marked as not blocking, whatever shapes its tiles have */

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

struct arena_property {
    const char *name, *value;
};

/* Something that the map's author has placed, and given a class. What that means is up to whoever
 * listens for it; see rkt_on_object. Whatever it points to belongs to the arena. */
struct arena_object {
    const char *type; /* its class, in lower case, with - for each space or _ */
    const char *name;
    const char *place; /* the file and the line */
    rkt_vec position;  /* its centre, or where a polygon starts; in no wall */
    rkt_box bounds;
    rkt_vec target; /* in no wall either; (0, 0) for none */
    const rkt_vec *outline;
    int corners;
    const struct arena_property *properties; /* of two with one name, the first counts */
    int property_count;
    void *memory; /* the one block that holds all that it points to; arena_add_object sets it */
};

struct spawn_point {
    rkt_vec position;
    int side; /* 1 for the blue team, 2 for the red, or zero for anybody */
};

struct arena_file {
    char name[ARENA_NAME_BYTES]; /* from the map's folder, unless the map gave an absolute path */
    struct bytes bytes;
};

/* Something that the loader noticed, but that doesn't stop the map from being played. */
struct arena_note {
    bool is_warning;               /* otherwise it only says what was passed over */
    char place[ARENA_PLACE_BYTES]; /* the file and the line */
    char text[256];
};

struct arena {
    char name[64]; /* as in "list arenas", if whoever loaded it found it there; or empty */
    char title[64];
    char description[256];
    struct terrain terrain;
    ARRAY(struct arena_object) objects; /* in the map's order; a guest's arena has none */
    ARRAY(struct spawn_point) spawns;   /* these are among the objects too */
    ARRAY(struct arena_file) files;     /* all that were read, once each, the map first */
    ARRAY(struct arena_note) notes;
    struct scenery scenery;
    rkt_vec origin; /* where Tiled has the top left corner; not zero only in an infinite map */
};

void arena_free(struct arena *arena);
void scenery_free(struct scenery *scenery);

/* Copies the object and all that it points to, with its class put in the usual form. A text may be
 * NULL, for "". One of SPAWN_CLASS is a spawn point too, on the side that its "team" property
 * names. False, with nothing added, if memory runs out. */
bool arena_add_object(struct arena *arena, struct arena_object object);

/* Puts a class in the usual form, in place: " Magic Door" becomes "magic-door". Gives it back. */
char *arena_tidy_class(char *type);

/* How many objects are of that class. */
int arena_count(const struct arena *arena, const char *type);

/* The name may be in any letter case. "" if the object has no such property. */
const char *arena_property(const struct arena_object *object, const char *name);

/* A spawn point's side, from its "team" property; or -1 if that names no team. */
int arena_side_named(const char *team);

static inline rkt_vec arena_size(const struct arena *arena) {
    const struct terrain *terrain = &arena->terrain;
    return rkt_xy((float)terrain->width * terrain->tile_size.x,
                  (float)terrain->height * terrain->tile_size.y);
}

/* The tile whose picture a tile shows at this time, which is its own unless it is animated. */
uint32_t scenery_frame(const struct scenery *scenery, uint32_t tile, uint64_t milliseconds);

/* Multiplies each of the four parts of one colour by the same part of the other. */
uint32_t tint_multiply(uint32_t colour, uint32_t tint);

/* The tint of something that is drawn with this opacity. */
uint32_t tint_of_opacity(float opacity);

static inline rkt_vec vec_turned(rkt_vec v, float angle) {
    const rkt_vec turn = rkt_polar(angle, 1);
    return rkt_xy(v.x * turn.x - v.y * turn.y, v.x * turn.y + v.y * turn.x);
}

/* The shapes of lava or of a pit say where it is, and are no wall. */
static inline bool tile_blocks_by_shapes(const struct tile *tile, const struct layer *layer) {
    return tile->has_shapes && !layer->is_open && !(layer->ground & ~GROUND_WALL);
}

/* The cell must not be empty. */
static inline uint32_t cell_tile(uint32_t cell) {
    return (cell & CELL_NUMBER) - 1;
}

#endif
