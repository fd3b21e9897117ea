/* Parses a map, a tileset or a template into a tree.
 *
 * libxml2 builds the tree, but each element passes through us first. That lets us stop a file that
 * is too large while it is still small in memory, and write the oldest form of layer data, which
 * has an element for every tile, into the tree as CSV. */
#ifndef DOCUMENT_H
#define DOCUMENT_H

#include "loader.h"

/* These give the outermost element, which lasts until the loader is closed, or NULL on failure. */
const xmlNode *document_open_map(struct loader *loader);

/* Opens the file that an attribute of `node` names, unless it is open already. */
const xmlNode *document_open(const xmlNode *node, const char *attribute, const char *root);

#endif
