#include "loader.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum {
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
    [ALLOW_PLACEMENTS] = {4096, "spawns, props and pickups"},
    [ALLOW_SENDERS] = {256, "teleporters and jump pads"},
};

void loader_close(struct loader *loader) {
    for (size_t i = 0; i < loader->documents.count; i++) {
        xmlFreeDoc(loader->documents.items[i]->xml);
        free(loader->documents.items[i]);
    }
    free(loader->documents.items);
    free(loader->tilesets.items);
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

static bool was_said(const struct arena *arena, const char *text) {
    for (size_t i = 0; i < arena->notes.count; i++) {
        if (strcmp(arena->notes.items[i].text, text) == 0) {
            return true;
        }
    }
    return false;
}

PRINTF_LIKE(3, 0)
static void add_note(const xmlNode *node, bool is_warning, const char *format, va_list arguments) {
    struct loader *loader = loader_of(node);
    int *tried = &loader->notes_tried[is_warning];
    if (*tried > MOST_NOTES) {
        return;
    }
    struct arena_note note = {.is_warning = is_warning};
    vsnprintf(note.text, sizeof note.text, format, arguments);
    if (!is_warning && was_said(loader->arena, note.text)) {
        return;
    }
    if (++*tried > MOST_NOTES) {
        snprintf(note.text, sizeof note.text, "and there are more, from here on");
    }
    snprintf(note.place, sizeof note.place, "%.480s:%ld", document_of(node)->path,
             xmlGetLineNo(node));
    if (!ARRAY_PUSH(&loader->arena->notes, note)) {
        loader_fail(node, "out of memory");
    }
}

void loader_warn(const xmlNode *node, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_note(node, true, format, arguments);
    va_end(arguments);
}

void loader_remark(const xmlNode *node, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_note(node, false, format, arguments);
    va_end(arguments);
}
