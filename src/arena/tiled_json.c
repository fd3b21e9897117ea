#include "tiled_json.h"

#include <cJSON.h>
#include <libxml/hash.h>
#include <stdlib.h>
#include <string.h>

#include "document.h"
#include "files.h"
#include "text.h"

#define SPACES " \t\r\n"

enum {
    MAX_VALUES = 1 << 21, /* twice the limit on elements and attributes, as JSON has more to say */
    MAX_BRACKETS = 2 * DOCUMENT_MAX_DEPTH + 2 /* a group is an object in a list */
};

/* The members that hold elements, in the order in which XML has them. */
static const struct part {
    const char *key;
    bool is_list;
    const char *element; /* NULL if each says what it is */
    const char *wrapper; /* an element round the whole list, or NULL */
} PARTS[] = {{"tileoffset", false, "tileoffset", NULL},
             {"tileset", false, "tileset", NULL},
             {"tilesets", true, "tileset", NULL},
             {"layers", true, NULL, NULL},
             {"object", false, "object", NULL},
             {"objects", true, "object", NULL},
             {"objectgroup", false, "objectgroup", NULL},
             {"animation", true, "frame", "animation"},
             {"terrains", true, "terrain", "terraintypes"},
             {"wangsets", true, "wangset", "wangsets"},
             {"colors", true, "wangcolor", NULL}};

/* The plain values that aren't attributes of their own object's element. */
static const char *const NOT_ATTRIBUTES[] = {"data",  "encoding", "compression",      "image",
                                             "point", "ellipse",  "transparentcolor", "capsule",
                                             "text",  NULL};

/* What a first pass over the text finds, before cJSON takes any memory. */
struct survey {
    char *text;       /* a copy, for cJSON */
    ARRAY(int) lines; /* on which each object starts, in order */
    size_t lines_used;
    bool is_cut_short; /* it ends with brackets open */
};

static long line_at(struct bytes bytes, size_t offset) {
    long line = 1;
    for (size_t i = 0; i < offset && i < bytes.size; i++) {
        line += bytes.data[i] == '\n';
    }
    return line;
}

/* cJSON takes 64 bytes for each number, and a map can have millions of tiles. So we hand it
 * "data": [1, 2] as "data": "1, 2", which is CSV. `text` is what follows the key. */
static void quote_tile_list(char *text, int *line, char **end) {
    char *open = text + strspn(text, ":" SPACES);
    char *close = *open == '[' ? open + 1 + strcspn(open + 1, "[]{}\"\\") : open;
    if (*open != '[' || *close != ']') {
        return;
    }
    for (; text < close; text++) {
        *line += *text == '\n';
        *text = (char)(strchr(SPACES, *text) ? ' ' : *text);
    }
    *open = *close = '"';
    *end = close;
}

/* From a string's opening quote to its closing one, or to the last byte if it has none. */
static char *end_of_string(char *at, int *line) {
    while (at[1]) {
        *line += *++at == '\n';
        if (*at == '"') {
            break;
        }
        at += *at == '\\' && at[1];
    }
    return at;
}

static bool survey_text(const struct document *document, struct survey *survey) {
    static const char DATA[] = "\"data\"";
    int line = 1;
    int depth = 0;
    int values = 0;
    for (char *at = survey->text; *at; at++) {
        if (*at == '"') {
            const bool is_data = strncmp(at, DATA, sizeof DATA - 1) == 0;
            at = end_of_string(at, &line);
            if (is_data) {
                quote_tile_list(at + 1, &line, &at);
            }
        }
        line += *at == '\n';
        depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
        values += *at == '{' || *at == '[' || *at == ',';
        if (depth > MAX_BRACKETS) {
            return loader_fail_at(document, line, DOCUMENT_TOO_DEEP);
        }
        if (values > MAX_VALUES) {
            return loader_fail_at(document, line, "the file is past the limit of 2097152 values");
        }
        if (*at == '{' && !ARRAY_PUSH(&survey->lines, line)) {
            return loader_fail_at(document, line, "out of memory");
        }
    }
    survey->is_cut_short = depth > 0;
    return true;
}

/* cJSON keeps no line numbers, but it does keep the order, and an object has no other use for
 * `valueint`. The survey limits the nesting, which bounds every recursion in this file. */
static void number_lines(cJSON *json, struct survey *survey) {
    if (cJSON_IsObject(json) && survey->lines_used < survey->lines.count) {
        json->valueint = survey->lines.items[survey->lines_used++];
    }
    for (cJSON *each = json->child; each; each = each->next) {
        number_lines(each, survey);
    }
}

