#include "objects.h"

#include <stdlib.h>
#include <string.h>

#include "document.h"
#include "marks.h"
#include "text.h"
#include "tilesets.h"

/* How far across and down its box a tile object's position is. */
static const struct {
    const char *name;
    rkt_vec share;
} ALIGNMENTS[] = {{"topleft", {0, 0}},    {"top", {0.5F, 0}},       {"topright", {1, 0}},
                  {"left", {0, 0.5F}},    {"center", {0.5F, 0.5F}}, {"right", {1, 0.5F}},
                  {"bottomleft", {0, 1}}, {"bottom", {0.5F, 1}},    {"bottomright", {1, 1}}};

/* An object, filed under one of the texts that another may know it by. */
struct entry {
    const char *key;
    const char *type; /* "" unless the class must match too */
    const struct object *object;
};

/* Sorted, so that a look-up needn't try every object of the map. */
typedef ARRAY(struct entry) object_index;

struct reading {
    struct loader *loader;
    object_index by_id, by_name, by_name_and_class;
    ARRAY(rkt_vec) outline; /* these two are of the object in hand */
    ARRAY(struct arena_property) properties;
};

/* The object's own element if that has the attribute, and otherwise its template's. */
static const xmlNode *holder_of(const struct object *object, const char *attribute) {
    return element_has(object->node, attribute) ? object->node : object->template;
}

static float number_of(const struct object *object, const char *attribute, float usual) {
    return element_number(holder_of(object, attribute), attribute, usual);
}

static const char *object_name(const struct object *object) {
    return element_text(holder_of(object, "name"), "name");
}

/* Its class, or failing that its name. */
static const char *object_role(const struct object *object) {
    const xmlNode *const sources[] = {object->node, object->template, object->tile};
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        if (*element_class(sources[i])) {
            return element_class(sources[i]);
        }
    }
    return object_name(object);
}

/* NULL if it has none. */
static const xmlNode *object_property(const struct object *object, const char *name) {
    const xmlNode *found = element_property(object->node, name);
    found = found ? found : element_property(object->template, name);
    return found ? found : element_property(object->tile, name);
}

static bool find_template(struct object *object) {
    if (!element_has(object->node, "template")) {
        return true;
    }
    const xmlNode *root = document_open(object->node, "template", "template");
    object->template = element_child(root, "object");
    return object->template || (root && loader_fail(root, "the template has no object"));
}

/* A template's id is one of its own tileset, which the map may not have at all. */
static bool find_cell(const struct object *object, uint32_t *cell) {
    const struct loader *loader = loader_of(object->node);
    const xmlNode *holder = holder_of(object, "gid");
    uint64_t id = 0;
    if (element_has(holder, "gid") &&
        !text_to_whole(element_text(holder, "gid"), UINT32_MAX, &id)) {
        return loader_fail(holder, "\"%s\" isn't a tile id", element_text(holder, "gid"));
    }
    *cell = (uint32_t)id;
    if (id == 0 || holder == object->node) {
        return tilesets_find_cell(object->node, loader->uses.items, loader->uses.count, cell);
    }
    const xmlNode *tileset = element_child(holder->parent, "tileset");
    struct tileset_use use;
    return (!tileset || tilesets_use(tileset, &use)) &&
           tilesets_find_cell(holder, &use, tileset != NULL, cell);
}

static void fit_to_tile(struct object *object, struct decoration *box) {
    const struct loader *loader = loader_of(object->node);
    const struct tile *tile = &loader->arena->scenery.tiles.items[cell_tile(box->cell)];
    const struct tile_origin *origin = &loader->origins.items[cell_tile(box->cell)];
    object->tile = origin->node;
    box->size.x = box->size.x != 0 ? box->size.x : (float)tile->area.width;
    box->size.y = box->size.y != 0 ? box->size.y : (float)tile->area.height;
    rkt_vec share = {0, 1};
    for (size_t i = 0; i < COUNT_OF(ALIGNMENTS); i++) {
        if (text_is(element_text(origin->tileset, "objectalignment"), ALIGNMENTS[i].name)) {
            share = ALIGNMENTS[i].share;
        }
    }
    box->corner = rkt_xy(-share.x * box->size.x, -share.y * box->size.y);
}

