#include "images.h"

#include <stdlib.h>

#include "elements.h"
#include "fetch.h"
#include "picture.h"
#include "unpack.h"

static bool find_bytes(const xmlNode *node, struct scenery_image *image) {
    struct loader *loader = loader_of(node);
    if (element_child(node, "data")) {
        image->owns_bytes = true;
        return unpack_base64(element_child(node, "data"), &image->bytes);
    }
    char name[ARENA_NAME_BYTES];
    struct problem unread;
    size_t file = 0;
    if (!element_file_name(node, "source", name)) {
        return false;
    }
    if (!fetch_file(loader->source, name, loader->arena, &file, &unread)) {
        return loader_fail(node, "can't read the image: %s", unread.text);
    }
    image->bytes = loader->arena->files.items[file].bytes;
    return true;
}

static bool measure(const xmlNode *node, struct scenery_image *image) {
    const char *name = element_text(node, "source");
    struct problem cause;
    snprintf(image->mention, sizeof image->mention, "%.300s:%ld: %.180s", document_of(node)->path,
             xmlGetLineNo(node), name);
    if (!picture_measure(image->bytes, &image->width, &image->height, &cause)) {
        return loader_fail(node, "%s: %s", name, cause.text);
    }
    return loader_spend(node, ALLOW_IMAGES, 1) &&
           loader_spend(node, ALLOW_IMAGE_PIXELS, (uint64_t)image->width * (uint64_t)image->height);
}

static bool find_or_add(const xmlNode *node, struct scenery_image *image, uint32_t *index) {
    struct scenery *scenery = &loader_of(node)->arena->scenery;
    for (*index = 0; *index < scenery->images.count; ++*index) {
        const struct scenery_image *known = &scenery->images.items[*index];
        if (known->bytes.data == image->bytes.data && known->clear_colour == image->clear_colour) {
            return true;
        }
    }
    return measure(node, image) &&
           (ARRAY_PUSH(&scenery->images, *image) || loader_fail(node, "out of memory"));
}

bool images_add(const xmlNode *node, uint32_t *index) {
    struct scenery_image image = {.clear_colour = element_colour(node, "trans", 0)};
    const bool added = find_bytes(node, &image) && find_or_add(node, &image, index);
    if (!added && image.owns_bytes) {
        free(image.bytes.data);
    }
    return added;
}