/* NULL if it is absent or null. */
static const cJSON *member(const cJSON *json, const char *key) {
    const cJSON *found = cJSON_GetObjectItemCaseSensitive(json, key);
    return cJSON_IsNull(found) ? NULL : found;
}

static const char *member_text(const cJSON *json, const char *key) {
    const char *text = cJSON_GetStringValue(member(json, key));
    return text ? text : "";
}

/* In all that follows, a NULL element is one that couldn't be made, and the load has failed. */
static xmlNode *add_child(xmlNode *parent, const char *name, const cJSON *json) {
    if (!parent) {
        return NULL;
    }
    return element_add(parent, name, cJSON_IsObject(json) ? json->valueint : xmlGetLineNo(parent));
}

/* Does nothing with a list, an object or a null. */
static void set_attribute(xmlNode *node, const char *name, const cJSON *value) {
    if (cJSON_IsString(value)) {
        element_set(node, name, value->valuestring);
    } else if (cJSON_IsNumber(value)) {
        element_set(node, name, line_of("%.15g", value->valuedouble).text);
    } else if (cJSON_IsBool(value)) {
        element_set(node, name, cJSON_IsTrue(value) ? "true" : "false");
    }
}

static bool expect(const xmlNode *node, bool is_so, const char *key, const char *what) {
    return node && (is_so || loader_fail(node, "\"%s\" must be %s", key, what));
}

static bool expect_list(const xmlNode *node, const cJSON *list) {
    const cJSON *each = list->child;
    while (cJSON_IsObject(each)) {
        each = each->next;
    }
    return expect(node, cJSON_IsArray(list) && !each, list->string, "a list of objects");
}

static void add_properties(xmlNode *owner, const cJSON *properties, const cJSON *types);

/* The value of a property whose type is a class is more properties. */
static void set_value(xmlNode *property, const cJSON *value) {
    if (cJSON_IsObject(value)) {
        add_properties(property, value, NULL);
    } else if (cJSON_IsString(value) && strchr(value->valuestring, '\n')) {
        element_add_content(property, value->valuestring);
    } else {
        set_attribute(property, "value", value);
    }
}

static const char *type_of(const cJSON *value) {
    if (cJSON_IsNumber(value)) {
        return value->valuedouble == value->valueint ? "int" : "float";
    }
    if (cJSON_IsBool(value)) {
        return "bool";
    }
    return cJSON_IsObject(value) ? "class" : "string";
}

/* A class's members are {"name": value}. Before Tiled 1.2 all properties were, and any types were
 * beside them in the same order. */
static void add_named_values(xmlNode *list, const cJSON *values, const cJSON *types) {
    const cJSON *type = cJSON_IsObject(types) ? types->child : NULL;
    for (const cJSON *each = values->child; each; each = each->next) {
        const bool has_type = type && type->valuestring && strcmp(type->string, each->string) == 0;
        xmlNode *property = add_child(list, "property", each);
        element_set(property, "name", each->string);
        element_set(property, "type", has_type ? type->valuestring : type_of(each));
        set_value(property, each);
        type = has_type ? type->next : type;
    }
}

static void add_properties(xmlNode *owner, const cJSON *properties, const cJSON *types) {
    xmlNode *list = properties ? add_child(owner, "properties", properties) : NULL;
    if (list && cJSON_IsObject(properties)) {
        add_named_values(list, properties, types);
    } else if (list && expect_list(list, properties)) {
        for (const cJSON *each = properties->child; each; each = each->next) {
            xmlNode *property = add_child(list, "property", each);
            set_attribute(property, "name", member(each, "name"));
            set_attribute(property, "type", member(each, "type"));
            set_attribute(property, "propertytype", member(each, "propertytype"));
            set_value(property, member(each, "value"));
        }
    }
    element_finish(list);
}

static void add_image(xmlNode *node, const cJSON *json) {
    if (*member_text(json, "image")) {
        xmlNode *image = add_child(node, "image", json);
        set_attribute(image, "source", member(json, "image"));
        set_attribute(image, "trans", member(json, "transparentcolor"));
    }
}