/* Roughly the bytes that it takes to look through an element, and to copy what it says. Of its
 * children, only <properties> is opened. document.c limits the nesting, and so the recursion. */
static size_t size_of(const xmlNode *node, bool with_children) {
    if (!node) {
        return 0;
    }
    size_t size = sizeof(struct arena_property) + strlen(element_content(node));
    for (const xmlAttr *each = node->type == XML_ELEMENT_NODE ? node->properties : NULL; each;
         each = each->next) {
        size += 1 + (each->children ? (size_t)xmlStrlen(each->children->content) : 0);
    }
    for (const xmlNode *each = with_children ? node->children : NULL; each; each = each->next) {
        size += size_of(each, element_is(each, "properties"));
    }
    return size;
}

/* One that the game has a use for stays what it is, whatever it is named and whatever layer it is
 * on. */
static void settle_role(struct object *object, struct marks layer) {
    const struct loader *loader = loader_of(object->node);
    if (loader_has_use_for(loader, object->type)) {
        return;
    }
    const char *layer_name = element_text(object->node->parent, "name");
    const bool is_bare = !*object->type && !object->cell;
    if (marks_names_spawn(object->type) || (is_bare && marks_names_spawn(layer_name)) ||
        (marks_names_spawn(object_name(object)) && !text_is(object->type, "target"))) {
        memcpy(object->type, SPAWN_CLASS, sizeof SPAWN_CLASS);
        return;
    }
    const struct marks own = marks_over(marks_of(object->node), marks_of(object->template));
    /* A layer of walls may be painted with any tile, even one that isn't solid elsewhere. */
    const struct marks tile = {.is = marks_of(object->tile).is};
    const struct marks marks = marks_over(own, marks_over(tile, layer));
    const bool has_shapes =
        object->cell && loader->arena->scenery.tiles.items[cell_tile(object->cell)].has_shapes;
    const bool is_label = element_child(object->node, "text") ||
                          (element_is(objects_shape(object), "point") && !own.is);
    object->is_wall =
        !is_label && (marks.is & GROUND_WALL || (has_shapes && !(marks.is_not & GROUND_WALL)));
}

/* Each object gets its own copy of what it inherits, so a small file could ask for a great deal. */
static bool keep_object(struct object object, struct marks layer) {
    struct loader *loader = loader_of(object.node);
    const size_t size =
        size_of(object.node, true) + size_of(object.template, true) + size_of(object.tile, true);
    if (!loader_spend(object.node, ALLOW_OBJECT_BYTES, size)) {
        return false;
    }
    const char *role = object_role(&object);
    object.type = malloc(strlen(role) + sizeof SPAWN_CLASS);
    if (!object.type || !ARRAY_PUSH(&loader->objects, object)) {
        free(object.type);
        return loader_fail(object.node, "out of memory");
    }
    arena_tidy_class(memcpy(object.type, role, strlen(role) + 1));
    settle_role(&loader->objects.items[loader->objects.count - 1], layer);
    return true;
}

static bool read_object(const xmlNode *node, const struct layer *layer, struct marks marks) {
    struct loader *loader = loader_of(node);
    struct object object = {.node = node};
    struct decoration box = {.order = loader->objects.count};
    if (!loader_spend(node, ALLOW_OBJECTS, 1) || !find_template(&object) ||
        !find_cell(&object, &box.cell)) {
        return false;
    }
    box.pivot = rkt_xy(element_number(node, "x", 0), element_number(node, "y", 0));
    box.size = rkt_xy(number_of(&object, "width", 0), number_of(&object, "height", 0));
    box.angle = number_of(&object, "rotation", 0) * RKT_PI / 180;
    box.tint = tint_multiply(layer->tint, tint_of_opacity(number_of(&object, "opacity", 1)));
    if (box.cell) {
        fit_to_tile(&object, &box);
    }
    const rkt_vec middle = vec_turned(rkt_add(box.corner, rkt_scale(box.size, 0.5F)), box.angle);
    object.centre = rkt_add(layer->offset, rkt_add(box.pivot, middle));
    object.box = (rkt_box){box.corner, rkt_add(box.corner, box.size)};
    object.pivot = rkt_add(layer->offset, box.pivot);
    object.angle = box.angle;
    object.cell = box.cell;

    const bool drawn = box.cell && element_flag(holder_of(&object, "visible"), "visible", true);
    return keep_object(object, marks) &&
           (!drawn || ARRAY_PUSH(&loader->arena->scenery.decorations, box) ||
            loader_fail(node, "out of memory"));
}

