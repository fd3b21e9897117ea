#include "tmx.h"

#include <stdlib.h>
#include <string.h>

#include "document.h"
#include "layers.h"
#include "loader.h"
#include "objects.h"
#include "project.h"
#include "reach.h"
#include "text.h"
#include "tilesets.h"
#include "walls.h"

static bool read_header(struct loader *loader) {
    const xmlNode *map = loader->map;
    const char *orientation = element_text(map, "orientation");
    if (*orientation && !text_is(orientation, "orthogonal")) {
        return loader_fail(map, "the map is %s, and only orthogonal maps can be played",
                           orientation);
    }
    struct terrain *terrain = &loader->arena->terrain;
    loader->infinite = element_flag(map, "infinite", false);
    if (!loader->infinite) {
        terrain->width = element_whole(map, "width", 1, MAX_SIDE_TILES);
        terrain->height = element_whole(map, "height", 1, MAX_SIDE_TILES);
    }
    terrain->tile_size.x = (float)element_whole(map, "tilewidth", 1, ARENA_MAX_CELL_SIDE);
    terrain->tile_size.y = (float)element_whole(map, "tileheight", 1, ARENA_MAX_CELL_SIDE);

    const char *order = element_text(map, "renderorder");
    loader->arena->scenery.leftward = text_is(order, "left-down") || text_is(order, "left-up");
    loader->arena->scenery.upward = text_is(order, "right-up") || text_is(order, "left-up");
    return !loader->failed;
}

static int compare_first_ids(const void *first, const void *second) {
    const struct tileset_use *a = first;
    const struct tileset_use *b = second;
    if (a->first_id != b->first_id) {
        return a->first_id < b->first_id ? -1 : 1;
    }
    return (a->order > b->order) - (a->order < b->order); /* or qsort would choose */
}

static bool read_tilesets(struct loader *loader) {
    for (const xmlNode *each = element_child(loader->map, "tileset"); each;
         each = element_next(each)) {
        struct tileset_use use;
        if (!tilesets_use(each, &use)) {
            return false;
        }
        use.order = loader->uses.count;
        /* One with no tiles has the same first id as the next, and would hide it. */
        if (use.tileset.tile_count > 0 && !ARRAY_PUSH(&loader->uses, use)) {
            return loader_fail(each, "out of memory");
        }
    }
    if (loader->uses.count > 1) {
        qsort(loader->uses.items, loader->uses.count, sizeof *loader->uses.items,
              compare_first_ids);
    }
    return true;
}

/* A long text is cut between characters, and never within one. */
static void copy_property(const xmlNode *map, const char *name, char *text, size_t size) {
    const char *value = property_value(element_property(map, name));
    size_t length = strlen(value) < size ? strlen(value) : size - 1;
    while (length > 0 && ((unsigned char)value[length] & 0xC0U) == 0x80) {
        length--;
    }
    snprintf(text, size, "%.*s", (int)length, value);
}

static bool read_map(struct loader *loader) {
    struct arena *arena = loader->arena;
    loader->map = document_open_map(loader);
    if (!loader->map || !read_header(loader) || !project_read(loader) || !read_tilesets(loader) ||
        !layers_read(loader->map) || !layers_make_terrain(loader) || !walls_add_shapes(loader) ||
        !objects_add_to_arena(loader)) {
        return false;
    }
    copy_property(loader->map, "title", arena->title, sizeof arena->title);
    copy_property(loader->map, "description", arena->description, sizeof arena->description);
    for (size_t i = 0; i < loader->documents.count; i++) {
        loader_review(xmlDocGetRootElement(loader->documents.items[i]->xml));
    }
    return !loader->failed;
}

/* Picked spawns keep clear of the objects that will become something. */
static bool pick_spawns(const struct loader *loader) {
    struct arena *arena = loader->arena;
    ARRAY(rkt_vec) taken = {0};
    bool has_memory = true;
    for (size_t i = 0; i < arena->objects.count && has_memory; i++) {
        const struct arena_object *each = &arena->objects.items[i];
        has_memory = !loader_has_use_for(loader, each->type) || ARRAY_PUSH(&taken, each->position);
    }
    has_memory = has_memory && reach_pick_spawns(arena, taken.items, taken.count);
    free(taken.items);
    return has_memory;
}

static bool ensure_spawns(struct loader *loader) {
    if (loader->arena->spawns.count > 0) {
        return true;
    }
    if (!pick_spawns(loader)) {
        return loader_fail(loader->map, "out of memory");
    }
    const size_t picked = loader->arena->spawns.count;
    loader_warn(loader->map, "the map has no spawn objects, so %zu were picked from open floor",
                picked);
    return picked > 0 ||
           loader_fail(loader->map, "the map has no spawn, and no open floor for one");
}

/* A word like "blocks" may mean something else to its author. If such walls leave nowhere to stand
 * then it did, and the map is read again, doubting all but the plainest marks. */
static bool load(const struct arena_source *source, bool to_play, struct arena *arena,
                 struct problem *problem) {
    bool loaded = false;
    bool lacks_floor = true;
    for (int tries = 0; tries < 2 && lacks_floor; tries++) {
        *arena = (struct arena){0};
        struct loader loader = {
            .source = source, .arena = arena, .problem = problem, .is_doubtful = tries > 0};
        const bool was_read = read_map(&loader);
        if (was_read && loader.is_doubtful) {
            loader_warn(loader.map, "what is marked as wall leaves nowhere to stand, so only solid "
                                    "tiles and tile layers named walls block");
        }
        loaded = was_read && (!to_play || ensure_spawns(&loader));
        lacks_floor = was_read && !loaded;
        loader_close(&loader);
        if (!loaded) {
            arena_free(arena);
        }
    }
    return loaded;
}

bool tmx_load(const struct arena_source *source, struct arena *arena, struct problem *problem) {
    return load(source, true, arena, problem);
}

bool tmx_load_picture(const struct arena_source *source, struct arena *arena,
                      struct problem *problem) {
    return load(source, false, arena, problem);
}
