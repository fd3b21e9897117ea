/* The images of tilesets and image layers, whether in files of their own or embedded. */
#ifndef IMAGES_H
#define IMAGES_H

#include "loader.h"

/* Gives the place of an <image> in the scenery. Its size is its own, whatever the element says. */
bool images_add(const xmlNode *node, uint32_t *index);

#endif
