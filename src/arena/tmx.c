#include "tmx.h"

#include <stdlib.h>
#include <string.h>

#include "text.h"
#include "tsx.h"

enum {
    MAX_SIDE_TILES = 1024,
    MIN_TILE_PIXELS = 4,
    MAX_TILE_PIXELS = 128,
    MAX_LAYERS = 32,
    MAX_PLACEMENTS = 4096
};

static const struct {
    const char *name;
    enum ground ground;
} LAYER_ROLES[] = {
    {"walls", GROUND_WALL}, {"wall", GROUND_WALL}, {"collision", GROUND_WALL},
    {"solid", GROUND_WALL}, {"lava", GROUND_LAVA}, {"pits", GROUND_PIT},
    {"pit", GROUND_PIT},
};

static const char *const OBJECT_ROLES[PLACEMENT_TYPES] = {
    [PLACE_SPAWN] = "spawn",   [PLACE_BARREL] = "barrel",         [PLACE_CRATE] = "crate",
    [PLACE_PICKUP] = "pickup", [PLACE_WEAPON] = "weapon",         [PLACE_RUNE] = "rune",
    [PLACE_DUMMY] = "dummy",   [PLACE_TELEPORTER] = "teleporter", [PLACE_JUMP_PAD] = "jump-pad"};

static size_t tile_count(const struct arena *arena) {
    return (size_t)arena->terrain.width * (size_t)arena->terrain.height;
}

static bool read_size(const struct tiled_file *file, struct terrain *terrain) {
    const xmlNode *map = file->root;
    const char *orientation = tiled_attribute(map, "orientation");
    if (orientation && !text_is(orientation, "orthogonal")) {
        return tiled_fail(file, map, "the map is %s, and only orthogonal maps can be played",
                          orientation);
    }
    if (text_is(tiled_attribute(map, "infinite"), "1")) {
        return tiled_fail(file, map, "the map is infinite; untick that in Tiled's map properties");
    }
    uint32_t width = 0;
    uint32_t height = 0;
    uint32_t tile_width = 0;
    uint32_t tile_height = 0;
    if (!tiled_whole(file, map, "width", 1, MAX_SIDE_TILES, &width) ||
        !tiled_whole(file, map, "height", 1, MAX_SIDE_TILES, &height) ||
        !tiled_whole(file, map, "tilewidth", MIN_TILE_PIXELS, MAX_TILE_PIXELS, &tile_width) ||
        !tiled_whole(file, map, "tileheight", MIN_TILE_PIXELS, MAX_TILE_PIXELS, &tile_height)) {
        return false;
    }
    *terrain = (struct terrain){
        .width = (int)width,
        .height = (int)height,
        .tile_size = {(float)tile_width, (float)tile_height},
        .tiles = calloc(width, height),
    };
    return terrain->tiles || tiled_fail(file, map, "out of memory");
}

static bool read_ids(const struct tiled_file *file, const xmlNode *data, const char *csv,
                     const struct arena *arena, uint32_t *ids) {
    static const char SEPARATORS[] = ", \t\r\n";
    size_t count = 0;
    for (csv += strspn(csv, SEPARATORS); *csv; csv += strspn(csv, SEPARATORS)) {
        char *end = NULL;
        const unsigned long long id = strtoull(csv, &end, 10);
        if (end == csv || id > UINT32_MAX || (id && !arena_tileset(arena, (uint32_t)id))) {
            return tiled_fail(file, data,
                              "no tileset has the tile \"%.*s\"; it may be flipped or rotated",
                              min_int((int)strcspn(csv, SEPARATORS), 20), csv);
        }
        if (count < tile_count(arena)) {
            ids[count] = (uint32_t)id;
        }
        count++;
        csv = end;
    }
    return count == tile_count(arena) ||
           tiled_fail(file, data, "the layer has %zu tiles, but the map has %zu", count,
                      tile_count(arena));
}

