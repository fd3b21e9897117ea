#include "vocabulary.h"

#include <string.h>

#include "elements.h"
#include "suggest.h"
#include "text.h"

/* Each list ends with a NULL name. */
struct word {
    const char *name;
    unsigned meaning;
};

static const struct word LAYERS[] = {{"walls", GROUND_WALL},     {"wall", GROUND_WALL},
                                     {"collision", GROUND_WALL}, {"solid", GROUND_WALL},
                                     {"lava", GROUND_LAVA},      {"pits", GROUND_PIT},
                                     {"pit", GROUND_PIT},        {NULL, 0}};

static const struct word PROPERTIES[] = {{"solid", GROUND_WALL},
                                         {"lava", GROUND_LAVA},
                                         {"pit", GROUND_PIT},
                                         {"pits", GROUND_PIT},
                                         {"light", 0},
                                         {"light_radius", 0},
                                         {"title", 0},
                                         {"description", 0},
                                         {"item", 0},
                                         {"team", 0},
                                         {"to", 0},
                                         {NULL, 0}};

static const struct word OBJECTS[] = {
    {"spawn", PLACE_SPAWN},       {"barrel", PLACE_BARREL},         {"crate", PLACE_CRATE},
    {"pickup", PLACE_PICKUP},     {"weapon", PLACE_WEAPON},         {"rune", PLACE_RUNE},
    {"dummy", PLACE_DUMMY},       {"teleporter", PLACE_TELEPORTER}, {"jump-pad", PLACE_JUMP_PAD},
    {"jump pad", PLACE_JUMP_PAD}, {"jump_pad", PLACE_JUMP_PAD},     {"jumppad", PLACE_JUMP_PAD},
    {"target", PLACEMENT_TYPES},  {NULL, PLACEMENT_TYPES}};

/* Attributes that change how Tiled shows a map, unless they have their usual value. */
static const struct {
    const char *attribute, *usual, *feature;
} NOT_DRAWN[] = {{"parallaxx", "1", "parallax"},
                 {"parallaxy", "1", "parallax"},
                 {"mode", "normal", "the blend mode"},
                 {"backgroundcolor", "", "the background colour"}};

/* The end of the list, if the word isn't in it. */
static const struct word *look_up(const struct word *list, const char *typed) {
    while (list->name && !text_is(typed, list->name)) {
        list++;
    }
    return list;
}

uint8_t vocabulary_layer_ground(const xmlNode *layer) {
    return (uint8_t)(look_up(LAYERS, element_class(layer))->meaning |
                     look_up(LAYERS, element_text(layer, "name"))->meaning);
}

uint8_t vocabulary_tile_ground(const xmlNode *tile) {
    unsigned ground = 0;
    for (const struct word *word = PROPERTIES; word->meaning; word++) {
        if (element_flag(element_property(tile, word->name), "value", false)) {
            ground |= word->meaning;
        }
    }
    return (uint8_t)ground;
}

enum placement_type vocabulary_placement(const char *word) {
    return (enum placement_type)look_up(OBJECTS, word)->meaning;
}

static void remark_if_unknown(const xmlNode *node, const struct word *list, const char *what,
                              const char *typed, const char *fate) {
    if (look_up(list, typed)->name) {
        return;
    }
    struct suggestion suggestion = suggest_for(typed);
    if (list == LAYERS) { /* most are meant to be pictures, so only a very near name is a slip */
        suggestion.distance = min_int(suggestion.distance, ((int)strlen(typed) + 1) / 3 + 1);
    }
    for (; list->name; list++) {
        suggest_offer(&suggestion, list->name);
    }
    struct problem remark;
    problem_set(&remark, "the %s \"%.100s\" %s", what, typed, fate);
    suggest_append(&suggestion, &remark);
    loader_remark(node, "%s", remark.text);
}

void vocabulary_remark_on_object(const xmlNode *node, const char *word) {
    if (*word) {
        remark_if_unknown(node, OBJECTS, "object", word, "is unknown, and is ignored");
    } else {
        loader_remark(node, "a shape with no class or name is ignored");
    }
}

static void review_element(const xmlNode *node) {
    const char *name = element_text(node, "name");
    const bool is_group = element_is(node, "group") || element_is(node, "objectgroup");
    if (element_is(node, "property")) {
        remark_if_unknown(node, PROPERTIES, "property", name, "is unknown, and is ignored");
        if (look_up(PROPERTIES, name)->meaning && !element_is(node->parent->parent, "tile")) {
            loader_remark(node, "the property \"%s\" counts only on a tile", name);
        }
    } else if (element_is(node, "layer") && !vocabulary_layer_ground(node)) {
        remark_if_unknown(node, LAYERS, "layer", *element_class(node) ? element_class(node) : name,
                          "is only a picture");
    } else if (element_is(node, "text")) {
        loader_remark(node, "text is not drawn");
    } else if (is_group && element_is(node->parent, "tile")) {
        loader_remark(node, "a tile's collision shapes are ignored; give it a solid property");
    } else if (is_group && vocabulary_layer_ground(node)) {
        loader_remark(node, "\"%s\" is not a tile layer, so it makes no walls, lava or pits", name);
    }
    for (size_t i = 0; i < COUNT_OF(NOT_DRAWN); i++) {
        const char *value = element_text(node, NOT_DRAWN[i].attribute);
        if (*value && !text_is(value, NOT_DRAWN[i].usual)) {
            loader_remark(node, "%s is not drawn (%s=\"%s\")", NOT_DRAWN[i].feature,
                          NOT_DRAWN[i].attribute, value);
        }
    }
}

/* document.c limits the nesting, which bounds the recursion. */
void vocabulary_review(const xmlNode *node) {
    review_element(node);
    for (const xmlNode *child = node->children; child; child = child->next) {
        if (child->type == XML_ELEMENT_NODE) {
            vocabulary_review(child);
        }
    }
}