static int compare_from_top(const void *first, const void *second) {
    const struct decoration *a = first;
    const struct decoration *b = second;
    if (a->pivot.y != b->pivot.y) {
        return a->pivot.y < b->pivot.y ? -1 : 1;
    }
    return (a->order > b->order) - (a->order < b->order);
}

bool objects_read_layer(const xmlNode *group, struct layer *layer) {
    struct scenery *scenery = &loader_of(group)->arena->scenery;
    const struct marks marks = marks_of_layer(group);
    layer->type = LAYER_OF_DECORATIONS;
    layer->first_decoration = scenery->decorations.count;
    for (const xmlNode *each = element_child(group, "object"); each; each = element_next(each)) {
        if (!read_object(each, layer, marks)) {
            return false;
        }
    }
    layer->decoration_count = scenery->decorations.count - layer->first_decoration;
    if (layer->decoration_count > 1 && !text_is(element_text(group, "draworder"), "index")) {
        qsort(&scenery->decorations.items[layer->first_decoration], layer->decoration_count,
              sizeof(struct decoration), compare_from_top);
    }
    return true;
}

static int compare_keys(const struct entry *a, const struct entry *b) {
    const int order = text_compare(a->key, b->key);
    return order != 0 ? order : strcmp(a->type, b->type);
}

/* Those with the same key stay in the map's order. */
static int compare_entries(const void *first, const void *second) {
    const struct entry *a = first;
    const struct entry *b = second;
    const int order = compare_keys(a, b);
    return order != 0 ? order : (a->object > b->object) - (a->object < b->object);
}

static bool index_add(object_index *index, struct entry entry) {
    return !*entry.key || ARRAY_PUSH(index, entry);
}

static void index_sort(object_index *index) {
    if (index->count > 1) {
        qsort(index->items, index->count, sizeof *index->items, compare_entries);
    }
}

/* The first object with that key, other than the one that is asking; or NULL. */
static const struct object *index_find(const object_index *index, struct entry asking) {
    size_t first = 0;
    for (size_t end = index->count; first < end;) {
        const size_t middle = (first + end) / 2;
        if (compare_keys(&index->items[middle], &asking) < 0) {
            first = middle + 1;
        } else {
            end = middle;
        }
    }
    for (size_t i = first; i < index->count && compare_keys(&index->items[i], &asking) == 0; i++) {
        if (index->items[i].object != asking.object) {
            return index->items[i].object;
        }
    }
    return NULL;
}

static bool make_indexes(struct reading *reading) {
    const struct loader *loader = reading->loader;
    for (size_t i = 0; i < loader->objects.count; i++) {
        const struct object *each = &loader->objects.items[i];
        const char *name = object_name(each);
        if (!index_add(&reading->by_id, (struct entry){element_text(each->node, "id"), "", each}) ||
            !index_add(&reading->by_name, (struct entry){name, "", each}) ||
            !index_add(&reading->by_name_and_class, (struct entry){name, each->type, each})) {
            return loader_fail(each->node, "out of memory");
        }
    }
    index_sort(&reading->by_id);
    index_sort(&reading->by_name);
    index_sort(&reading->by_name_and_class);
    return true;
}

static bool is_reference(const xmlNode *property) {
    return text_is(element_text(property, "type"), "object");
}

/* Tiled writes a reference to no object as zero. */
static const char *value_of(const xmlNode *property) {
    const char *value = property_value(property);
    return is_reference(property) && text_is(value, "0") ? "" : value;
}

