#include "loader.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "document.h"
#include "marks.h"
#include "problem.h"
#include "text.h"

enum {
    MAX_FILES = 4096,
    MAX_TOTAL_MEGABYTES = 128,
    MOST_NOTES = 200 /* of each sort */
};

static const struct {
    unsigned long most;
    const char *what;
} LIMITS[ALLOWANCE_COUNT] = {
    [ALLOW_XML] = {1 << 20, "XML elements and attributes"},
    [ALLOW_DOCUMENTS] = {1024, "tileset and template files"},
    [ALLOW_TILESETS] = {1024, "tilesets"},
    [ALLOW_TILES] = {ARENA_MAX_TILES, "tiles in its tilesets"},
    [ALLOW_TILE_PIXELS] = {ARENA_MAX_TILE_PIXELS, "pixels in the tiles of its tilesets"},
    [ALLOW_IMAGES] = {ARENA_MAX_IMAGES, "images"},
    [ALLOW_IMAGE_PIXELS] = {ARENA_MAX_IMAGE_PIXELS, "pixels in its images"},
    [ALLOW_LAYERS] = {ARENA_MAX_LAYERS, "layers"},
    [ALLOW_CELLS] = {ARENA_MAX_CELLS, "tiles in all its layers"},
    [ALLOW_CHUNK_CELLS] = {1 << 25, "tiles of unpacked data"},
    [ALLOW_OBJECTS] = {ARENA_MAX_OBJECTS, "objects"},
    [ALLOW_USED_OBJECTS] = {4096, "spawns, props, pickups and other objects that the game uses"},
    [ALLOW_OBJECT_BYTES] = {1 << 27, "bytes in its objects, with all that each inherits"},
};

/* What to suggest for a name that is nearly right. Each list ends with NULL. */
static const char *const LAYERS[] = {"walls", "wall", "collision", "solid",
                                     "lava",  "pits", "pit",       NULL};
static const char *const PROPERTIES[] = {"solid", "lava",         "pit",   "pits",
                                         "light", "light_radius", "title", "description",
                                         "item",  "team",         "to",    NULL};

/* Attributes that change how Tiled shows a map, unless they have their usual value. */
static const struct {
    const char *attribute, *usual, *feature;
} NOT_DRAWN[] = {{"parallaxx", "1", "parallax"},
                 {"parallaxy", "1", "parallax"},
                 {"mode", "normal", "the blend mode"},
                 {"backgroundcolor", "", "the background colour"}};

void loader_close(struct loader *loader) {
    for (size_t i = 0; i < loader->documents.count; i++) {
        xmlFreeDoc(loader->documents.items[i]->xml);
        free(loader->documents.items[i]);
    }
    for (size_t i = 0; i < loader->objects.count; i++) {
        free(loader->objects.items[i].type);
    }
    free(loader->documents.items);
    free(loader->tilesets.items);
    free(loader->classes.items);
    free(loader->uses.items);
    free(loader->origins.items);
    free(loader->objects.items);
}

bool loader_fail_at(const struct document *document, long line, const char *cause) {
    struct loader *loader = document->loader;
    if (!loader->failed) {
        problem_set(loader->problem, "%s:%ld: %s", document->path, line, cause);
    }
    loader->failed = true;
    return false;
}

bool loader_fail(const xmlNode *node, const char *format, ...) {
    struct problem cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.text, sizeof cause.text, format, arguments);
    va_end(arguments);
    return loader_fail_at(document_of(node), xmlGetLineNo(node), cause.text);
}

bool loader_spend(const xmlNode *node, enum allowance allowance, uint64_t amount) {
    struct loader *loader = loader_of(node);
    loader->spent[allowance] += amount;
    if (loader->spent[allowance] > LIMITS[allowance].most) {
        loader_fail(node, "the map is past the limit of %lu %s", LIMITS[allowance].most,
                    LIMITS[allowance].what);
    }
    return !loader->failed;
}

