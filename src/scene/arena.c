#include "arena.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "text.h"

void scenery_free(struct scenery *scenery) {
    for (size_t i = 0; i < scenery->images.count; i++) {
        if (scenery->images.items[i].owns_bytes) {
            free(scenery->images.items[i].bytes.data);
        }
    }
    for (size_t i = 0; i < scenery->layers.count; i++) {
        free(scenery->layers.items[i].cells);
    }
    free(scenery->images.items);
    free(scenery->tiles.items);
    free(scenery->frames.items);
    free(scenery->decorations.items);
    free(scenery->layers.items);
    free(scenery->covered);
}

void arena_free(struct arena *arena) {
    for (size_t i = 0; i < arena->files.count; i++) {
        free(arena->files.items[i].bytes.data);
    }
    free(arena->files.items);
    free(arena->notes.items);
    for (size_t i = 0; i < arena->objects.count; i++) {
        free(arena->objects.items[i].memory);
    }
    free(arena->objects.items);
    free(arena->spawns.items);
    terrain_free(&arena->terrain);
    scenery_free(&arena->scenery);
    *arena = (struct arena){0};
}

static size_t text_size(const char *text) {
    return text ? strlen(text) + 1 : 1;
}

/* Copies a text to `*next`, and moves that past the copy. */
static char *keep_text(char **next, const char *text) {
    const size_t size = text_size(text);
    char *copy = memcpy(*next, text ? text : "", size);
    *next += size;
    return copy;
}

char *arena_tidy_class(char *type) {
    const char *start = type + strspn(type, " \t\r\n");
    memmove(type, start, strlen(start) + 1);
    for (size_t end = strlen(type); end > 0 && isspace((unsigned char)type[end - 1]); end--) {
        type[end - 1] = '\0';
    }
    for (char *gap = strpbrk(type, " _"); gap; gap = strpbrk(gap, " _")) {
        *gap = '-';
    }
    text_lower(type);
    return type;
}

/* The block has the properties, then the corners, then the texts, so each is aligned as it needs.
 */
static bool copy_to_one_block(struct arena_object *object) {
    const size_t properties_size = (size_t)object->property_count * sizeof *object->properties;
    const size_t outline_size = (size_t)object->corners * sizeof *object->outline;
    size_t texts_size =
        text_size(object->type) + text_size(object->name) + text_size(object->place);
    for (int i = 0; i < object->property_count; i++) {
        texts_size +=
            text_size(object->properties[i].name) + text_size(object->properties[i].value);
    }
    object->memory = malloc(properties_size + outline_size + texts_size);
    if (!object->memory) {
        return false;
    }
    struct arena_property *properties = object->memory;
    rkt_vec *outline = (rkt_vec *)(properties + object->property_count);
    char *texts = (char *)(outline + object->corners);
    for (int i = 0; i < object->property_count; i++) {
        properties[i].name = keep_text(&texts, object->properties[i].name);
        properties[i].value = keep_text(&texts, object->properties[i].value);
    }
    for (int i = 0; i < object->corners; i++) {
        outline[i] = object->outline[i];
    }
    object->properties = properties;
    object->outline = object->corners > 0 ? outline : NULL;
    object->type = arena_tidy_class(keep_text(&texts, object->type));
    object->name = keep_text(&texts, object->name);
    object->place = keep_text(&texts, object->place);
    return true;
}

bool arena_add_object(struct arena *arena, struct arena_object object) {
    if (!ARRAY_RESERVE(&arena->objects, arena->objects.count + 1) ||
        !ARRAY_RESERVE(&arena->spawns, arena->spawns.count + 1) || !copy_to_one_block(&object)) {
        return false;
    }
    arena->objects.items[arena->objects.count++] = object;
    if (strcmp(object.type, SPAWN_CLASS) == 0) {
        const int side = max_int(arena_side_named(arena_property(&object, "team")), 0);
        arena->spawns.items[arena->spawns.count++] = (struct spawn_point){object.position, side};
    }
    return true;
}

int arena_count(const struct arena *arena, const char *type) {
    int count = 0;
    for (size_t i = 0; i < arena->objects.count; i++) {
        count += strcmp(arena->objects.items[i].type, type) == 0;
    }
    return count;
}

const char *arena_property(const struct arena_object *object, const char *name) {
    for (int i = 0; i < object->property_count; i++) {
        if (text_is(object->properties[i].name, name)) {
            return object->properties[i].value;
        }
    }
    return "";
}

int arena_side_named(const char *team) {
    if (text_is(team, "blue") || text_is(team, "1")) {
        return 1;
    }
    if (text_is(team, "red") || text_is(team, "2")) {
        return 2;
    }
    return !*team || text_is(team, "0") ? 0 : -1;
}

uint32_t scenery_frame(const struct scenery *scenery, uint32_t tile, uint64_t milliseconds) {
    const struct tile *animated = &scenery->tiles.items[tile];
    if (animated->frame_count == 0) {
        return tile;
    }
    const struct tile_frame *frame = &scenery->frames.items[animated->first_frame];
    const uint64_t time = milliseconds % frame[animated->frame_count - 1].until_milliseconds;
    while (time >= frame->until_milliseconds) {
        frame++;
    }
    return frame->tile;
}

uint32_t tint_multiply(uint32_t colour, uint32_t tint) {
    uint32_t product = 0;
    for (unsigned shift = 0; shift < 32; shift += 8) {
        product |= ((colour >> shift & 255) * (tint >> shift & 255) + 127) / 255 << shift;
    }
    return product;
}

uint32_t tint_of_opacity(float opacity) {
    return (uint32_t)round_int(clamp_float(opacity, 0, 1) * 255) << 24 | 0xFFFFFFU;
}
