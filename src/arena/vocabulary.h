/* The names that mean something to the game, and remarks on all that it passes over. */
#ifndef VOCABULARY_H
#define VOCABULARY_H

#include "loader.h"

/* The set of `enum ground` that a layer's name or class, or a tile's properties, stand for. */
uint8_t vocabulary_layer_ground(const xmlNode *layer);
uint8_t vocabulary_tile_ground(const xmlNode *tile);

/* PLACEMENT_TYPES if the word places nothing. */
enum placement_type vocabulary_placement(const char *word);

void vocabulary_remark_on_object(const xmlNode *node, const char *word);

/* Remarks on the unknown layers and properties in and under an element, and on what isn't drawn. */
void vocabulary_review(const xmlNode *node);

#endif