/* A reference is an id. Text may be a name or an id, and the earlier object wins. */
static const struct object *find_named(const struct reading *reading, const struct object *object,
                                       const xmlNode *to) {
    const struct entry asking = {value_of(to), "", object};
    const struct object *by_id = index_find(&reading->by_id, asking);
    const struct object *by_name = is_reference(to) ? NULL : index_find(&reading->by_name, asking);
    return by_name && (!by_id || by_name < by_id) ? by_name : by_id;
}

static rkt_vec position_of(const struct object *object) {
    return rkt_sub(object->centre, loader_of(object->node)->arena->origin);
}

static bool is_in_wall(const struct object *object) {
    const struct arena *arena = loader_of(object->node)->arena;
    return terrain_under(&arena->terrain, position_of(object)) & GROUND_WALL;
}

/* Other people's maps are full of labels and decorations, and a torch belongs in a wall. So only
 * an object that the game has a use for is worth a warning. */
static void warn(const struct object *object, const char *text) {
    if (loader_has_use_for(loader_of(object->node), object->type)) {
        loader_warn(object->node, "the %.100s %s", object_role(object), text);
    }
}

static rkt_vec find_target(const struct reading *reading, const struct object *object) {
    const xmlNode *to = object_property(object, "to");
    const bool has_to = *value_of(to);
    const struct entry twin = {object_name(object), object->type, object};
    const struct object *other =
        has_to ? find_named(reading, object, to) : index_find(&reading->by_name_and_class, twin);
    if (other && !is_in_wall(other)) {
        const rkt_vec target = position_of(other);
        /* The map's very corner would be taken for no target at all. */
        return target.x == 0 && target.y == 0 ? rkt_xy(WALL_GAP, WALL_GAP) : target;
    }
    if (has_to) {
        warn(object, other ? "leads into a wall or off the map, so it has no target"
                           : "leads nowhere; its \"to\" property must name another object");
    }
    return rkt_xy(0, 0);
}

/* The object's own come first, so they hide those of its template and its tile. */
static bool read_properties(struct reading *reading, const struct object *object) {
    const xmlNode *const sources[] = {object->node, object->template, object->tile};
    reading->properties.count = 0;
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        const xmlNode *each = element_child(element_child(sources[i], "properties"), "property");
        for (; each; each = element_next(each)) {
            const struct arena_property property = {element_text(each, "name"), value_of(each)};
            if (!ARRAY_PUSH(&reading->properties, property)) {
                return loader_fail(each, "out of memory");
            }
        }
    }
    return true;
}

/* From the object's own frame, which may be turned, to the arena's. */
static rkt_vec in_arena(const struct object *object, rkt_vec point) {
    const rkt_vec origin = loader_of(object->node)->arena->origin;
    return rkt_add(rkt_sub(object->pivot, origin), vec_turned(point, object->angle));
}

/* Reads one number, and moves `*text` past it and past the comma or spaces that follow. */
static bool read_coordinate(const char **text, float *value) {
    char *end = NULL;
    *value = strtof(*text, &end);
    const bool is_number = end != *text && fabsf(*value) <= LARGEST_NUMBER;
    *text = end + strspn(end, ", \t\r\n");
    return is_number;
}

bool objects_read_point(const char **text, rkt_vec *point) {
    return read_coordinate(text, &point->x) && read_coordinate(text, &point->y);
}

static bool read_points(struct reading *reading, const struct object *object, const char *text) {
    while (*text) {
        rkt_vec point;
        if (!objects_read_point(&text, &point)) {
            warn(object, "has points that aren't pairs of numbers, so it has no outline");
            reading->outline.count = 0;
            return true;
        }
        if (!ARRAY_PUSH(&reading->outline, in_arena(object, point))) {
            return loader_fail(object->node, "out of memory");
        }
    }
    return true;
}

const xmlNode *objects_shape(const struct object *object) {
    static const char *const SHAPES[] = {"polygon", "polyline", "ellipse", "capsule", "point"};
    const xmlNode *shape = NULL;
    for (size_t i = 0; i < COUNT_OF(SHAPES) && !shape; i++) {
        shape = element_child(object->node, SHAPES[i]);
    }
    for (size_t i = 0; i < COUNT_OF(SHAPES) && !shape; i++) {
        shape = element_child(object->template, SHAPES[i]);
    }
    return shape;
}

