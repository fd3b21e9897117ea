#include "walls.h"

#include <stdlib.h>
#include <string.h>

#include "document.h"
#include "marks.h"
#include "objects.h"
#include "raster.h"

enum {
    MOST_CORNERS_A_QUARTER = 128,
    MOST_CORNERS = 1 << 22
};

/* How much of the map a shape must cover to be taken for its boundary. */
static const float BOUNDARY_SHARE = 0.25F;
static const float BOUNDARY_SHARE_WITHOUT_SPAWNS = 0.75F;

/* A stretch of the builder's corners. */
struct outline {
    size_t first, count;
    bool is_line; /* it blocks only along its edges, and doesn't return to its start */
};

/* A stretch of the builder's outlines. A tile's are read once, however often it is placed. */
struct tile_shapes {
    size_t first, count;
    bool were_read;
};

/* Where a point of a shape goes: to `origin`, plus x times `across`, plus y times `down`. */
struct placing {
    rkt_vec origin, across, down;
};

struct builder {
    struct loader *loader;
    struct raster raster;
    ARRAY(rkt_vec) corners;
    ARRAY(struct outline) outlines;
    struct tile_shapes *tiles; /* one for each of the scenery's */
    ARRAY(rkt_vec) placed;     /* the corners of the outline in hand, in the arena */
    ARRAY(rkt_vec) spawns;
    bool is_full;
};

static rkt_vec place(struct placing placing, rkt_vec point) {
    return rkt_add(placing.origin,
                   rkt_add(rkt_scale(placing.across, point.x), rkt_scale(placing.down, point.y)));
}

static struct placing turned(struct placing placing, rkt_vec pivot, float angle) {
    return (struct placing){rkt_add(pivot, vec_turned(placing.origin, angle)),
                            vec_turned(placing.across, angle), vec_turned(placing.down, angle)};
}

static struct placing turned_about(rkt_vec pivot, float angle) {
    return turned((struct placing){{0, 0}, {1, 0}, {0, 1}}, pivot, angle);
}

/* ---- Reading outlines ---- */

static void add_corner(struct builder *builder, rkt_vec corner) {
    builder->is_full |=
        builder->corners.count == MOST_CORNERS || !ARRAY_PUSH(&builder->corners, corner);
}