static void mark_ground(const xmlNode *layer, const uint32_t *ids, struct arena *arena) {
    unsigned ground = 0;
    for (size_t i = 0; i < COUNT_OF(LAYER_ROLES); i++) {
        if (text_is(tiled_role(layer), LAYER_ROLES[i].name) ||
            text_is(tiled_attribute(layer, "name"), LAYER_ROLES[i].name)) {
            ground |= LAYER_ROLES[i].ground;
        }
    }
    for (size_t i = 0; i < tile_count(arena); i++) {
        arena->terrain.tiles[i] |= (uint8_t)(ids[i] ? ground : 0);
    }
}

static bool read_layer(const struct tiled_file *file, const xmlNode *node, struct arena *arena) {
    const xmlNode *data = tiled_child(node, "data");
    if (!text_is(tiled_attribute(data, "encoding"), "csv")) {
        return tiled_fail(file, node, "set the tile layer format to CSV in Tiled's map properties");
    }
    if (arena->layers.count == MAX_LAYERS) {
        return tiled_fail(file, node, "a map can have at most %d tile layers", MAX_LAYERS);
    }
    const struct tile_layer layer = {
        .ids = calloc(tile_count(arena), sizeof(uint32_t)),
        .visible = !text_is(tiled_attribute(node, "visible"), "0"),
    };
    if (!layer.ids || !ARRAY_PUSH(&arena->layers, layer)) {
        free(layer.ids);
        return tiled_fail(file, node, "out of memory");
    }
    xmlChar *csv = xmlNodeGetContent(data);
    const bool read = read_ids(file, data, csv ? (const char *)csv : "", arena, layer.ids);
    xmlFree(csv);
    mark_ground(node, layer.ids, arena);
    return read;
}

/* A pickup's `item` property says what it gives. */
static bool read_item(const struct tiled_file *file, const xmlNode *node,
                      enum placement_type *type) {
    const xmlNode *property = tiled_property(node, "item");
    const char *item = tiled_attribute(property, "value");
    if (text_is(item, "weapon") || text_is(item, "rune")) {
        *type = text_is(item, "rune") ? PLACE_RUNE : PLACE_WEAPON;
        return true;
    }
    return !item || text_is(item, "health") ||
           tiled_fail(file, property, "a pickup's item must be health, weapon or rune, not \"%s\"",
                      item);
}

static bool read_centre(const struct tiled_file *file, const xmlNode *node, rkt_vec *centre) {
    rkt_vec corner;
    rkt_vec size;
    if (!tiled_number(file, node, "x", &corner.x) || !tiled_number(file, node, "y", &corner.y) ||
        !tiled_number(file, node, "width", &size.x) ||
        !tiled_number(file, node, "height", &size.y)) {
        return false;
    }
    const bool from_bottom = tiled_attribute(node, "gid") != NULL; /* as tile objects are */
    *centre = rkt_xy(corner.x + size.x / 2, corner.y + size.y / (from_bottom ? -2.0F : 2.0F));
    return true;
}

static const xmlNode *find_object(const xmlNode *parent, const char *attribute, const char *value,
                                  const xmlNode *except) {
    const xmlNode *found = NULL;
    for (const xmlNode *node = parent->children; node && !found; node = node->next) {
        if (tiled_is(node, "objectgroup") || tiled_is(node, "group")) {
            found = find_object(node, attribute, value, except);
        } else if (tiled_is(node, "object") && node != except &&
                   text_is(tiled_attribute(node, attribute), value)) {
            found = node;
        }
    }
    return found;
}

static bool read_target(const struct tiled_file *file, const xmlNode *node, rkt_vec *target) {
    const xmlNode *to = tiled_property(node, "to");
    const char *value = to ? tiled_attribute(to, "value") : tiled_attribute(node, "name");
    const char *key = text_is(tiled_attribute(to, "type"), "object") ? "id" : "name";
    const xmlNode *found = value ? find_object(file->root, key, value, node) : NULL;
    return found ? read_centre(file, found, target)
                 : tiled_fail(file, node, "it needs a \"to\" property that names an object");
}

