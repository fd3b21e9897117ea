#include "objects.h"

#include <stdlib.h>

#include "document.h"
#include "elements.h"
#include "layers.h"
#include "text.h"
#include "tsx.h"

/* How far across and down its box a tile object's position is. */
static const struct {
    const char *name;
    rkt_vec share;
} ALIGNMENTS[] = {{"topleft", {0, 0}},    {"top", {0.5F, 0}},       {"topright", {1, 0}},
                  {"left", {0, 0.5F}},    {"center", {0.5F, 0.5F}}, {"right", {1, 0.5F}},
                  {"bottomleft", {0, 1}}, {"bottom", {0.5F, 1}},    {"bottomright", {1, 1}}};

/* The object's own element if that has the attribute, and otherwise its template's. */
static const xmlNode *holder_of(const struct object *object, const char *attribute) {
    return element_has(object->node, attribute) ? object->node : object->template;
}

static float number_of(const struct object *object, const char *attribute, float usual) {
    return element_number(holder_of(object, attribute), attribute, usual);
}

const char *object_name(const struct object *object) {
    return element_text(holder_of(object, "name"), "name");
}

const char *object_role(const struct object *object) {
    const xmlNode *const sources[] = {object->node, object->template, object->tile};
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        if (*element_class(sources[i])) {
            return element_class(sources[i]);
        }
    }
    return object_name(object);
}

const xmlNode *object_property(const struct object *object, const char *name) {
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
        return tsx_find_cell(object->node, loader->uses.items, loader->uses.count, cell);
    }
    const xmlNode *tileset = element_child(holder->parent, "tileset");
    struct tileset_use use;
    return (!tileset || tsx_use(tileset, &use)) &&
           tsx_find_cell(holder, &use, tileset != NULL, cell);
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

static bool read_object(const xmlNode *node, const struct layer *layer) {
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

    const bool drawn = box.cell && element_flag(holder_of(&object, "visible"), "visible", true);
    return (ARRAY_PUSH(&loader->objects, object) &&
            (!drawn || ARRAY_PUSH(&loader->arena->scenery.decorations, box))) ||
           loader_fail(node, "out of memory");
}

static int compare_from_top(const void *first, const void *second) {
    const struct decoration *a = first;
    const struct decoration *b = second;
    if (a->pivot.y != b->pivot.y) {
        return a->pivot.y < b->pivot.y ? -1 : 1;
    }
    return (a->order > b->order) - (a->order < b->order);
}

bool objects_read(const xmlNode *group, struct layer *layer) {
    struct scenery *scenery = &loader_of(group)->arena->scenery;
    layer->type = LAYER_OF_DECORATIONS;
    layer->first_decoration = scenery->decorations.count;
    for (const xmlNode *each = element_child(group, "object"); each; each = element_next(each)) {
        if (!read_object(each, layer)) {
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
