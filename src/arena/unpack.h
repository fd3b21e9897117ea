/* The ways in which Tiled packs data into text: CSV, and base64 that is plain or compressed. */
#ifndef UNPACK_H
#define UNPACK_H

#include "loader.h"

/* Decodes the text of an element. The caller frees the bytes, even on failure. */
bool unpack_base64(const xmlNode *node, struct bytes *bytes);

/* Reads exactly `count` tile ids from `node`, which is either `data` or one of its chunks. */
bool unpack_ids(const xmlNode *data, const xmlNode *node, uint32_t *ids, size_t count);

#endif