/* A box with rounded corners. An ellipse is rounded all the way, and a rectangle not at all. */
static void add_rounded_box(struct builder *builder, rkt_box box, rkt_vec radius) {
    static const rkt_vec QUARTERS[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    const rkt_vec half = rkt_scale(rkt_sub(box.max, box.min), 0.5F);
    const float longest = max_float(fabsf(radius.x), fabsf(radius.y));
    const int steps = min_int((int)ceilf(2 * sqrtf(longest)), MOST_CORNERS_A_QUARTER);
    for (int quarter = 0; quarter < 4; quarter++) {
        const rkt_vec hub = {box.min.x + half.x + QUARTERS[quarter].x * (half.x - radius.x),
                             box.min.y + half.y + QUARTERS[quarter].y * (half.y - radius.y)};
        for (int i = 0; i <= steps; i++) {
            const float turns = (float)quarter + (float)i / (float)max_int(steps, 1);
            const rkt_vec way = rkt_polar(turns * RKT_PI / 2, 1);
            add_corner(builder, rkt_xy(hub.x + way.x * radius.x, hub.y + way.y * radius.y));
        }
    }
}

/* `shape` is an object's <polygon> or the like, or NULL. The outline is empty if it has no size. */
static struct outline read_outline(struct builder *builder, const xmlNode *shape, rkt_box box) {
    struct outline outline = {builder->corners.count, 0, element_is(shape, "polyline")};
    const rkt_vec half = rkt_scale(rkt_sub(box.max, box.min), 0.5F);
    if (element_has(shape, "points")) {
        rkt_vec point;
        for (const char *text = element_text(shape, "points"); *text;) {
            if (!objects_read_point(&text, &point)) {
                return outline;
            }
            add_corner(builder, point);
        }
    } else if (element_is(shape, "ellipse") && (half.x != 0 || half.y != 0)) {
        add_rounded_box(builder, box, half);
    } else if (half.x != 0 || half.y != 0) {
        const float radius = element_is(shape, "capsule") ? min_float(half.x, half.y) : 0;
        add_rounded_box(builder, box, rkt_xy(radius, radius));
    }
    outline.count = builder->corners.count - outline.first;
    return outline;
}

static void warn_of_nothing(const xmlNode *node) {
    loader_warn(
        node,
        "this wall has no size, or points that aren't pairs of numbers, so it blocks nothing");
}

static void read_tile_shape(struct builder *builder, const xmlNode *node) {
    const rkt_box box = {{0, 0},
                         {element_number(node, "width", 0), element_number(node, "height", 0)}};
    const struct outline outline =
        read_outline(builder, objects_shape(&(struct object){.node = node}), box);
    const struct placing in_tile =
        turned_about(rkt_xy(element_number(node, "x", 0), element_number(node, "y", 0)),
                     element_number(node, "rotation", 0) * RKT_PI / 180);
    for (size_t i = outline.first; i < outline.first + outline.count; i++) {
        builder->corners.items[i] = place(in_tile, builder->corners.items[i]);
    }
    if (outline.count < 2) {
        warn_of_nothing(node);
    } else {
        builder->is_full |= !ARRAY_PUSH(&builder->outlines, outline);
    }
}

static struct tile_shapes shapes_of_tile(struct builder *builder, uint32_t tile) {
    struct tile_shapes *shapes = &builder->tiles[tile];
    if (!shapes->were_read) {
        const xmlNode *group =
            element_child(builder->loader->origins.items[tile].node, "objectgroup");
        *shapes = (struct tile_shapes){.first = builder->outlines.count, .were_read = true};
        for (const xmlNode *each = element_child(group, "object"); each;
             each = element_next(each)) {
            if (marks_shape_blocks(each)) {
                read_tile_shape(builder, each);
            }
        }
        shapes->count = builder->outlines.count - shapes->first;
    }
    return *shapes;
}

/* ---- Placing them ---- */

static bool place_outline(struct builder *builder, struct outline outline, struct placing placing) {
    builder->is_full |= !ARRAY_RESERVE(&builder->placed, outline.count);
    builder->placed.count = builder->is_full ? 0 : outline.count;
    for (size_t i = 0; i < builder->placed.count; i++) {
        const rkt_vec point = place(placing, builder->corners.items[outline.first + i]);
        builder->placed.items[i] = rkt_xy(clamp_float(point.x, -LARGEST_NUMBER, LARGEST_NUMBER),
                                          clamp_float(point.y, -LARGEST_NUMBER, LARGEST_NUMBER));
    }
    return builder->placed.count > 0;
}

static void add_edges(struct builder *builder, bool is_closed) {
    const rkt_vec *corners = builder->placed.items;
    const size_t count = builder->placed.count;
    for (size_t i = 0; i + !is_closed < count && !builder->is_full; i++) {
        builder->is_full = !raster_line(&builder->raster, corners[i], corners[(i + 1) % count]);
    }
}

static void add_placed(struct builder *builder, bool is_line) {
    if (is_line) {
        add_edges(builder, false);
    } else {
        builder->is_full =
            !raster_polygon(&builder->raster, builder->placed.items, builder->placed.count);
    }
}

/* From a tile's own pixels to a box that it is stretched over, just as the view draws it. */
static struct placing tile_in_box(const struct tile *tile, uint32_t cell, rkt_box box) {
    const rkt_vec size = rkt_sub(box.max, box.min);
    const rkt_vec own = {(float)tile->area.width, (float)tile->area.height};
    rkt_vec scale = {size.x / own.x, size.y / own.y};
    if (tile->keeps_shape) {
        scale.x = scale.y = min_float(scale.x, scale.y);
    }
    const rkt_vec flip = {cell & CELL_FLIP_X ? -1.0F : 1.0F, cell & CELL_FLIP_Y ? -1.0F : 1.0F};
    struct placing placing = {
        rkt_add(rkt_box_centre(box), rkt_xy(tile->offset.x * scale.x, tile->offset.y * scale.y)),
        {flip.x * scale.x, 0},
        {0, flip.y * scale.y}};
    if (cell & CELL_FLIP_DIAGONAL) {
        placing.across = rkt_xy(0, flip.y * scale.x);
        placing.down = rkt_xy(flip.x * scale.y, 0);
        placing.origin =
            rkt_add(placing.origin, rkt_xy((size.y - size.x) / 2, (size.y - size.x) / 2));
    }
    placing.origin = place(placing, rkt_scale(own, -0.5F));
    return placing;
}

static void add_tile(struct builder *builder, uint32_t cell, struct placing placing) {
    const struct tile_shapes shapes = shapes_of_tile(builder, cell_tile(cell));
    for (size_t i = 0; i < shapes.count && builder->outlines.items && !builder->is_full; i++) {
        const struct outline outline = builder->outlines.items[shapes.first + i];
        if (place_outline(builder, outline, placing)) {
            add_placed(builder, outline.is_line);
        }
    }
}

static void add_layer(struct builder *builder, const struct layer *layer) {
    const struct arena *arena = builder->loader->arena;
    for (int i = 0; i < layer->area.width * layer->area.height && !builder->is_full; i++) {
        const uint32_t cell = layer->cells[i];
        const struct tile *tile = cell ? &arena->scenery.tiles.items[cell_tile(cell)] : NULL;
        if (tile && tile_blocks_by_shapes(tile, layer)) {
            const struct tile_xy at = {layer->area.x + i % layer->area.width,
                                       layer->area.y + i / layer->area.width};
            const rkt_box box = terrain_tile_box(&arena->terrain, at);
            const rkt_vec size = tile->fills_cell
                                     ? arena->terrain.tile_size
                                     : rkt_xy((float)tile->area.width, (float)tile->area.height);
            /* A tile that is taller than its cell stands on the cell's bottom edge. */
            const rkt_vec corner = rkt_add(layer->offset, rkt_xy(box.min.x, box.max.y - size.y));
            add_tile(builder, cell,
                     tile_in_box(tile, cell, (rkt_box){corner, rkt_add(corner, size)}));
        }
    }
}

/* A line from inside the outline to far away crosses an odd number of edges. */
static bool is_inside(struct builder *builder, rkt_vec point) {
    bool inside = false;
    for (size_t i = 0; i < builder->placed.count; i++) {
        const rkt_vec a = builder->placed.items[i];
        const rkt_vec b = builder->placed.items[(i + 1) % builder->placed.count];
        inside ^= (a.y <= point.y) != (b.y <= point.y) &&
                  point.x < a.x + (b.x - a.x) * (point.y - a.y) / (b.y - a.y);
    }
    builder->is_full |= !raster_spend(&builder->raster, builder->placed.count);
    return inside;
}

/* A shape round every spawn is the level's boundary, which keeps wizards in and not out. A large
 * rock that a spawn has strayed into must stay a rock, so it has to cover much of the map. */
static bool is_boundary(struct builder *builder) {
    const rkt_vec size = arena_size(builder->loader->arena);
    float twice_area = 0;
    for (size_t i = 0; i < builder->placed.count; i++) {
        const rkt_vec a = builder->placed.items[i];
        const rkt_vec b = builder->placed.items[(i + 1) % builder->placed.count];
        twice_area += (a.x - b.x) * (a.y + b.y);
    }
    const float share = fabsf(twice_area) / 2 / (size.x * size.y);
    bool holds_all =
        share > (builder->spawns.count > 0 ? BOUNDARY_SHARE : BOUNDARY_SHARE_WITHOUT_SPAWNS);
    for (size_t i = 0; i < builder->spawns.count && holds_all && !builder->is_full; i++) {
        holds_all = is_inside(builder, builder->spawns.items[i]);
    }
    return holds_all;
}

static void add_object(struct builder *builder, const struct object *object) {
    const struct arena *arena = builder->loader->arena;
    const rkt_vec pivot = rkt_sub(object->pivot, arena->origin);
    const struct tile *tile =
        object->cell ? &arena->scenery.tiles.items[cell_tile(object->cell)] : NULL;
    if (tile && tile->has_shapes) {
        add_tile(builder, object->cell,
                 turned(tile_in_box(tile, object->cell, object->box), pivot, object->angle));
        return;
    }
    const struct outline outline = read_outline(builder, objects_shape(object), object->box);
    struct placing placing = turned_about(pivot, object->angle);
    if (tile) {
        const rkt_vec size = rkt_sub(object->box.max, object->box.min);
        placing.origin = place(placing, rkt_xy(tile->offset.x * size.x / (float)tile->area.width,
                                               tile->offset.y * size.y / (float)tile->area.height));
    }
    if (outline.count < 2) {
        warn_of_nothing(object->node);
    } else if (!place_outline(builder, outline, placing)) {
        return;
    } else if (!outline.is_line && is_boundary(builder)) {
        loader_remark(object->node, "a wall that surrounds the level blocks only along its edge");
        add_edges(builder, true);
    } else if (!builder->is_full) {
        add_placed(builder, outline.is_line);
    }
    builder->corners.count = outline.first;
}

bool walls_add_shapes(struct loader *loader) {
    struct arena *arena = loader->arena;
    struct builder builder = {.loader = loader,
                              .raster.terrain = &arena->terrain,
                              .tiles =
                                  calloc(arena->scenery.tiles.count + 1, sizeof *builder.tiles)};
    if (!builder.tiles) {
        return loader_fail(loader->map, "out of memory");
    }
    for (size_t i = 0; i < loader->objects.count; i++) {
        const struct object *each = &loader->objects.items[i];
        if (strcmp(each->type, SPAWN_CLASS) == 0) {
            builder.is_full |= !ARRAY_PUSH(&builder.spawns, rkt_sub(each->centre, arena->origin));
        }
    }
    for (size_t i = 0; i < arena->scenery.layers.count; i++) {
        add_layer(&builder, &arena->scenery.layers.items[i]);
    }
    for (size_t i = 0; i < loader->objects.count && !builder.is_full; i++) {
        if (loader->objects.items[i].is_wall) {
            add_object(&builder, &loader->objects.items[i]);
        }
    }
    if (builder.is_full) {
        loader_warn(loader->map,
                    "the walls' shapes are past the limit of detail, so some are left out");
    }
    free(builder.raster.crossings.items);
    free(builder.corners.items);
    free(builder.outlines.items);
    free(builder.tiles);
    free(builder.placed.items);
    free(builder.spawns.items);
    return !loader->failed;
}
