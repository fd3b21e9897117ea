/* Tilesets, whether inside a map or in a TSX file of their own. Their tiles all go into the one
 * list in the scenery, and the ids in a file are turned into places in that list. */
#ifndef TILESETS_H
#define TILESETS_H

#include "loader.h"

/* Reads the <tileset> of a map or a template, unless it has been read already. */
bool tsx_use(const xmlNode *node, struct tileset_use *use);

/* Turns an id into a cell, by way of tilesets that are in order of id. */
bool tsx_find_cell(const xmlNode *node, const struct tileset_use *uses, size_t count, uint32_t *id);

/* The images of tilesets and image layers, whether in files of their own or embedded. */

/* Gives the place of an <image> in the scenery. Its size is its own, whatever the element says. */
bool images_add(const xmlNode *node, uint32_t *index);

#endif