bool loader_has_use_for(const struct loader *loader, const char *type) {
    return strcmp(type, SPAWN_CLASS) == 0 || text_is_among(type, loader->source->classes);
}

void loader_place(const xmlNode *node, char place[ARENA_PLACE_BYTES]) {
    snprintf(place, ARENA_PLACE_BYTES, "%.480s:%ld", document_of(node)->path, xmlGetLineNo(node));
}

static bool was_said(const struct arena *arena, const char *text) {
    for (size_t i = 0; i < arena->notes.count; i++) {
        if (strcmp(arena->notes.items[i].text, text) == 0) {
            return true;
        }
    }
    return false;
}

PRINTF_LIKE(4, 0)
static void add_note(const xmlNode *node, bool is_warning, bool is_once, const char *format,
                     va_list arguments) {
    struct loader *loader = loader_of(node);
    int *tried = &loader->notes_tried[is_warning];
    if (*tried > MOST_NOTES) {
        return;
    }
    struct arena_note note = {.is_warning = is_warning};
    vsnprintf(note.text, sizeof note.text, format, arguments);
    if (is_once && was_said(loader->arena, note.text)) {
        return;
    }
    if (++*tried > MOST_NOTES) {
        snprintf(note.text, sizeof note.text, "and there are more, from here on");
    }
    loader_place(node, note.place);
    if (!ARRAY_PUSH(&loader->arena->notes, note)) {
        loader_fail(node, "out of memory");
    }
}

void loader_warn(const xmlNode *node, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_note(node, true, false, format, arguments);
    va_end(arguments);
}

void loader_warn_once(const xmlNode *node, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_note(node, true, true, format, arguments);
    va_end(arguments);
}

void loader_remark(const xmlNode *node, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_note(node, false, true, format, arguments);
    va_end(arguments);
}

/* Adds one step to a name. "a/../b" becomes "b", so a file has one name however it is reached. */
static void add_step(char *name, const char *step, size_t length) {
    if (length == 0 || (length == 1 && step[0] == '.')) {
        return;
    }
    char *slash = strrchr(name, '/');
    const char *last = slash ? slash + 1 : name;
    if (length == 2 && strncmp(step, "..", 2) == 0 && *last && strcmp(last, "..") != 0) {
        name[slash ? max_int((int)(slash - name), 1) : 0] = '\0';
        return;
    }
    const size_t used = strlen(name);
    snprintf(name + used, ARENA_NAME_BYTES - used, "%s%.*s", *last ? "/" : "", (int)length, step);
}

bool loader_file_name(const char *from, const char *source, char name[ARENA_NAME_BYTES],
                      struct problem *problem) {
    if (strstr(source, "://")) {
        return problem_set(problem, "%s is a URL, and only files are read", source);
    }
    if (strlen(from) + strlen(source) + 2 > ARENA_NAME_BYTES) {
        return problem_set(problem, "the path is longer than %d bytes", ARENA_NAME_BYTES);
    }
    snprintf(name, ARENA_NAME_BYTES, "%s", source[0] == '/' ? "/" : from);
    if (source[0] != '/') {
        add_step(name, "..", 2);
    }
    while (*source) {
        const size_t length = strcspn(source, "/\\");
        add_step(name, source, length);
        source += length + (source[length] != '\0');
    }
    return true;
}

void loader_file_path(const struct arena_source *source, const char *name,
                      char path[ARENA_NAME_BYTES]) {
    const char *folder = source->folder && name[0] != '/' ? source->folder : "";
    const bool needs_slash = *folder && folder[strlen(folder) - 1] != '/';
    snprintf(path, ARENA_NAME_BYTES, "%.511s%s%.511s", folder, needs_slash ? "/" : "", name);
}

