/* Turns a map, a tileset or a template in Tiled's JSON into the tree that its XML would have made,
 * so the rest of the loader never knows which it was given.
 *
 *     {"type": "objectgroup", "objects": [      <objectgroup>
 *         {"x": 8, "point": true}]}                 <object x="8"><point/></object>
 */
#ifndef TILED_JSON_H
#define TILED_JSON_H

#include "loader.h"

/* Makes `document->xml`, or has the load fail. */
void tiled_json_parse(struct document *document, struct bytes bytes);

#endif