static bool read_box(struct reading *reading, const struct object *object) {
    const rkt_box box = object->box;
    const rkt_vec corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    const bool is_point = box.min.x == box.max.x && box.min.y == box.max.y;
    for (size_t i = 0; i < COUNT_OF(corners) && !is_point; i++) {
        if (!ARRAY_PUSH(&reading->outline, in_arena(object, corners[i]))) {
            return loader_fail(object->node, "out of memory");
        }
    }
    return true;
}

static rkt_box bounds_of(const rkt_vec *points, size_t count) {
    rkt_box bounds = {points[0], points[0]};
    for (size_t i = 1; i < count; i++) {
        const rkt_vec point = points[i];
        bounds.min = rkt_xy(min_float(bounds.min.x, point.x), min_float(bounds.min.y, point.y));
        bounds.max = rkt_xy(max_float(bounds.max.x, point.x), max_float(bounds.max.y, point.y));
    }
    return bounds;
}

/* A round shape has the bounds of its box, but no corners. */
static bool read_shape(struct reading *reading, const struct object *object,
                       struct arena_object *made) {
    const xmlNode *shape = objects_shape(object);
    const bool has_points = element_has(shape, "points");
    reading->outline.count = 0;
    if (has_points ? !read_points(reading, object, element_text(shape, "points"))
                   : !read_box(reading, object)) {
        return false;
    }
    const size_t count = reading->outline.count;
    made->bounds = count > 0 ? bounds_of(reading->outline.items, count)
                             : (rkt_box){made->position, made->position};
    made->outline = reading->outline.items;
    made->corners = has_points || !shape ? (int)count : 0;
    return true;
}

static void check_spawn(const struct object *object) {
    const xmlNode *team = object_property(object, "team");
    if (arena_side_named(value_of(team)) < 0) {
        loader_warn(team, "a spawn's team is blue or red, not \"%.100s\"; this one is for anybody",
                    value_of(team));
    }
}

static bool add_object(struct reading *reading, const struct object *object) {
    char place[ARENA_PLACE_BYTES];
    loader_place(object->node, place);
    struct arena_object made = {.type = object->type,
                                .name = object_name(object),
                                .place = place,
                                .position = position_of(object),
                                .target = find_target(reading, object)};
    if (!read_shape(reading, object, &made) || !read_properties(reading, object)) {
        return false;
    }
    made.properties = reading->properties.items;
    made.property_count = (int)reading->properties.count;
    if (strcmp(object->type, SPAWN_CLASS) == 0) {
        check_spawn(object);
    }
    return arena_add_object(reading->loader->arena, made) ||
           loader_fail(object->node, "out of memory");
}

static void consider(struct reading *reading, const struct object *object) {
    const bool is_tile = element_has(object->node, "gid") || element_has(object->template, "gid");
    if (object->is_wall) {
        return;
    }
    if (!*object->type) {
        if (!is_tile) {
            loader_remark(object->node, "a shape with no class or name is ignored");
        }
        return;
    }
    /* The game makes objects of these classes from the ground. A label mustn't pass for one. */
    if (strcmp(object->type, "lava") == 0 || strcmp(object->type, "pit") == 0) {
        loader_remark(object->node, "the object \"%s\" is ignored; only tiles make lava and pits",
                      object_role(object));
        return;
    }
    if (loader_has_use_for(reading->loader, object->type)) {
        loader_spend(object->node, ALLOW_USED_OBJECTS, 1);
    } else if (!marks_warn_if_missed(object->node)) {
        loader_remark_on_object(object->node, object_role(object));
    }
    if (is_in_wall(object)) {
        warn(object, "is inside a wall or off the map, so it is left out");
    } else {
        add_object(reading, object);
    }
}

bool objects_add_to_arena(struct loader *loader) {
    struct reading reading = {.loader = loader};
    make_indexes(&reading);
    for (size_t i = 0; i < loader->objects.count && !loader->failed; i++) {
        consider(&reading, &loader->objects.items[i]);
    }
    free(reading.by_id.items);
    free(reading.by_name.items);
    free(reading.by_name_and_class.items);
    free(reading.outline.items);
    free(reading.properties.items);
    return !loader->failed;
}