bool loader_read_file(const struct arena_source *source, const char *name, struct arena *arena,
                      size_t *index, struct problem *problem) {
    size_t total = 0;
    for (*index = 0; *index < arena->files.count; ++*index) {
        if (strcmp(arena->files.items[*index].name, name) == 0) {
            return true;
        }
        total += arena->files.items[*index].bytes.size;
    }
    if (arena->files.count == MAX_FILES) {
        return problem_set(problem, "a map can use at most %d files", MAX_FILES);
    }
    struct arena_file file = {0};
    snprintf(file.name, sizeof file.name, "%s", name);
    if (!source->read(source->user, name, &file.bytes, problem)) {
        return false;
    }
    if (!ARRAY_PUSH(&arena->files, file)) {
        free(file.bytes.data);
        return problem_set(problem, "out of memory");
    }
    return total + file.bytes.size <= (size_t)MAX_TOTAL_MEGABYTES << 20 ||
           problem_set(problem, "%s: a map's files can come to at most %d MB", name,
                       MAX_TOTAL_MEGABYTES);
}

static void remark_with(const xmlNode *node, const struct suggestion *suggestion, const char *what,
                        const char *fate) {
    struct problem remark;
    problem_set(&remark, "the %s \"%.100s\" %s", what, suggestion->typed, fate);
    suggest_append(suggestion, &remark);
    loader_remark(node, "%s", remark.text);
}

static void remark_if_unknown(const xmlNode *node, const char *const *list, const char *what,
                              const char *typed, const char *fate) {
    if (text_is_among(typed, list)) {
        return;
    }
    struct suggestion suggestion = suggest_for(typed);
    if (list == LAYERS) { /* most are meant to be pictures, so only a very near name is a slip */
        suggestion.distance = min_int(suggestion.distance, ((int)strlen(typed) + 1) / 3 + 1);
    }
    for (; *list; list++) {
        suggest_offer(&suggestion, *list);
    }
    remark_with(node, &suggestion, what, fate);
}

void loader_remark_on_object(const xmlNode *node, const char *word) {
    if (text_is(word, "target")) {
        return; /* it is only somewhere for a "to" to name */
    }
    struct suggestion suggestion = suggest_for(word);
    suggest_offer(&suggestion, SPAWN_CLASS);
    for (const char *const *each = loader_of(node)->source->classes; each && *each; each++) {
        suggest_offer(&suggestion, *each);
    }
    suggest_offer(&suggestion, "target");
    remark_with(node, &suggestion, "object", "is unknown, and is ignored");
}

static void review_property(const xmlNode *node) {
    const char *name = element_text(node, "name");
    const xmlNode *owner = node->parent->parent;
    const struct marks marks = marks_of_property(name, property_value(node));
    if (!marks.is && !marks.is_not) {
        remark_if_unknown(node, PROPERTIES, "property", name,
                          element_is(owner, "object")
                              ? "is unknown, and is ignored unless a mod reads it"
                              : "is unknown, and is ignored");
    } else if (marks.is & ~GROUND_WALL && !element_is(owner, "tile") &&
               !element_is(owner, "layer")) {
        loader_remark(node, "the property \"%s\" counts only on a tile or a tile layer", name);
    }
}

static void review_element(const xmlNode *node) {
    const char *name = element_text(node, "name");
    const bool is_group = element_is(node, "group") || element_is(node, "objectgroup");
    /* Whether an object is a wall depends on more than its element, so objects.c asks of those. */
    const bool is_missed = !element_is(node, "object") && marks_warn_if_missed(node);
    if (element_is(node, "property") && !is_missed) {
        review_property(node);
    } else if (element_is(node, "layer") && !is_missed && !marks_of_layer(node).is) {
        remark_if_unknown(node, LAYERS, "layer", *element_class(node) ? element_class(node) : name,
                          "is only a picture");
    } else if (element_is(node, "text")) {
        loader_remark(node, "text is not drawn");
    } else if (is_group && marks_of(node).is & ~GROUND_WALL) {
        loader_remark(node, "\"%s\" is not a tile layer, so it makes no lava or pits", name);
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
void loader_review(const xmlNode *node) {
    review_element(node);
    for (const xmlNode *child = node->children; child; child = child->next) {
        if (child->type == XML_ELEMENT_NODE) {
            loader_review(child);
        }
    }
}