static void add_points(xmlNode *object, const cJSON *points) {
    if (!points || !expect_list(object, points)) {
        return;
    }
    ARRAY(char) text = {0};
    bool has_memory = true;
    for (const cJSON *each = points->child; each; each = each->next) {
        const struct line pair = line_of("%.15g,%.15g ", cJSON_GetNumberValue(member(each, "x")),
                                         cJSON_GetNumberValue(member(each, "y")));
        for (const char *letter = pair.text; *letter && has_memory; letter++) {
            has_memory = ARRAY_PUSH(&text, *letter);
        }
    }
    if (has_memory && ARRAY_PUSH(&text, '\0')) {
        element_set(add_child(object, points->string, points), "points", text.items);
    } else {
        loader_fail(object, "out of memory");
    }
    free(text.items);
}

static void add_shape(xmlNode *object, const cJSON *json) {
    static const char *const FLAGS[] = {"point", "ellipse", "capsule"};
    for (size_t i = 0; i < COUNT_OF(FLAGS); i++) {
        if (cJSON_IsTrue(member(json, FLAGS[i]))) {
            add_child(object, FLAGS[i], json);
        }
    }
    add_points(object, member(json, "polygon"));
    add_points(object, member(json, "polyline"));
    const cJSON *text = member(json, "text");
    if (text) {
        element_add_content(add_child(object, "text", text), member_text(text, "text"));
    }
}

static void fill(xmlNode *node, const cJSON *json);

/* By now even a list of tiles is a string. */
static void add_cells(xmlNode *node, const cJSON *json) {
    const cJSON *cells = member(json, "data");
    if (cells && expect(node, cJSON_IsString(cells), "data", "a list of tile ids, or base64")) {
        element_add_content(node, cells->valuestring);
    }
}

static void add_data(xmlNode *layer, const cJSON *json) {
    const cJSON *chunks = member(json, "chunks");
    xmlNode *data = chunks || member(json, "data") ? add_child(layer, "data", json) : NULL;
    set_attribute(data, "encoding", member(json, "encoding"));
    set_attribute(data, "compression", member(json, "compression"));
    add_cells(data, json);
    for (const cJSON *each = chunks && expect_list(data, chunks) ? chunks->child : NULL; each;
         each = each->next) {
        xmlNode *chunk = add_child(data, "chunk", each);
        fill(chunk, each);
        add_cells(chunk, each);
    }
}

/* The element for a member such as "7": {...}, which is made when its id is first met. */
static xmlNode *tile_with_id(xmlNode *tileset, xmlHashTable *made, const cJSON *json) {
    xmlNode *tile = xmlHashLookup(made, (const xmlChar *)json->string);
    if (!tile && expect(tileset, cJSON_IsObject(json), "tiles", "objects")) {
        tile = add_child(tileset, "tile", json);
        element_set(tile, "id", json->string);
        if (tile && xmlHashAddEntry(made, (const xmlChar *)json->string, tile) != 0) {
            loader_fail(tile, "out of memory");
        }
    }
    return tile;
}

/* Before Tiled 1.2, tiles were filed under their ids, and their properties were filed apart. */
static void add_tiles_by_id(xmlNode *tileset, const cJSON *tiles, const cJSON *properties) {
    xmlHashTable *made = xmlHashCreate(cJSON_GetArraySize(tiles) + cJSON_GetArraySize(properties));
    for (const cJSON *each = cJSON_IsObject(properties) ? properties->child : NULL; each;
         each = each->next) {
        add_properties(tile_with_id(tileset, made, each), each, NULL);
    }
    for (const cJSON *each = tiles ? tiles->child : NULL; each; each = each->next) {
        fill(tile_with_id(tileset, made, each), each);
    }
    xmlHashFree(made, NULL);
}

static void add_tiles(xmlNode *tileset, const cJSON *json) {
    const cJSON *tiles = member(json, "tiles");
    if (!tiles || cJSON_IsObject(tiles)) {
        add_tiles_by_id(tileset, tiles, member(json, "tileproperties"));
    } else if (expect_list(tileset, tiles)) {
        for (const cJSON *each = tiles->child; each; each = each->next) {
            fill(add_child(tileset, "tile", each), each);
        }
    }
}

static xmlNode *add_layer(xmlNode *parent, const cJSON *json) {
    static const char *const TYPES[][2] = {{"tilelayer", "layer"},
                                           {"objectgroup", "objectgroup"},
                                           {"imagelayer", "imagelayer"},
                                           {"group", "group"}};
    for (size_t i = 0; i < COUNT_OF(TYPES); i++) {
        if (text_is(member_text(json, "type"), TYPES[i][0])) {
            return add_child(parent, TYPES[i][1], json);
        }
    }
    loader_fail_at(document_of(parent), json->valueint,
                   "a layer's \"type\" must be tilelayer, objectgroup, imagelayer or group");
    return NULL;
}