static bool read_object(const struct tiled_file *file, const xmlNode *node, struct arena *arena) {
    struct placement placement = {0};
    while (placement.type < PLACEMENT_TYPES &&
           !text_is(tiled_role(node), OBJECT_ROLES[placement.type])) {
        placement.type++;
    }
    if (text_is(tiled_role(node), "jump pad") || text_is(tiled_role(node), "jump_pad") ||
        text_is(tiled_role(node), "jumppad")) {
        placement.type = PLACE_JUMP_PAD;
    }
    if (placement.type == PLACEMENT_TYPES) {
        return true;
    }
    if (placement.type == PLACE_PICKUP && !read_item(file, node, &placement.type)) {
        return false;
    }
    const bool sends = placement.type == PLACE_TELEPORTER || placement.type == PLACE_JUMP_PAD;
    if (!read_centre(file, node, &placement.position) ||
        (sends && !read_target(file, node, &placement.target))) {
        return false;
    }
    const char *team = tiled_attribute(tiled_property(node, "team"), "value");
    placement.side = text_is(team, "blue") || text_is(team, "1");
    placement.side += 2 * (text_is(team, "red") || text_is(team, "2"));
    if (terrain_under(&arena->terrain, placement.position) & GROUND_WALL) {
        return tiled_fail(file, node, "the %s is inside a wall or off the map",
                          OBJECT_ROLES[placement.type]);
    }
    return (arena->placements.count < MAX_PLACEMENTS &&
            ARRAY_PUSH(&arena->placements, placement)) ||
           tiled_fail(file, node, "a map can have at most %d objects", MAX_PLACEMENTS);
}

static bool read_if_tiles(const struct tiled_file *file, const xmlNode *node, struct arena *arena) {
    if (tiled_is(node, "tileset")) {
        return tsx_load(file, node, arena);
    }
    return !tiled_is(node, "layer") || read_layer(file, node, arena);
}

static bool read_if_object(const struct tiled_file *file, const xmlNode *node,
                           struct arena *arena) {
    return !tiled_is(node, "object") || read_object(file, node, arena);
}

typedef bool node_reader(const struct tiled_file *file, const xmlNode *node, struct arena *arena);

/* Looks inside groups too. libxml2 refuses nesting deeper than 256, which bounds the recursion. */
static bool read_each(const struct tiled_file *file, const xmlNode *parent, node_reader *reader,
                      struct arena *arena) {
    bool read = true;
    for (const xmlNode *node = parent->children; node && read; node = node->next) {
        const bool group = tiled_is(node, "objectgroup") || tiled_is(node, "group");
        read = group ? read_each(file, node, reader, arena) : reader(file, node, arena);
    }
    return read;
}

static bool check_spawns(const struct tiled_file *file, const struct arena *arena) {
    for (size_t i = 0; i < arena->placements.count; i++) {
        if (arena->placements.items[i].type == PLACE_SPAWN) {
            return true;
        }
    }
    return tiled_fail(file, file->root, "the map has no object of the class \"spawn\"");
}

static void read_text(const struct tiled_file *file, const char *name, char *text, size_t size) {
    const char *value = tiled_attribute(tiled_property(file->root, name), "value");
    snprintf(text, size, "%s", value ? value : "");
}

bool tmx_load(const struct arena_source *source, struct arena *arena, struct problem *problem) {
    *arena = (struct arena){0};
    struct tiled_file file = {.source = source, .arena = arena, .problem = problem};
    if (snprintf(file.name, sizeof file.name, "%s", source->map) >= (int)sizeof file.path) {
        return problem_set(problem, "the arena's path is longer than %d bytes", MAX_PATH_BYTES);
    }
    /* The tiles come first, wherever they are in the file, so that objects can be checked. */
    const bool loaded = tiled_open(&file, "map") && read_size(&file, &arena->terrain) &&
                        read_each(&file, file.root, read_if_tiles, arena) &&
                        read_each(&file, file.root, read_if_object, arena) &&
                        check_spawns(&file, arena);
    if (loaded) {
        read_text(&file, "title", arena->title, sizeof arena->title);
        read_text(&file, "description", arena->description, sizeof arena->description);
    } else {
        arena_free(arena);
    }
    tiled_close(&file);
    return loaded;
}
