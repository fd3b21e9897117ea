/* Small maps for tests, read from memory. Beside a map there are these files:
 *
 *   art/set.tsx   four tiles of 16 pixels: 1 is solid, 2 is lit and animated, 3 is a barrel
 *   art/set.png   32 x 32
 *   art/dots.png  4 x 2, whose pixels are DOT(0) to DOT(7)
 *   art/dots.tsx  its two tiles of 2 pixels
 *   kit/rune.tx   a template of a rune pickup, drawn with tile 1 of art/dots.tsx
 *   set.json      an empty tileset, in JSON
 *   vast.png      the header of an image of 8,000 x 8,000
 *
 * A file that is named by its full path is read from the disk. The game is taken to listen for
 * barrel, crate, pickup, teleporter and jump-pad. */
#ifndef SKETCH_H
#define SKETCH_H

#include "testing.h"
#include "tmx.h"

#define DOT(number) (0xFF000000U | (0x1F0000U * (number) + 0x8040U))

/* A map of 3 x 2 tiles, whose body starts on line 2. */
#define MAP_WITH(attributes, body)                                             \
    "<map width='3' height='2' tilewidth='16' tileheight='16' " attributes ">" \
    "<tileset firstgid='1' source='art/set.tsx'/>\n" body "</map>"
#define MAP(body) MAP_WITH("orientation='orthogonal'", body)
#define LAYER(attributes, csv) "<layer " attributes "><data encoding='csv'>" csv "</data></layer>"
#define OBJECTS(objects) "<objectgroup>" objects "</objectgroup>"
#define PROPERTY(name, value) \
    "<properties><property name='" name "' value='" value "'/></properties>"

/* These fail the test if the map won't load. The arena lasts until the next is loaded. */
const struct arena *sketch_play(const char *map);
const struct arena *sketch_look(const char *map);

void assert_refused(const char *map, const char *place, const char *cause);
void assert_noted(const struct arena *arena, const char *place, const char *text);

#endif
