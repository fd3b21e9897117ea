/* Parses a map, a tileset or a template into a tree, and gets values out of its elements.
 *
 * libxml2 builds the tree, but each element passes through us first. That lets us stop a file that
 * is too large while it is still small in memory, and write the oldest form of layer data, which
 * has an element for every tile, into the tree as CSV. A file in JSON becomes the same tree, under
 * the same limits, by way of tiled_json.c. */
#ifndef DOCUMENT_H
#define DOCUMENT_H

#include "loader.h"

#define LARGEST_NUMBER 1e7F /* that a file may hold, either side of zero */
#define DOCUMENT_MAX_DEPTH 128
#define DOCUMENT_TOO_DEEP "groups or other elements are nested past the limit of 128 deep"

/* These give the outermost element, which lasts until the loader is closed, or NULL on failure. */
const xmlNode *document_open_map(struct loader *loader);

/* Opens the file that an attribute of `node` names, unless it is open already. */
const xmlNode *document_open(const xmlNode *node, const char *attribute, const char *root);

/* For building a tree by hand. Past a limit the load fails, and from then on nothing is added. All
 * but the first take a NULL element. An element is finished once it has all its children. */
xmlNode *element_add(xmlNode *parent, const char *name, long line);
void element_set(xmlNode *node, const char *attribute, const char *value);
void element_add_content(xmlNode *node, const char *text);
void element_finish(xmlNode *node);

/* In all that follows, a NULL element has nothing in it. A bad value makes the load fail, as
 * loader.h describes, and gives a harmless one in its place. */

bool element_is(const xmlNode *node, const char *name);

/* The first child of that name, and the next element of the same name; or NULL. */
const xmlNode *element_child(const xmlNode *node, const char *name);
const xmlNode *element_next(const xmlNode *node);

/* The <property> of that name, in any letter case, or NULL. */
const xmlNode *element_property(const xmlNode *node, const char *name);

/* Texts last until the loader is closed, and are empty if absent. */
const char *element_text(const xmlNode *node, const char *attribute);
const char *element_content(const xmlNode *node);
const char *element_class(const xmlNode *node); /* which Tiled has also called "type" */
const char *property_value(const xmlNode *property);

bool element_has(const xmlNode *node, const char *attribute);
bool element_flag(const xmlNode *node, const char *attribute, bool usual);
float element_number(const xmlNode *node, const char *attribute, float usual);

/* From `least` to `most`. If it is absent it is zero, or an error if zero is out of that range. */
int element_whole(const xmlNode *node, const char *attribute, int least, int most);

/* As 0xAARRGGBB. */
uint32_t element_colour(const xmlNode *node, const char *attribute, uint32_t usual);
bool colour_from_text(const char *text, uint32_t *colour);

/* The file that the attribute names, as seen from the map's folder. */
bool element_file_name(const xmlNode *node, const char *attribute, char name[ARENA_NAME_BYTES]);

#endif
