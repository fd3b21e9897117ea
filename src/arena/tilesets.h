/* Tilesets, whether inside a map or in a TSX file of their own, and the images that they are cut
 * from. Their tiles all go into the one list in the scenery, and the ids in a file are turned into
 * places in that list. */
#ifndef TILESETS_H
#define TILESETS_H

#include "loader.h"

/* Reads the <tileset> of a map or a template, unless it has been read already. */
bool tilesets_use(const xmlNode *node, struct tileset_use *use);

/* Turns an id into a cell, by way of tilesets that are in order of id. */
bool tilesets_find_cell(const xmlNode *node, const struct tileset_use *uses, size_t count,
                        uint32_t *id);

/* Gives the place in the scenery of a tileset's or a layer's <image>, which may be in a file of its
 * own or embedded. Its size is its own, whatever the element says. */
bool tilesets_add_image(const xmlNode *node, uint32_t *index);

#endif
