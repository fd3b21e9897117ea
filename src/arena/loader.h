/* What the parts of the loader share while one map is being read: its limits, its files, the words
 * that it knows, and the way to tell the map's author what is wrong.
 *
 * The first failure is kept, and later ones are dropped. So a function can read a dozen attributes
 * in a row, each giving a harmless value if it is bad, and ask once whether all went well. */
#ifndef LOADER_H
#define LOADER_H

#include <libxml/tree.h>

#include "tmx.h"

/* What a map can run out of. Each is counted over all its files, before the memory is taken. */
enum allowance {
    ALLOW_XML,
    ALLOW_DOCUMENTS,
    ALLOW_TILESETS,
    ALLOW_TILES,
    ALLOW_TILE_PIXELS,
    ALLOW_IMAGES,
    ALLOW_IMAGE_PIXELS,
    ALLOW_LAYERS,
    ALLOW_CELLS,
    ALLOW_CHUNK_CELLS,
    ALLOW_OBJECTS,
    ALLOW_USED_OBJECTS,
    ALLOW_OBJECT_BYTES,
    ALLOWANCE_COUNT
};

/* One of the XML files that Tiled saves. */
struct document {
    char name[ARENA_NAME_BYTES];
    char path[ARENA_NAME_BYTES]; /* for messages */
    struct loader *loader;
    xmlDoc *xml;
};

struct tileset {
    const xmlNode *node;
    uint32_t first_tile, tile_count; /* in the scenery */
};

/* A tileset as a map or a template knows it: by the id that it gives to the first tile. */
struct tileset_use {
    uint32_t first_id;
    size_t order; /* in the map */
    struct tileset tileset;
};

/* Where a tile came from, which only objects need to know. */
struct tile_origin {
    const xmlNode *tileset;
    const xmlNode *node; /* NULL if there is nothing to say about the tile */
};

/* What a map's author has said of something. Each is a set of `enum ground`. */
struct marks {
    uint8_t is, is_not;
};

/* A class from the project file, with what its members' defaults say. */
struct project_class {
    struct line name;
    struct marks marks;
};

/* An object takes what it doesn't say from its template, and then from its tile. */
struct object {
    const xmlNode *node, *template, *tile; /* the last two may be NULL */
    char *type;                            /* its role, in the usual form; the loader frees it */
    rkt_vec centre;
    rkt_box box; /* from the pivot, about which it is then turned */
    rkt_vec pivot;
    float angle;
    uint32_t cell; /* zero unless it is a tile */
    bool is_wall;
};

struct loader {
    const struct arena_source *source;
    struct arena *arena;
    struct problem *problem;
    bool failed;
    uint64_t spent[ALLOWANCE_COUNT];
    int notes_tried[2]; /* remarks, then warnings */
    const xmlNode *map;
    bool infinite;
    bool is_doubtful; /* only the plainest marks make walls; tmx.c says when */
    ARRAY(struct project_class) classes;
    ARRAY(struct document *) documents;
    ARRAY(struct tileset) tilesets;
    ARRAY(struct tileset_use) uses; /* the map's, in order of id */
    ARRAY(struct tile_origin) origins;
    ARRAY(struct object) objects;
};

/* Frees all but the arena. */
void loader_close(struct loader *loader);

static inline struct document *document_of(const xmlNode *node) {
    return node->doc->_private;
}

static inline struct loader *loader_of(const xmlNode *node) {
    return document_of(node)->loader;
}

/* These begin the problem with the file and the line, and are always false. */
bool loader_fail(const xmlNode *node, const char *format, ...) PRINTF_LIKE(2, 3);
bool loader_fail_at(const struct document *document, long line, const char *cause);

/* Fails if that takes the map past a limit, or if it had failed already. */
bool loader_spend(const xmlNode *node, enum allowance allowance, uint64_t amount);

/* Whether it is the class of spawn points, or one of those that the source lists. */
bool loader_has_use_for(const struct loader *loader, const char *type);

/* The file and the line. */
void loader_place(const xmlNode *node, char place[ARENA_PLACE_BYTES]);

/* A warning is about something that the map's author will want to mend. A remark is about something
 * that the game passes over, and the same one is made only once. */
void loader_warn(const xmlNode *node, const char *format, ...) PRINTF_LIKE(2, 3);
void loader_warn_once(const xmlNode *node, const char *format, ...) PRINTF_LIKE(2, 3);
void loader_remark(const xmlNode *node, const char *format, ...) PRINTF_LIKE(2, 3);

/* The name of `source`, which the file `from` mentions, as seen from the map's folder. */
bool loader_file_name(const char *from, const char *source, char name[ARENA_NAME_BYTES],
                      struct problem *problem);

/* What to call a file in a message. */
void loader_file_path(const struct arena_source *source, const char *name,
                      char path[ARENA_NAME_BYTES]);

/* Gives its place among the arena's files. Each is read once and kept, so that the whole set can be
 * watched for changes. */
bool loader_read_file(const struct arena_source *source, const char *name, struct arena *arena,
                      size_t *index, struct problem *problem);

/* Says that the game has no use for an object, and suggests the nearest class that it has. */
void loader_remark_on_object(const xmlNode *node, const char *word);

/* Remarks on the unknown layers and properties in and under an element, and on what isn't drawn. */
void loader_review(const xmlNode *node);

#endif