static void add_part(xmlNode *node, const struct part *part, const cJSON *json) {
    if (!part->is_list) {
        if (expect(node, cJSON_IsObject(json), part->key, "an object")) {
            fill(add_child(node, part->element, json), json);
        }
    } else if (expect_list(node, json)) {
        xmlNode *list = part->wrapper ? add_child(node, part->wrapper, json) : node;
        for (const cJSON *each = json->child; each && list; each = each->next) {
            fill(part->element ? add_child(list, part->element, each) : add_layer(list, each),
                 each);
        }
    }
}

/* On an object or a tile, "type" is its class. Elsewhere it is what XML says by the tag. */
static void add_attributes(xmlNode *node, const cJSON *json) {
    const bool type_is_class = element_is(node, "object") || element_is(node, "tile");
    for (const cJSON *each = json->child; each; each = each->next) {
        if (text_is(each->string, "type") ? type_is_class
                                          : !text_is_among(each->string, NOT_ATTRIBUTES)) {
            set_attribute(node, each->string, each);
        }
    }
}

static void fill(xmlNode *node, const cJSON *json) {
    if (!node || !expect(node, cJSON_IsObject(json), "tiles", "objects")) {
        return;
    }
    add_attributes(node, json);
    add_properties(node, member(json, "properties"), member(json, "propertytypes"));
    add_image(node, json);
    if (element_is(node, "layer")) {
        add_data(node, json);
    } else if (element_is(node, "object")) {
        add_shape(node, json);
    } else if (element_is(node, "tileset")) {
        add_tiles(node, json);
    }
    for (size_t i = 0; i < COUNT_OF(PARTS); i++) {
        if (member(json, PARTS[i].key)) {
            add_part(node, &PARTS[i], member(json, PARTS[i].key));
        }
    }
    element_finish(node);
}

/* Files from before Tiled 1.0 have no "type", and are known by a member that each must have. */
static const char *root_name(const cJSON *json) {
    static const char *const ROOTS[][2] = {
        {"map", "tilesets"}, {"template", "object"}, {"tileset", "tilewidth"}};
    const char *type = member_text(json, "type");
    for (size_t i = 0; i < COUNT_OF(ROOTS); i++) {
        if (*type ? text_is(type, ROOTS[i][0]) : member(json, ROOTS[i][1]) != NULL) {
            return ROOTS[i][0];
        }
    }
    return NULL;
}

static void make_tree(struct document *document, const cJSON *json) {
    const char *name = root_name(json);
    if (!name) {
        loader_fail_at(document, 1, "this JSON is not a Tiled map, tileset or template");
        return;
    }
    document->xml = xmlNewDoc(NULL);
    if (!document->xml) {
        loader_fail_at(document, 1, "out of memory");
        return;
    }
    document->xml->_private = document;
    fill(element_add((xmlNode *)document->xml, name, json->valueint), json);
}

static void parse(struct document *document, struct bytes bytes, struct survey *survey) {
    const char *end = survey->text;
    cJSON *json = cJSON_ParseWithOpts(survey->text, &end, true);
    const size_t offset = (size_t)(end - survey->text);
    if (json) {
        number_lines(json, survey);
        make_tree(document, json);
    } else {
        loader_fail_at(document, line_at(bytes, offset),
                       survey->is_cut_short && offset >= bytes.size
                           ? "not valid JSON: it is cut short"
                           : "not valid JSON: look for a stray or missing comma, quote or bracket, "
                             "a comment, or NaN");
    }
    cJSON_Delete(json);
}

void tiled_json_parse(struct document *document, struct bytes bytes) {
    const size_t good = utf8_text_length((const char *)bytes.data, bytes.size);
    struct survey survey = {.text = calloc(bytes.size + 1, 1)};
    if (good < bytes.size) {
        loader_fail_at(document, line_at(bytes, good), "not valid JSON: it isn't UTF-8 text");
    } else if (!survey.text) {
        loader_fail_at(document, 1, "out of memory");
    } else {
        memcpy(survey.text, bytes.data, bytes.size);
        if (survey_text(document, &survey)) {
            parse(document, bytes, &survey);
        }
    }
    free(survey.text);
    free(survey.lines.items);
}
