/* One of the XML files that Tiled saves, and how to get values out of its elements. Whatever fails
 * here leaves a problem that begins with the file and the line. */
#ifndef TILED_FILE_H
#define TILED_FILE_H

#include <libxml/tree.h>

#include "fetch.h"

enum {
    MAX_PATH_BYTES = 1024
};

struct tiled_file {
    char path[MAX_PATH_BYTES];
    char name[MAX_PATH_BYTES];
    const struct arena_source *source;
    struct arena *arena;
    struct problem *problem;
    xmlDoc *document;
    xmlNode *root;
    bool has_syntax_error;
};

/* Parses `file->name`, whose outermost element must be `root`. Close it whether or not it opens. */
bool tiled_open(struct tiled_file *file, const char *root);
void tiled_close(struct tiled_file *file);

/* Always false. */
bool tiled_fail(const struct tiled_file *file, const xmlNode *node, const char *format, ...)
    PRINTF_LIKE(3, 4);

bool tiled_is(const xmlNode *node, const char *name);

/* The first child of that name, or NULL. */
xmlNode *tiled_child(const xmlNode *node, const char *name);

/* NULL if absent. The text lasts until the file is closed. */
const char *tiled_attribute(const xmlNode *node, const char *name);

/* The <property> of that name under the node, in any letter case, or NULL. */
xmlNode *tiled_property(const xmlNode *node, const char *name);

/* The class, which Tiled has called both "type" and "class", or failing that the name. */
const char *tiled_role(const xmlNode *node);

/* An attribute that must be there, as a whole number from `least` to `most`. */
bool tiled_whole(const struct tiled_file *file, const xmlNode *node, const char *name,
                 uint32_t least, uint32_t most, uint32_t *value);

/* An attribute that is zero if absent. */
bool tiled_number(const struct tiled_file *file, const xmlNode *node, const char *name,
                  float *value);

/* The "source" attribute, as a path from the folder of this file. */
bool tiled_source(const struct tiled_file *file, const xmlNode *node, char path[MAX_PATH_BYTES]);

#endif
